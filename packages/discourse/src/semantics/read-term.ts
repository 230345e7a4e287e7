import { DenotateError, type Term } from "@denotate/logic";
import type { ParsedWord } from "../grammar/words.js";
import type { Dictionary } from "../text/dictionary.js";
import { all, conjuncts, type Force, node, nodesOf, rename, replace, type Tree } from "./tree.js";
import { ABOVE_NEGATION, FORCES, isName, lifeOf, QUANTITIES } from "./word-classes.js";

/** Each "and" between noun phrases doubles what is said of them. */
const MAX_STEPS = 3000;

type Body = (variable: string) => Tree;

/** The position in a word's constant, or -1 for one such as `bare`. */
const positionOf = (term: Term): number => Number(/_(\d+)$/.exec(term.kind === "constant" ? term.name : "")?.[1] ?? -1);

/** The conjunction that a comma stands for is the next one written. */
export function connectiveAt(words: readonly ParsedWord[], position: number): string {
  const { lemma } = words[position];
  return lemma === "," && words.slice(position).find(({ pos }) => pos === "CC")?.lemma === "or" ? "or" : lemma;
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
  ) {}

  /** `scope` names the bound variables, innermost last. `given` are further arguments, since terms are eta-reduced. */
  read(term: Term, scope: readonly string[], given: readonly string[] = []): Tree {
    if (++this.steps > MAX_STEPS) throw new DenotateError("limit", "This sentence has too large a meaning.");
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
    if (!this.keepsGroups(connectiveAt(this.words, word)))
      return node(
        "join",
        word,
        ["phrases"],
        phrases.map((phrase) => marked(phrase(said))),
      );
    const group = this.fresh();
    const members = phrases.map((phrase) => phrase((member) => node("member", word, [group, member])));
    return { ...node("quant", -1, [group], [all(members), said(group)]), force: "indefinite", conjunction: word };
  }

  private quantifier(word: number, source: string, describe: Body, said: Body): Tree {
    const variable = this.fresh();
    const restriction = describe(variable);
    const nouns = conjuncts(restriction).find((part) => part.op === "join" && part.args[0] === variable);
    if (nouns !== undefined && !/or$/.test(connectiveAt(this.words, nouns.word))) {
      const side =
        (index: number) =>
        (body: Body): Tree =>
          this.quantifier(
            word,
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
      return this.coordinate(nouns.word, [side(0), side(1)], said);
    }
    const own = nodesOf(restriction).filter(({ args }) => args[0] === variable);
    const head = own.find(({ op }) => op === "noun")?.word ?? word;
    const [force, marker] = this.forceOf(word, source, head, own);
    return this.partitive({ ...node("quant", word, [variable], [restriction, said(variable)]), force, marker, head });
  }

  private forceOf(word: number, source: string, head: number, own: readonly Tree[]): [Force, number] {
    const { words, dictionary } = this;
    const [determiner, noun] = [words[word] as ParsedWord | undefined, words[head] as ParsedWord | undefined];
    if (source === "hearer" || (head === word && determiner?.pos.startsWith("PRP"))) return ["pronoun", word];
    if (noun?.pos === "EX") return ["expletive", word];
    if (noun?.pos === "PRP") return ["pronoun", head];
    const given = source === "owned" ? "definite" : FORCES.get(determiner?.lemma ?? "");
    if (noun !== undefined && isName(noun, dictionary) && (given === undefined || given === "definite")) {
      // "The Swede" is a description, and "the Louvre" a name.
      if (determiner?.lemma !== "the" || lifeOf(noun.lemma, dictionary) !== "person") return ["name", head];
    }
    const brought =
      noun?.frame === "NP" || noun?.pos === "DT" || /(?:one|body|thing)$/.test(noun?.lemma ?? "")
        ? FORCES.get(noun?.lemma ?? "")
        : undefined;
    if (brought !== undefined) return [brought, head];
    if (given !== undefined) return [given, word];
    const others = own.flatMap((part) => (part.op === "noun" || part.op === "before" ? [part.word] : []));
    for (const at of word < 0 ? others : [word, ...others]) {
      const { lemma, numeral, pos } = words[at];
      if (lemma === "few" || (lemma === "most" && pos !== "RBS")) return [lemma, at];
      if (numeral?.bound === "at most" || numeral?.bound === "fewer than") return ["at most", at];
      if (numeral?.bound === "exactly") return ["exactly", at];
      if (at !== head && pos === "DT" && FORCES.has(lemma)) return [FORCES.get(lemma) as Force, at];
    }
    return [word < 0 ? "bare" : "indefinite", word];
  }

  /** "Each of the girls" ranges over girls, and presupposes that there are some. */
  private partitive(quantifier: Tree): Tree {
    const { args, parts, head = -1, force } = quantifier;
    const word = this.words[head] as ParsedWord | undefined;
    if (word === undefined || force === "asked" || /^.+(?:one|body|thing)$/.test(word.lemma.replace("none", "")))
      return quantifier;
    if (!(FORCES.has(word.lemma) || QUANTITIES.has(word.lemma) || (word.numeral !== undefined && word.pos === "CD")))
      return quantifier;
    const isWhole = ({ op, parts: [, link] }: Tree): boolean =>
      op === "quant" &&
      link.op === "link" &&
      link.args[0] === args[0] &&
      (link.word === head || this.words[link.word].lemma === "of");
    const whole = conjuncts(parts[0]).find(isWhole);
    if (whole === undefined) return quantifier;
    const isCount = ({ op, word: at }: Tree): boolean =>
      op === "before" && (this.words[at].numeral !== undefined || QUANTITIES.has(this.words[at].lemma));
    const kind = rename(all(conjuncts(whole.parts[0]).filter((part) => !isCount(part))), whole.args[0], args[0]);
    const hasNoun = whole.force !== "pronoun" && whole.force !== "name";
    const range = hasNoun ? kind : node("member", whole.parts[1].word, [whole.args[0], args[0]]);
    const part = {
      ...quantifier,
      head: hasNoun ? whole.head : head,
      parts: [all([replace(parts[0], whole, range)]), parts[1]],
    };
    return whole.force === "bare" ? part : { ...whole, parts: [whole.parts[0], part] };
  }
}

/** The tree of a truth-valued term from the chart. `groups` keeps "A and B" as one referent. */
export function treeOf(term: Term, words: readonly ParsedWord[], dictionary: Dictionary, groups: boolean): Tree {
  try {
    return new TermReader(words, dictionary, (connective) => groups && !/or$/.test(connective)).read(term, []);
  } catch (error) {
    if (!(error instanceof DenotateError)) throw error;
    return new TermReader(words, dictionary, () => true).read(term, []);
  }
}
