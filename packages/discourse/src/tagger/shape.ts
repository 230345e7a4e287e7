// The network's shape, shared by the graph that trains it and the loops that run it.

export const FEATURE_SIZE = 64;
export const VECTOR_SIZE = 64;
export const WIDTH = 128;
export const ATTENTION_HEADS = 4;

/** Residual blocks. A window mixes each word with its two neighbours. */
export const BLOCKS = ["window", "window", "attention", "window", "attention", "window"] as const;

/** What is predicted for each word. */
export const OUTPUTS = [
  "category",
  "pos",
  /** The Parallel Meaning Bank's semantic tag. */
  "tag",
  /** Whether the word continues the name before it. */
  "joins",
  /** What bears a name: "female", "city". */
  "sort",
  /** VerbNet roles: of a verb's subject or a modifier's only argument, of a first object, and of a second. */
  "role",
  "firstRole",
  "secondRole",
] as const;

export type Output = (typeof OUTPUTS)[number];

export const HIDDEN = -1e4;

/** Words have no position vectors. Even heads look left and odd ones right, the first two near and the others far. */
export function attentionBias(head: number, from: number, to: number): number {
  const distance = head % 2 === 0 ? from - to : to - from;
  return distance < 0 ? HIDDEN : -distance * (head < 2 ? 0.4 : 0.1);
}
