/** What a noun phrase does with its referent. */
export type Force =
  | "indefinite"
  | "bare"
  | "any"
  | "every"
  | "no"
  | "most"
  | "few"
  | "at most"
  | "exactly"
  | "definite"
  | "name"
  | "pronoun"
  /** The "there" of "there is", which stands for nothing. */
  | "expletive"
  | "asked";

/**
 * A sentence's meaning between the chart and the DRS: named variables, and scopes that can still be changed.
 * `op` is a constant of the templates. A "quant" has a restriction and a body as its parts, and an "event" has a body.
 */
export interface Tree {
  readonly op: string;
  /** The position of the word that it comes from, or -1. */
  readonly word: number;
  /** Variables, and a slot's number. A "quant" or "event" binds the first. */
  readonly args: readonly string[];
  readonly parts: readonly Tree[];
  readonly force?: Force;
  /** For a quantifier, its head noun's position, or that of the word that stands for one. */
  readonly head?: number;
  /** For a quantifier, the word that gave it its force. */
  readonly marker?: number;
  /** For a quantifier, the "and" that joins it to others. */
  readonly conjunction?: number;
}

export function node(op: string, word: number, args: readonly string[], parts: readonly Tree[] = []): Tree {
  return { op, word, args, parts };
}

export function binds({ op }: Tree): boolean {
  return op === "quant" || op === "event";
}

/** The tree and all below it, parents first. */
export function nodesOf(tree: Tree, found: Tree[] = []): Tree[] {
  found.push(tree);
  for (const part of tree.parts) nodesOf(part, found);
  return found;
}

export function conjuncts(tree: Tree): readonly Tree[] {
  return tree.op === "and" ? tree.parts : [tree];
}

function firstWord(tree: Tree): number {
  let first = tree.word < 0 ? Number.POSITIVE_INFINITY : tree.word;
  for (const part of tree.parts) first = Math.min(first, firstWord(part));
  return first;
}

/** A conjunction, flat and in the order of the words. The chart keeps conjuncts in an order of its own. */
export function all(parts: readonly Tree[]): Tree {
  const flat = parts.flatMap(conjuncts).map((part) => ({ part, first: firstWord(part) }));
  flat.sort((left, right) => left.first - right.first || Number(left.part.args[0] > right.part.args[0]) - 0.5);
  return flat.length === 1
    ? flat[0].part
    : node(
        "and",
        -1,
        [],
        flat.map(({ part }) => part),
      );
}

export function replace(tree: Tree, old: Tree, fresh: Tree): Tree {
  if (tree === old) return fresh;
  const parts = tree.parts.map((part) => replace(part, old, fresh));
  return parts.every((part, index) => part === tree.parts[index]) ? tree : { ...tree, parts };
}

export function rename(tree: Tree, from: string, to: string): Tree {
  return {
    ...tree,
    args: tree.args.map((arg) => (arg === from ? to : arg)),
    parts: tree.parts.map((part) => rename(part, from, to)),
  };
}
