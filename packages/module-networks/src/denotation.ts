import type { Cell, Rows } from "@denotate/core";
import { bound, lambda, mapLeaves, normalize, type Term, TermMap } from "@denotate/logic";
import type { Value } from "./modules.js";
import type { Part, Program } from "./program/compile.js";
import { type Step, valuesOn } from "./program/steps.js";
import type { Box } from "./vision/picture.js";

export interface Chance {
  readonly value: Value;
  readonly probability: number;
}

/** What a step of a network came to: an attention over the regions, or the chance of each value. */
export type Soft =
  | { readonly attention: readonly number[]; readonly chances?: undefined }
  | { readonly chances: readonly Chance[]; readonly attention?: undefined };

/** The likeliest answer as rows, with all that the network believes. A region is shown as its box. */
export type PictureDenotation = Rows &
  Soft & {
    /** That the answer is the one shown, if every description picks out one thing. */
    readonly probability: number;
    /** Each definite description, with the probability that it picks out one thing. */
    readonly presuppositions: readonly { readonly term: Term; readonly probability: number }[];
  };

/** A part of a form as a closed term, with what it came to. */
export type InspectedStep = Soft & { readonly term: Term };

const BOX_COLUMNS = ["left", "top", "right", "bottom"] as const;

export function softOf({ axes: [axis] }: Step, numbers: readonly number[], regions: number): Soft {
  if (axis !== undefined && axis.range === undefined) return { attention: numbers };
  const values = axis === undefined ? [true, false] : valuesOn(axis, regions);
  const probabilities = axis === undefined ? [numbers[0], 1 - numbers[0]] : numbers;
  const chances = values.map((value, i) => ({ value, probability: probabilities[i] }));
  return { chances: chances.sort((a, b) => b.probability - a.probability) };
}

export function likeliest(
  { kind }: Program,
  { attention, chances = [] }: Soft,
  regions: readonly Box[],
): Rows & { readonly probability: number } {
  const options: { row: Cell[]; probability: number }[] =
    attention?.map((probability, i) => ({ row: BOX_COLUMNS.map((side) => regions[i][side]), probability })) ??
    chances.map(({ value, probability }) => ({ row: [value], probability }));
  const columns = attention === undefined ? ["answer"] : BOX_COLUMNS;
  if (kind === "set") {
    const rows = options.filter(({ probability }) => probability > 0.5).map(({ row }) => row);
    return { columns, rows, probability: options.reduce((all, { probability: p }) => all * Math.max(p, 1 - p), 1) };
  }
  const [best] = options.sort((a, b) => b.probability - a.probability);
  return { columns, rows: best === undefined ? [] : [best.row], probability: best?.probability ?? 0 };
}

/** The parts that can be drawn, each once: those about one region, as predicates, and those with no free variable. */
export function visibleParts({ parts }: Program): Part[] {
  const visible = new TermMap<Part>();
  for (const { term, step } of parts) {
    const [axis, another] = step.axes;
    if (another !== undefined || (term.reach > 0 && (axis === undefined || axis.range !== undefined))) continue;
    const bindLoose = (leaf: Term, depth: number): Term =>
      leaf.kind === "bound" && leaf.index >= depth ? bound(depth) : leaf;
    const closed = term.reach === 0 ? term : normalize(lambda(mapLeaves(term, bindLoose)));
    visible.set(closed, { term: closed, step });
  }
  return visible.values();
}
