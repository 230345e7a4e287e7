import { Grammar, type UnaryRule } from "@denotate/lexicon-parser";
import { categoryOf } from "./categories.js";
import { compile } from "./templates.js";

type Row = readonly [from: string, to: string, weight: number, template: string];

const AS_RELATIVE = String.raw`\V N x. N(x) & V([x], TOP)`;
const AS_ADJUNCT = String.raw`\A V Q f. Q(\x. V([x], f) & A([x], TOP))`;
const AS_OPENING = String.raw`\A S f. A([nobody], TOP) & S(f)`;

/** A whole text, whose meaning is a truth value. */
export const TEXT = "T";
/** A piece of a sentence that has no whole parse. */
export const FRAGMENT = "F";

/** Weights are in the tagger's units, natural logarithms. Sixty-fourths add exactly, so ties stay ties. */
const TYPE_CHANGES: readonly Row[] = [
  ["N", "NP", -0.125, "quant(bare)"],
  ["VP[pss]", "N\\N", -1, AS_RELATIVE],
  ["VP[ng]", "N\\N", -1, AS_RELATIVE],
  ["VP[adj]", "N\\N", -2.5, AS_RELATIVE],
  ["S[dcl]/NP", "N\\N", -2.5, AS_RELATIVE],
  ["VP[to]", "N\\N", -2.5, String.raw`\V N x. N(x) & holds(purpose, x, V([nobody], TOP))`],
  ["S[em]", "N\\N", -2, String.raw`\S N x. N(x) & holds(content, x, S(TOP))`],
  ["VP[ng]", "VP\\,VP", -1.75, AS_ADJUNCT],
  ["VP[pss]", "VP\\,VP", -3, AS_ADJUNCT],
  ["VP[adj]", "VP\\,VP", -3.5, AS_ADJUNCT],
  ["VP[to]", "VP\\,VP", -1.5, String.raw`\A V Q f. Q(\x. V([x], \e. f(e) & holds(purpose, e, A([x], TOP))))`],
  ["VP[ng]", "S/,S", -3, AS_OPENING],
  ["VP[pss]", "S/,S", -3, AS_OPENING],
  ["VP[to]", "S/,S", -3, String.raw`\A S f. S(\e. f(e) & holds(purpose, e, A([nobody], TOP)))`],
  ["VP[ng]", "NP", -3.5, String.raw`\V. V([nobody])`],
  ["VP[b]", "S[imp]", -2, String.raw`\V. V(quant(hearer, TOP))`],
];

const FRAGMENTS: readonly Row[] = [
  ["S[dcl]", FRAGMENT, -0.125, String.raw`\S. S(TOP)`],
  ["S[wq]", FRAGMENT, -0.125, String.raw`\S. S(TOP)`],
  ["S[q]", FRAGMENT, -0.125, String.raw`\S. S(TOP)`],
  ["NP", TEXT, -5, String.raw`\Q. Q(TOP)`],
  ["NP", FRAGMENT, -2, String.raw`\Q. Q(TOP)`],
  ["VP", FRAGMENT, -3, String.raw`\V. V([nobody], TOP)`],
  [FRAGMENT, TEXT, -4, String.raw`\t. t`],
  [FRAGMENT, `${TEXT}/,${TEXT}`, -5, String.raw`\t v. t & v`],
];

function rule([from, to, weight, template]: Row): UnaryRule {
  return {
    name: `${from} => ${to}`,
    symbol: "lex",
    weight,
    from: categoryOf(from),
    to: categoryOf(to),
    term: compile(template),
  };
}

/** English, as a CCG without its words. With `fragments`, any row of phrases is a text, at a cost for each. */
export function englishGrammar(fragments: boolean): Grammar {
  const raising = { ...rule(["NP", "S[dcl]/VP[dcl]", -0.5, String.raw`\Q V. V(Q)`]), symbol: ">T", raising: true };
  return new Grammar({
    roots: ["S[dcl]", "S[q]", "S[wq]", "S[imp]", TEXT].map(categoryOf),
    combinators: {
      "forward application": 0,
      "backward application": 0,
      "forward composition": -0.25,
      "backward crossed composition": -0.25,
    },
    unaryRules: [...[...TYPE_CHANGES, ...(fragments ? FRAGMENTS : [])].map(rule), raising],
  });
}
