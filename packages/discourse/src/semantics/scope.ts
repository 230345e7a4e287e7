import type { ParsedWord } from "../grammar/words.js";
import { binds, conjuncts, nodesOf, replace, type Tree } from "./tree.js";
import { isPlural } from "./word-classes.js";

export interface Scoping {
  readonly tree: Tree;
  readonly score: number;
  /** How it differs from the best one. */
  readonly variant?: "scope" | "generic";
}

const INVERSE = -1.5;
const GENERIC = -1;
/** For an inverse reading that is the usual one. */
const PREFERRED = 0.25;
const MAX_SCOPINGS = 6;

const isStrong = ({ force }: Tree): boolean => /^(?:every|no|most|few|at most|exactly)$/.test(force ?? "");

/** A quantifier below some node, and the nodes between, that node first. */
interface Below {
  readonly quantifier: Tree;
  readonly path: readonly Tree[];
}

function quantifiersBelow(top: Tree, enters: (tree: Tree, part: number) => boolean): Below[] {
  const found: Below[] = [];
  const visit = (tree: Tree, path: readonly Tree[]): void => {
    if (tree !== top && tree.op === "quant") found.push({ quantifier: tree, path });
    for (const [index, part] of tree.parts.entries()) if (enters(tree, index)) visit(part, [...path, tree]);
  };
  visit(top, []);
  // A quantifier cannot rise above what its own restriction speaks of.
  return found.filter(({ quantifier, path }) => {
    const used = new Set(nodesOf(quantifier.parts[0]).flatMap(({ args }) => args));
    return !path.some((tree) => binds(tree) && used.has(tree.args[0]));
  });
}

function raise(quantifier: Tree, over: Tree): Tree {
  const [restriction, body] = quantifier.parts;
  return { ...quantifier, parts: [restriction, replace(over, quantifier, body)] };
}

/** "Spoke to every guest" is an event for each guest, and "spoke to nobody" is no event at all. */
function outOfEvents(tree: Tree, words: readonly ParsedWord[]): Tree {
  const enters = (inner: Tree, part: number): boolean =>
    inner === tree || inner.op === "and" || (inner.op === "quant" && part === 1 && !isStrong(inner));
  const below = tree.op === "event" ? quantifiersBelow(tree, enters) : [];
  // "With no shirt" describes an event that does happen.
  const found = below.find(
    ({ quantifier }) =>
      isStrong(quantifier) && !(quantifier.force === "no" && words[quantifier.word - 1]?.lemma === "with"),
  );
  const top = found === undefined ? tree : raise(found.quantifier, tree);
  return top.parts.length === 0 ? top : { ...top, parts: top.parts.map((part) => outOfEvents(part, words)) };
}

/** Within a clause, and into the phrases that modify a noun, but never out of a relative clause. */
function staysInClause(outer: Tree): (tree: Tree, part: number) => boolean {
  return (tree, part) =>
    tree.op === "quant"
      ? part === 1 || (tree === outer && !nodesOf(tree.parts[0]).some(({ op }) => op === "event"))
      : /^(?:and|modal|event)$/.test(tree.op);
}

function inverses(tree: Tree, words: readonly ParsedWord[]): Scoping[] {
  const isSingle = ({ force, head = -1 }: Tree): boolean =>
    force === "indefinite" || (force === "bare" && words[head - 1]?.numeral !== undefined);
  const distributes = ({ force }: Tree): boolean => force === "every" || force === "most";
  return nodesOf(tree).flatMap((outer) => {
    if (outer.op !== "quant") return [];
    return quantifiersBelow(outer, staysInClause(outer)).flatMap(({ quantifier: inner }): Scoping[] => {
      const isLinked = nodesOf(outer.parts[0]).includes(inner);
      const rises = distributes(inner)
        ? isSingle(outer) || (isLinked && outer.force === "definite")
        : !isLinked && isSingle(inner) && distributes(outer);
      if (!rises) return [];
      // One thing is seldom in every place: "a silencer is fitted to every vehicle", "the mayor of every town".
      const before = words[inner.word - 1];
      const isUsual =
        inner.force === "every" &&
        /^(?:IN|TO)$/.test(before?.pos ?? "") &&
        before.lemma !== "by" &&
        /^(?:every|each)$/.test(words[inner.word].lemma);
      return [{ tree: replace(tree, outer, raise(inner, outer)), score: isUsual ? PREFERRED : INVERSE }];
    });
  });
}

/** "Dogs bark" may be about all dogs. */
function generics(tree: Tree, words: readonly ParsedWord[]): Scoping[] {
  const { force, head = -1, args, parts } = tree;
  if (force !== "bare" || head < 0 || !isPlural(words[head])) return [];
  if (
    conjuncts(parts[0]).some(
      ({ op, word }) =>
        op === "before" && (words[word].numeral !== undefined || /^(?:many|several|a few)$/.test(words[word].lemma)),
    )
  )
    return [];
  const said = nodesOf(parts[1]);
  const slot = said.find((part) => part.op === "slot" && part.args[0] === "0" && part.args[2] === args[0]);
  const isHabit =
    slot !== undefined && words[slot.word].pos !== "VBG" && !said.some(({ word }) => words[word]?.pos === "VBD");
  return isHabit ? [{ tree: { ...tree, force: "every" }, score: GENERIC, variant: "generic" }] : [];
}

/** The scopings of a tree, best first. The chart gives the order of the words, and each other differs in one way. */
export function scopings(parsed: Tree, words: readonly ParsedWord[]): Scoping[] {
  const tree = outOfEvents(parsed, words);
  const others = nodesOf(tree).some(isStrong) ? inverses(tree, words) : [];
  return [{ tree, score: 0 }, ...others, ...generics(tree, words)]
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_SCOPINGS)
    .map((scoping, rank) => (rank === 0 ? scoping : { variant: "scope", ...scoping }));
}
