import { DenotateError, type Term } from "@denotate/logic";
import type { ParsedWord } from "../grammar/words.js";
import type { Dictionary } from "../text/dictionary.js";
import { forceOf, inContext, partitive, underSharedNegation } from "./forces.js";
import { all, conjuncts, node, nodesOf, type Tree } from "./tree.js";
import { ABOVE_NEGATION } from "./word-classes.js";

/** Each "and" between noun phrases doubles what is said of them. */
const MAX_STEPS = 3000;

type Body = (variable: string) => Tree;

/** The position in a word's constant, or -1 for one such as `bare`. */
const positionOf = (term: Term): number => Number(/_(\d+)$/.exec(term.kind === "constant" ? term.name : "")?.[1] ?? -1);

/** The conjunction that a comma stands for is the next one written. */
export function connectiveAt(words: readonly ParsedWord[], position: number): string {
  const { lemma } = words[position];
  const next = lemma === "," ? words.slice(position).find(({ pos }) => pos === "CC")?.lemma : undefined;
  return next === "or" || next === "nor" ? next : lemma;
}

class TermReader {
  private count = 0;
  private steps = 0;
  /** What to say of each conjunct of a group that is being taken apart. */
  private readonly shared = new Map<string, Body>();
  /** For each "and" between nouns that is being taken apart, the side now being read. */
  private readonly sides = new Map<number, number>();

  constructor(
    private readonly words: readonly ParsedWord[],
    private readonly dictionary: Dictionary,
    private readonly keepsGroups: (connective: string) => boolean,
    private readonly maxSteps: number,
  ) {}

  /** `scope` names the bound variables, innermost last. `given` are further arguments, since terms are eta-reduced. */
  read(term: Term, scope: readonly string[], given: readonly string[] = []): Tree {
    if (++this.steps > this.maxSteps) throw new DenotateError("limit", "This sentence has too large a meaning.");
    if (term.kind === "lambda") return this.read(term.body, [...scope, given[0]], given.slice(1));
    if (term.kind !== "application") return all([]);
    const { head, args } = term;
    if (head.kind === "operator") return all(args.map((arg) => this.read(arg, scope)));
    const op = head.kind === "constant" ? head.name : "";
    const word = positionOf(args[0]);
    const body =
      (index: number): Body =>
      (variable) =>
        this.read(args[index], scope, [variable]);
    const value = (arg: Term): string =>
      arg.kind === "bound"
        ? scope[scope.length - 1 - arg.index]
        : arg.kind === "literal"
          ? String(arg.value)
          : arg.kind === "constant"
            ? arg.name
            : "";
    const inner = (from: number): Tree[] => args.slice(from).map((arg) => this.read(arg, scope));
    switch (op) {
      case "quant":
        return this.quantifier(word, value(args[0]), body(1), body(2));
      case "event": {
        const variable = this.fresh();
        return node(op, word, [variable], [body(1)(variable)]);
      }
      case "together": {
        const conjunct =
          (index: number) =>
          (said: Body): Tree => {
            const group = this.fresh();
            this.shared.set(group, said);
            return body(index)(group);
          };
        return this.coordinate(word, [conjunct(1), conjunct(2)], body(3));
      }
      case "among":
        return this.shared.get(value(args[0]))?.(given[0] ?? value(args[1])) ?? all([]);
      case "nouns": {
        const side = this.sides.get(word);
        return side === undefined ? node("join", word, [value(args[1])], inner(2)) : this.read(args[2 + side], scope);
      }
      case "holds":
        return node(op, word, [value(args[1]), value(args[0])], inner(2));
      case "negate":
      case "modal":
      case "join":
        return this.orderNegation(node(op, word, [], inner(1)));
      default:
        return node(op, word, [...args.slice(1).map(value), ...given]);
    }
  }

  private fresh(): string {
    return `v${++this.count}`;
  }

  /** "Not" straight after a modal scopes as the modal says, whichever way it was parsed. */
  private orderNegation(outer: Tree): Tree {
    const [inner] = outer.parts;
    const [modal, negation] = outer.op === "modal" ? [outer, inner] : [inner, outer];
    if (modal.op !== "modal" || negation.op !== "negate" || negation.word !== modal.word + 1) return outer;
    const top = ABOVE_NEGATION.has(this.words[modal.word].lemma) ? modal : negation;
    return top === outer ? outer : { ...inner, parts: [{ ...outer, parts: inner.parts }] };
  }

  /** What is said of "A and B" is said of each, or else of a group with both in it. */
  private coordinate(word: number, phrases: readonly ((said: Body) => Tree)[], said: Body): Tree {
    const marked = (tree: Tree): Tree => (tree.op === "quant" ? { ...tree, conjunction: word } : tree);
    if (!this.keepsGroups(connectiveAt(this.words, word))) {
      return underSharedNegation(
        node(
          "join",
          word,
          ["phrases"],
          phrases.map((phrase) => marked(phrase(said))),
        ),
      );
    }
    const group = this.fresh();
    const members = phrases.map((phrase) => phrase((member) => node("member", word, [group, member])));
    return { ...node("quant", -1, [group], [all(members), said(group)]), force: "indefinite", conjunction: word };
  }

  private quantifier(word: number, source: string, describe: Body, said: Body): Tree {
    const variable = this.fresh();
    const restriction = describe(variable);
    const own = nodesOf(restriction).filter(({ args }) => args[0] === variable);
    const head = own.find(({ op }) => op === "noun")?.word ?? word;
    const [force, marker] = forceOf({ word, source, head, own }, this.words, this.dictionary);
    const nouns = conjuncts(restriction).find((part) => part.op === "join" && part.args[0] === variable);
    // "Every cat or dog" is one restriction, but "the cats or dogs" are two things.
    const isOr = nouns !== undefined && /or$/.test(connectiveAt(this.words, nouns.word));
    if (nouns !== undefined && (!isOr || /^(?:bare|definite|name)$/.test(force))) {
      // "No man and woman" denies a pair, where "no men and women" denies each kind.
      const isPair = this.words[word]?.lemma === "no" && this.words[nouns.word - 1].pos === "NN";
      const side =
        (index: number) =>
        (body: Body): Tree =>
          this.quantifier(
            isPair ? -1 : word,
            source,
            (each) => {
              // Outer conjunctions keep their side while an inner one is read.
              this.sides.set(nouns.word, index);
              const tree = describe(each);
              this.sides.delete(nouns.word);
              return tree;
            },
            body,
          );
      const both = this.coordinate(nouns.word, [side(0), side(1)], said);
      return isPair ? node("negate", word, [], [both]) : both;
    }
    const phrase = { ...node("quant", word, [variable], [restriction, said(variable)]), force, marker, head };
    return inContext(partitive(phrase, this.words), this.words);
  }
}

/** The tree of a truth-valued term from the chart. `groups` keeps "A and B" as one referent. */
export function treeOf(term: Term, words: readonly ParsedWord[], dictionary: Dictionary, groups: boolean): Tree {
  try {
    return new TermReader(words, dictionary, (connective) => groups && !/or$/.test(connective), MAX_STEPS).read(
      term,
      [],
    );
  } catch (error) {
    if (!(error instanceof DenotateError)) throw error;
    return new TermReader(words, dictionary, () => true, Number.POSITIVE_INFINITY).read(term, []);
  }
}
