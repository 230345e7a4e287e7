import type { Category, Derivation } from "@denotate/lexicon-parser";
import type { TensorReading } from "./grammar/read.js";

/** A derivation as the textbook draws it: a box for each word, with a leg for each space, and a cup for each contraction. */
export interface Diagram {
  /** `legs` number the legs of all the boxes from left to right. A box that is not `opaque` only passes wires on. */
  readonly boxes: readonly { readonly word: string; readonly legs: readonly number[]; readonly opaque: boolean }[];
  /** The space of each leg. */
  readonly spaces: readonly ("N" | "S")[];
  /** The legs that are contracted, the left one first. No two cups cross. */
  readonly cups: readonly (readonly [number, number])[];
  /** The leg that carries the result. */
  readonly result: number;
}

/** An argument's legs lie on the side where it is sought, in mirror order. */
function spacesOf(category: Category): ("N" | "S")[] {
  if (category.kind !== "functor") return [category.text === "S" ? "S" : "N"];
  const [result, argument] = [spacesOf(category.result), spacesOf(category.argument).reverse()];
  return category.slash.startsWith("/") ? [...result, ...argument] : [...argument, ...result];
}

/** The boxes, wires and cups that draw a reading's contraction. */
export function diagramOf({ derivation, words }: TensorReading): Diagram {
  const boxes: Diagram["boxes"][number][] = [];
  const spaces: ("N" | "S")[] = [];
  // Type raising bends a wire back, which makes two ends that are no word's legs. They count down from -1.
  const partners = new Map<number, number>();
  const visit = ({ edge, children, category }: Derivation<unknown>): number[] => {
    if (edge !== undefined) {
      const legs = spacesOf(category).map((space) => spaces.push(space) - 1);
      boxes.push({ word: words[edge.start], legs, opaque: edge.source !== undefined });
      return legs;
    }
    const [left, right] = children.map(visit);
    if (right === undefined) {
      const end = -2 * spaces.length;
      return [end, end + 1, ...left];
    }
    const joined = (left.length + right.length - spacesOf(category).length) / 2;
    for (const [at, leg] of right.slice(0, joined).entries()) {
      partners.set(leg, left[left.length - 1 - at]).set(left[left.length - 1 - at], leg);
    }
    return [...left.slice(0, -joined), ...right.slice(joined)];
  };
  const [end] = visit(derivation);
  const through = (leg: number | undefined): number | undefined =>
    leg === undefined || leg >= 0 ? leg : through(partners.get(leg ^ 1));
  const cups = spaces.flatMap((_, leg): [number, number][] => {
    const other = through(partners.get(leg));
    return other !== undefined && other > leg ? [[leg, other]] : [];
  });
  return { boxes, spaces, cups, result: through(end) as number };
}
