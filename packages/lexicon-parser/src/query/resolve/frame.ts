import type { Clause, Condition, Field, Mark, Rank, Statistic } from "../sketch.js";
import type { Resolution } from "./resolution.js";

export const ROWS: Field = ["rows", "label"];
export const ROW_COUNT: Field = ["number", ROWS];

/** A field as the question brings it up. */
export interface Mentioned {
  readonly field: Field;
  readonly how: "mention" | "ask" | "which";
  /** It follows "and" or "what is", and so is asked for even if something else already is. */
  readonly announced: boolean;
  /** It follows a superlative, and so is what is ranked: "the heaviest penguin". */
  readonly ranked: boolean;
  readonly afterRank: boolean;
}

/** A question's clauses, sorted by kind. Resolvers move fields between the lists as their parts become clear. */
export interface Frame {
  readonly fields: Mentioned[];
  readonly hints: Field[];
  conditions: Condition[];
  per: Field[];
  by: Field[];
  sorted: Field[];
  /** Each says which way a sort runs. */
  orders: Rank[];
  toward?: Rank;
  rank?: Rank;
  limit?: number;
  place?: number;
  statistic?: Statistic;
  unit?: string;
  readonly marks: Set<Mark>;
  /** It opens with a question word that asks for nothing in particular. */
  readonly openEnded: boolean;
}

function flatten(clause: Clause, found: Clause[] = []): Clause[] {
  if (clause[0] !== "then") found.push(clause);
  else for (const part of [clause[1], clause[2]]) flatten(part, found);
  return found;
}

export function gatherFrame(question: Clause, resolution: Resolution): Frame {
  const [opening] = flatten(question);
  const openEnded =
    opening[0] === "nothing" || (opening[0] === "mark" && /^(?:next|singular|object)$/.test(opening[1]));
  const frame: Frame = {
    fields: [],
    hints: [],
    conditions: [],
    per: [],
    by: [],
    sorted: [],
    orders: [],
    marks: new Set(),
    openEnded,
  };
  const once = <Value>(held: Value | undefined, value: Value): Value =>
    held === undefined || held === value ? value : resolution.reject();
  flatten(question).forEach((clause, i, clauses) => {
    const before = clauses[i - 1] ?? ["nothing"];
    switch (clause[0]) {
      case "mention":
      case "ask":
      case "which": {
        const ranked =
          before[0] === "best" || (before[0] !== "mention" && before[0] !== "mark" && clauses[i - 2]?.[0] === "best");
        frame.fields.push({
          field: clause[1],
          how: clause[0],
          announced: before[0] === "mark" && before[1] === "next",
          ranked,
          afterRank: frame.rank !== undefined,
        });
        break;
      }
      case "hint":
        frame.hints.push(clause[1]);
        break;
      case "where":
        frame.conditions.push(clause[1]);
        break;
      case "per":
      case "by":
      case "sorted":
        frame[clause[0]].push(...listed(clause[1]));
        break;
      case "order":
        frame.orders.push(clause[1]);
        break;
      case "toward":
        frame.toward = clause[1];
        break;
      case "best":
        frame.rank = once(frame.rank, clause[1]);
        break;
      case "limit":
      case "place":
        frame[clause[0]] = once(frame[clause[0]], clause[1]);
        break;
      case "using":
        frame.statistic = once(frame.statistic, clause[1]);
        break;
      case "measuredIn":
        frame.unit = clause[1];
        break;
      case "mark":
        frame.marks.add(clause[1]);
        break;
    }
  });
  return frame;
}

/** The items of a list. A statistic spreads over one: "the average price and weight". */
export function listed(field: Field): Field[] {
  switch (field[0]) {
    case "pair":
    case "fullName":
      return [...listed(field[1]), ...listed(field[2])];
    case "aggregate":
      return listed(field[2]).map((item) => ["aggregate", field[1], item]);
    case "different":
      return listed(field[1]).map((item) => ["different", item]);
    default:
      return [field];
  }
}

/** Whether a field has one value for a whole set of rows. */
export function isAggregate([kind]: Field): boolean {
  return kind === "aggregate" || kind === "number" || kind === "share" || kind === "contrast" || kind === "excess";
}

/** The names of the columns that any piece of a sketch reads. */
export function columnsIn(piece: unknown, found: Set<string> = new Set()): Set<string> {
  if (!Array.isArray(piece)) return found;
  if (piece[0] === "column" || piece[0] === "cells") found.add(piece[1]);
  else if (piece[0] !== "list") for (const part of piece) columnsIn(part, found);
  return found;
}

/** The first piece of a sketch, at any depth, that is of one of the kinds. */
export function findPiece(piece: unknown, ...kinds: string[]): readonly unknown[] | undefined {
  if (!Array.isArray(piece) || piece[0] === "list") return undefined;
  if (kinds.includes(piece[0])) return piece;
  return piece.reduce<readonly unknown[] | undefined>((found, part) => found ?? findPiece(part, ...kinds), undefined);
}

function samePiece(left: unknown, right: unknown): boolean {
  if (!Array.isArray(left) || !Array.isArray(right)) return left === right;
  return left.length === right.length && left.every((part, i) => samePiece(part, right[i]));
}

export function sameField(left: Field, right: Field): boolean {
  return samePiece(left, right);
}
