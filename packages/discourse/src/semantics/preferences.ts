import type { ParsedWord } from "../grammar/words.js";
import { type Dictionary, GROUP, TIME } from "../text/dictionary.js";
import { conjuncts, nodesOf, type Tree } from "./tree.js";
import { isPlural, lifeOf, nounOf } from "./word-classes.js";

/** What each fault costs, in the tagger's units. */
const COSTS = {
  /** "A bench wearing a hat". */
  lifelessDoer: -1.25,
  disagreement: -2,
  /** "There" as the subject of anything but "be". */
  emptySubject: -3,
  /** "A hat and a woman". */
  unlikeConjuncts: -0.75,
  /** "[No boy] or [girl]". */
  strandedNoun: -2,
  /** "A report, [an invoice and a letter]" as one thing. */
  listAsApposition: -3,
  /** "Greeted [every guest] [from Spain]". */
  lostRestriction: -3,
  /** "Every man who has a hat smiles" as a noun phrase. */
  emptyScope: -4,
  /** "Was given [a book by Mary]". */
  lostAgent: -3,
};

type Fault = keyof typeof COSTS;

const PLACING = /^(?:put|place|set|keep|leave|lay|throw|take|remove|hit|cut|fill|cover)$/;

class Judge {
  private readonly phrases: ReadonlyMap<string, Tree>;

  constructor(
    private readonly nodes: readonly Tree[],
    private readonly words: readonly ParsedWord[],
    private readonly dictionary: Dictionary,
  ) {
    this.phrases = new Map(nodes.flatMap((part) => (part.op === "quant" ? [[part.args[0], part]] : [])));
  }

  faultsOf(tree: Tree): (Fault | false)[] {
    const { op, args, parts, force = "" } = tree;
    if (op === "join" && args[0] === "phrases") return this.coordination(parts);
    if (op === "slot" && args[0] === "0") return this.subject(tree);
    if (op === "same") return [this.isList(tree) && "listAsApposition"];
    if (op === "link") return [this.losesRestriction(tree) && "lostRestriction", this.losesAgent(tree) && "lostAgent"];
    return [/^(?:every|no|few|most)$/.test(force) && conjuncts(parts[1]).length === 0 && "emptyScope"];
  }

  private nounOf(phrase: Tree | undefined): ParsedWord | undefined {
    const word = this.words[phrase?.head ?? -1] as ParsedWord | undefined;
    return word?.pos === "NN" || word?.pos === "NNS" ? word : undefined;
  }

  private isGroup({ lemma }: ParsedWord): boolean {
    return this.dictionary.get(lemma)?.noun === GROUP;
  }

  private isAlive(noun: ParsedWord): boolean {
    return lifeOf(nounOf(noun, this.dictionary), this.dictionary) !== undefined || this.isGroup(noun);
  }

  private coordination([first, rest]: readonly Tree[]): (Fault | false)[] {
    const second = rest.op === "join" ? rest.parts[0] : rest;
    const [left, right] = [this.nounOf(first), this.nounOf(second)];
    if (left === undefined || right === undefined) return [];
    const isCounted = conjuncts(second.parts[0]).some(
      ({ op, word }) => op === "before" && this.words[word].numeral !== undefined,
    );
    const couldShare = first.force !== "bare" && (first.force !== "indefinite" || left.pos === right.pos);
    return [
      this.isAlive(left) !== this.isAlive(right) && "unlikeConjuncts",
      second.force === "bare" && !isCounted && couldShare && "strandedNoun",
    ];
  }

  private subject({ word, args: [, event, variable] }: Tree): (Fault | false)[] {
    const { words } = this;
    const [verb, subject] = [words[word], this.phrases.get(variable)];
    if (words[subject?.head ?? -1]?.pos === "EX") return [verb.lemma !== "be" && "emptySubject"];
    const noun = this.nounOf(subject);
    if (noun === undefined) return [];
    const isDoing = verb.pos === "VBG" || words[word - 1]?.lemma === "who" || words[word - 2]?.lemma === "who";
    const auxiliary = this.nodes.find(
      (part) => part.op === "tense" && part.args[0] === event && /^VB[ZP]$/.test(words[part.word].pos),
    );
    const isMany = isPlural(noun) || subject?.conjunction !== undefined;
    const disagrees = words[auxiliary?.word ?? word].pos === (isMany ? "VBZ" : "VBP") && !this.isGroup(noun);
    const isEither = words[subject?.conjunction ?? -1]?.lemma === "or";
    return [isDoing && !this.isAlive(noun) && "lifelessDoer", disagrees && !isEither && "disagreement"];
  }

  private isList({ word, args }: Tree): boolean {
    const [left, right] = args.map((variable) => this.phrases.get(variable));
    const areAlike = left?.force === right?.force && left?.force !== "definite";
    return this.words[word].lemma === "," && (left?.conjunction ?? right?.conjunction) !== undefined && areAlike;
  }

  private losesAgent({ word, args: [from] }: Tree): boolean {
    const { words } = this;
    if (words[word].lemma !== "by" || !this.phrases.has(from)) return false;
    const verb = words.slice(0, word).findLastIndex(({ pos }) => pos.startsWith("VB"));
    return (
      words[verb]?.frame.startsWith("VP[pss]") === true && !words.slice(verb, word).some(({ lemma }) => lemma === "by")
    );
  }

  private losesRestriction({ word, args: [from, to] }: Tree): boolean {
    const event = this.nodes.find(({ op, args }) => op === "event" && args[0] === from);
    const quantifier = this.nodes.find(
      ({ head, force = "" }) => head === word - 1 && /^(?:every|most|few)$/.test(force),
    );
    if (
      event === undefined ||
      quantifier === undefined ||
      !/^(?:from|of|with|without|in|on|at)$/.test(this.words[word].lemma)
    )
      return false;
    const object = this.words[this.phrases.get(to)?.head ?? -1] as ParsedWord | undefined;
    const isTime =
      object?.isDate || object?.lemma === "time" || this.dictionary.get(object?.lemma ?? "")?.noun === TIME;
    return !isTime && !PLACING.test(this.words[event.word].lemma);
  }
}

/** Categories alone cannot say which noun a phrase belongs to. This scores a parse by the words that it relates. */
export function plausibility(tree: Tree, words: readonly ParsedWord[], dictionary: Dictionary): number {
  const nodes = nodesOf(tree);
  const judge = new Judge(nodes, words, dictionary);
  // Distribution repeats parts of a tree, so each fault is counted once for its word.
  const costs = new Map<string, number>();
  for (const part of nodes) {
    for (const fault of judge.faultsOf(part)) if (fault) costs.set(`${fault} ${part.word}`, COSTS[fault]);
  }
  return [...costs.values()].reduce((sum, cost) => sum + cost, 0);
}
