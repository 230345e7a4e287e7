import type { Hole } from "@denotate/learning";
import { QUERY_RULES, type Query, type QueryOperator, type Said, type Slot } from "@denotate/worlds";
import { CLAUSES, type Clause, clauseRank } from "@denotate/worlds/internal";
import type { Walk } from "../network/network.js";
import type { Offer } from "./offers.js";
import type { LinkedName, Scene } from "./scene.js";
import type { Word } from "./words.js";

/** Values that a query often needs though no word says them. */
const UNSAID: readonly Said[] = [
  ...[true, false].map((value): Said => ({ kind: "truth", value })),
  ...[0, 1, 2, 3, 10, 12, 100, 1000].map((value): Said => ({ kind: "number", value })),
];

/** "end" closes a select. "absent" declines, and points at a word that names nothing in the tables. */
type Fixed = QueryOperator | "end" | "absent" | Said;
export const FIXED_STEPS: readonly Fixed[] = [
  ...(Object.keys(QUERY_RULES) as QueryOperator[]),
  "end",
  "absent",
  ...UNSAID,
];

/** One step of writing a query, which is written outermost first. */
export type Step = Fixed | Word | LinkedName | Offer;

export const isWord = (step: Step): step is Word => typeof step === "object" && "content" in step;
export const isName = (step: Step): step is LinkedName => typeof step === "object" && "node" in step;
export const isOffer = (step: Step): step is Offer => typeof step === "object" && "cells" in step;

/** Every step by its id. The row after the fixed steps stands for the whole question, and is never taken. */
export function stepsOf({ words, names, offers }: Scene): readonly Step[] {
  return [...FIXED_STEPS, "end", ...words, ...names, ...offers];
}

/** Where a hole lies, which decides what may fill it. */
export interface Place extends Hole {
  readonly slot: Slot | "answer" | "clause" | "word";
  readonly owner?: QueryOperator;
  readonly inSelect: boolean;
  readonly inAggregate: boolean;
  /** For the right side of a comparison, the step that wrote the comparison, and which it is. */
  readonly comparison?: { readonly step: number; readonly op: QueryOperator };
  readonly lastClause?: Clause;
  readonly next?: Place;
}

const REPEATED = new Set<string>(["also", "where", "group", "having", "up", "down", "with", "via"]);
const TEXT_TESTS = new Set<string>(["contains", "startsWith", "endsWith"]);
const ARITHMETIC = new Set<string>(["add", "subtract", "gap", "multiply", "divide", "percentOf", "percentChange"]);
const MAX_DEPTH = 9;

/** Every step of every search tests every operator, and a map finds them sooner than an object does. */
const RULES = new Map(Object.entries(QUERY_RULES));

function fitsOperator(op: QueryOperator, place: Place): boolean {
  const { gives, takes } = RULES.get(op) as (typeof QUERY_RULES)[QueryOperator];
  const { slot, inSelect, lastClause } = place;
  if (slot === "clause") {
    if (gives !== "clause") return false;
    const order = lastClause === undefined ? 1 : clauseRank(op as Clause) - clauseRank(lastClause);
    return order > 0 || (order === 0 && REPEATED.has(op));
  }
  if (gives === "clause" || (place.depth >= MAX_DEPTH && takes.length > 0 && slot === "value")) return false;
  if (op === "either") return place.comparison?.op === "is" || place.comparison?.op === "isNot";
  if (slot === "test" || slot === "query") return gives === slot;
  if (slot !== "value" && slot !== "answer") return false;
  if (gives === "test") return slot === "answer";
  if (gives === "aggregate") return !place.inAggregate && (inSelect || takes[0] === "value");
  return inSelect || takes.length > 0;
}

function takesSaid({ slot, comparison, owner }: Place): boolean {
  return slot === "number" || (slot === "value" && (comparison !== undefined || ARITHMETIC.has(owner ?? "")));
}

/** The column on the left of the comparison that a place is in. */
function comparedColumn({ comparison }: Place, taken: readonly Step[]): string | undefined {
  if (comparison === undefined) return undefined;
  return taken.slice(comparison.step).find((step): step is LinkedName => isName(step) && step.node.kind === "column")
    ?.node.name;
}

/** What a word, an offer or a fixed value says at a place, if it may stand there. */
export function saidBy(
  step: Step,
  place: Place,
  taken: readonly Step[],
  column = comparedColumn(place, taken),
): Said | undefined {
  if (typeof step === "string" || isName(step) || !takesSaid(place)) return undefined;
  const op = place.comparison?.op;
  if (isWord(step)) return op === undefined ? undefined : { kind: "text", value: step.text };
  if (!isOffer(step)) return step.kind === "number" || op === "is" || op === "isNot" ? step : undefined;
  if (step.said !== undefined)
    return op !== undefined || step.said.kind !== "text" ? numberOnly(step.said, place) : undefined;
  const cell = step.cells.get(column ?? "");
  if (op === undefined || cell === undefined) return undefined;
  // Part of a cell, or an item of it, is looked for as it was written.
  const isPart = TEXT_TESTS.has(op) || taken[(place.comparison?.step ?? 0) + 1] === "item";
  return { kind: "text", value: isPart && step.vector === undefined ? step.text : cell };
}

function numberOnly(said: Said, { slot }: Place): Said | undefined {
  if (slot !== "number") return said;
  return said.kind === "number" && Number.isInteger(said.value) && said.value > 0 ? said : undefined;
}

function fits(step: Step, place: Place, taken: readonly Step[], column: string | undefined): boolean {
  if (step === "end") return place.slot === "clause";
  if (step === "absent") return place.slot === "answer";
  if (typeof step === "string") return fitsOperator(step, place);
  if (isName(step)) {
    const { slot, owner, inSelect } = place;
    if (slot !== "value") return slot === step.node.kind;
    return inSelect && (step.node.kind === "column" || owner === "select" || owner === "also" || owner === "count");
  }
  return place.slot === "word" ? isWord(step) : saidBy(step, place, taken, column ?? "") !== undefined;
}

/** The places that are open once `step` has filled `place`, the next one first. */
export function placesAfter(place: Place, step: Step, at: number): Place | undefined {
  if (typeof step !== "string" || step === "end") return place.next;
  const depth = place.depth + 1;
  if (step === "absent") return { ...place, slot: "word", parent: at, sibling: -1, position: 0, depth };
  const { gives, takes } = QUERY_RULES[step];
  const isSelect = step === "select";
  const inSelect = place.inSelect || isSelect;
  const inAggregate = !isSelect && (place.inAggregate || gives === "aggregate");
  let next = place.next;
  const inside = (slot: Place["slot"], position: number, comparison?: Place["comparison"]): Place => {
    return { slot, position, comparison, next, owner: step, parent: at, sibling: -1, depth, inSelect, inAggregate };
  };
  if (isSelect) next = inside("clause", 1);
  if (gives === "clause")
    next = { ...place, lastClause: step as Clause, position: 2 + (CLAUSES.indexOf(step as Clause) % 6) };
  for (let position = takes.length - 1; position >= 0; position--) {
    const compares = gives === "test" && takes[position] === "value" && position > 0;
    const comparison = compares ? { step: at, op: step } : step === "either" ? place.comparison : undefined;
    next = inside(takes[position], position, comparison);
  }
  return next;
}

export const FIRST_PLACE: Place = {
  slot: "answer",
  parent: -1,
  sibling: -1,
  position: 0,
  depth: 0,
  inSelect: false,
  inAggregate: false,
};

/** A query written so far. Only steps that keep it grammatical are legal. */
export class QueryWalk implements Walk<readonly Step[]> {
  constructor(
    private readonly all: readonly Step[],
    readonly taken: readonly Step[] = [],
    readonly hole: Place | undefined = taken.length === 0 ? FIRST_PLACE : undefined,
  ) {}

  get steps(): number {
    return this.taken.length;
  }

  get form(): readonly Step[] | undefined {
    return this.hole === undefined ? this.taken : undefined;
  }

  legal(): number[] {
    const { all, hole, taken } = this;
    if (hole === undefined) return [];
    const column = comparedColumn(hole, taken);
    const ids: number[] = [];
    for (let id = 0; id < all.length; id++)
      if (id !== FIXED_STEPS.length && fits(all[id], hole, taken, column)) ids.push(id);
    return ids;
  }

  advance(id: number): QueryWalk {
    const step = this.all[id];
    return new QueryWalk(this.all, [...this.taken, step], placesAfter(this.hole as Place, step, this.steps));
  }
}

/** The query that some steps write. Steps that decline write none. */
export function queryOf(steps: readonly Step[]): Query | undefined {
  let place: Place | undefined = FIRST_PLACE;
  let at = 0;
  const read = (): Query | undefined => {
    const [step, here, taken] = [steps[at], place as Place, steps.slice(0, at)];
    place = placesAfter(here, step, at++);
    if (step === "end" || step === "absent") return undefined;
    if (typeof step !== "string")
      return isName(step) ? { kind: step.node.kind, name: step.node.name } : saidBy(step, here, taken);
    const args = QUERY_RULES[step].takes.map(() => read() as Query);
    for (let clause = step === "select" ? read() : undefined; clause !== undefined; clause = read()) args.push(clause);
    return { kind: "operation", op: step, args };
  };
  return read();
}
