import type { Language } from "@denotate/core";
import { english, plural } from "@denotate/english";
import { argumentsOf, bodyOf, type OperatorName, operatorOf, type Term } from "@denotate/logic";
import { usesBound } from "@denotate/logic/internal";
import { rangeOf } from "./compile.js";
import { COLORS, SHAPES, SIZES } from "./scene.js";
import { BOX_PROPERTIES, INSIDE, ITEM_PROPERTIES, ITEM_RELATIONS } from "./vocabulary.js";

/** Words for a form, or undefined if it does not have one of the usual shapes. */
type Words = string | undefined;

interface Subject {
  readonly many: boolean;
  readonly negated?: boolean;
}

const AMOUNTS: Partial<Record<OperatorName, string>> = {
  eq: "exactly",
  ge: "at least",
  le: "at most",
  gt: "more than",
  lt: "fewer than",
};

const conjuncts = (term: Term): readonly Term[] => argumentsOf(term, "and") ?? [term];
const joined = (parts: readonly Words[], word: string): Words =>
  parts.includes(undefined)
    ? undefined
    : parts.join(parts.some((part) => part?.includes(" that ")) ? `, ${word} ` : ` ${word} `);
const around = (before: string, words: Words, after = ""): Words => words && `${before} ${words}${after}`;
const article = (noun: Words): Words => around(noun?.startsWith("item") ? "an" : "a", noun);

/** The constant that a term applies to just these variables. */
function nameOver(term: Term, ...indices: number[]): string | undefined {
  if (term.kind !== "application" || term.head.kind !== "constant" || term.args.length !== indices.length)
    return undefined;
  return term.args.every((arg, i) => arg.kind === "bound" && arg.index === indices[i]) ? term.head.name : undefined;
}

/** "small yellow circle that is touching a wall", from what is said of the nearest variable. */
function nounPhrase(parts: readonly Term[], many: boolean): Words {
  const names = parts.map((part) => nameOver(part, 0));
  const [size, color, noun] = [SIZES, COLORS, [...SHAPES, "tower", "box"]].map((words) =>
    words.find((word) => names.includes(word)),
  );
  const rest = parts.filter((_, i) => names[i] === undefined || ![size, color, noun, "item"].includes(names[i]));
  const isOfBox = noun === undefined && rest.some((part) => rangeOf(part, 0) === "boxes");
  if (isOfBox || rest.some((part) => part.reach !== 1)) return undefined;
  const head = [size, color, many ? plural(noun ?? "item") : (noun ?? "item")].filter(Boolean).join(" ");
  const clauses = rest.toSorted((a, b) => a.size - b.size).map((part) => verbPhrase(part, { many }));
  return rest.length === 0 ? head : around(`${head} that`, joined(clauses, "and"));
}

/** What is counted or said to exist, as "exactly 2" and the conjuncts of a set. */
function amountOf(
  term: Term,
): { parts: readonly Term[]; say(parts: readonly Term[]): Words; many: boolean } | undefined {
  const [set] = argumentsOf(term, "exists") ?? [];
  if (set) return { parts: conjuncts(bodyOf(set)), many: false, say: (parts) => article(nounPhrase(parts, false)) };
  const amount = AMOUNTS[operatorOf(term) ?? "and"];
  const [left, right] = term.kind === "application" ? term.args : [];
  const [counted] = (amount && argumentsOf(left, "count")) || [];
  if (counted === undefined || right.kind !== "literal") return undefined;
  const many = right.value !== 1;
  const [items, attribute] = argumentsOf(argumentsOf(counted, "distinct")?.[0] ?? right, "map") ?? [];
  if (attribute?.kind === "constant") {
    const kinds = `${amount} ${right.value} ${many ? plural(attribute.name) : attribute.name} among the`;
    return { parts: conjuncts(bodyOf(items)), many, say: (parts) => around(kinds, nounPhrase(parts, true)) };
  }
  if (operatorOf(counted) !== undefined) return undefined;
  const say = (parts: readonly Term[]): Words => around(`${amount} ${right.value}`, nounPhrase(parts, many));
  return { parts: conjuncts(bodyOf(counted)), many, say };
}

function property(name: string, many: boolean): Words {
  if (name === "top" || name === "bottom") return `at the ${name}`;
  const isNoun = name === "item" || Object.hasOwn(BOX_PROPERTIES, name) || SHAPES.some((shape) => shape === name);
  if (isNoun) return many ? plural(name) : article(name);
  return Object.hasOwn(ITEM_PROPERTIES, name) ? ITEM_PROPERTIES[name].phrases[0] : undefined;
}

/** What a term says of the nearest variable. */
function verbPhrase(term: Term, { many, negated = false }: Subject): Words {
  const is = `${many ? "are" : "is"}${negated ? " not" : ""}`;
  const has = negated ? `${many ? "do" : "does"} not have` : many ? "have" : "has";
  const name = nameOver(term, 0);
  if (name !== undefined) return around(is, property(name, many));
  const operator = operatorOf(term);
  const args = term.kind === "application" ? term.args : [];
  if (operator === "not") return verbPhrase(args[0], { many, negated: !negated });
  if (operator === "or" && !negated) {
    const properties = args.map((arg) => property(nameOver(arg, 0) ?? "", many));
    return around(is, joined(properties, "or"));
  }
  if (operator === "and" && !negated) {
    const clauses = args.map((arg) => verbPhrase(arg, { many }));
    return joined(clauses, "and");
  }
  const [within, then] = (operator === "forall" && argumentsOf(bodyOf(args[0]), "implies")) || [];
  if (within !== undefined && nameOver(within, 0, 1) === INSIDE.name && then.reach === 1)
    return around(`${has} only items that`, verbPhrase(then, { many: true }));

  const { parts = [], say } = amountOf(term) ?? {};
  const [link, ...others] = parts.filter((part) => usesBound(part, 1));
  if (link === undefined || others.length > 0) return undefined;
  const object = say?.(parts.filter((part) => part !== link));
  const [forward, backward] = [nameOver(link, 1, 0), nameOver(link, 0, 1)];
  if (forward === INSIDE.name || backward === INSIDE.name) return around(forward ? `${is} in` : has, object);
  const relation = ITEM_RELATIONS[forward ?? backward ?? ""]?.phrases[0];
  if (relation === undefined) return undefined;
  return forward ? around(`${is} ${relation}`, object) : around(has, object, ` ${relation} ${many ? "them" : "it"}`);
}

function statement(term: Term): Words {
  const operator = operatorOf(term);
  const args = term.kind === "application" ? term.args : [];
  if (operator === "and" || operator === "or") return joined(args.map(statement), operator);
  const [absent] = (operator === "not" && argumentsOf(args[0], "exists")) || [];
  if (absent !== undefined) return around("there is no", nounPhrase(conjuncts(bodyOf(absent)), false));
  if (operator === "not" && operatorOf(args[0]) === "forall") return around("not", statement(args[0]));
  const [those, then] = (operator === "forall" && argumentsOf(bodyOf(args[0]), "implies")) || [];
  if (those !== undefined) {
    const noun = nounPhrase(conjuncts(those), false);
    return noun && around(`every ${noun}`, verbPhrase(then, { many: false }));
  }
  const amount = amountOf(term);
  // What does not depend on the thing that exists is a statement of its own.
  const apart = operator === "exists" ? (amount?.parts.filter(({ reach }) => reach === 0) ?? []) : [];
  if (amount !== undefined && apart.length > 0) {
    const own = amount.say(amount.parts.filter(({ reach }) => reach > 0));
    return joined([around("there is", own), ...apart.map(statement)], "and");
  }
  return amount && around(amount.many ? "there are" : "there is", amount.say(amount.parts));
}

/** English for scenes. A statement of a usual shape is read back with no variables, and any other form as in any world. */
export const sceneEnglish: Language = {
  contentWords: (sentence) => english.contentWords(sentence),
  describe: (form, signature) => around("whether", statement(form)) ?? english.describe(form, signature),
};
