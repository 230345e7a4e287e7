import type { Condition, Field } from "../sketch.js";
import { columnsIn, findPiece } from "./frame.js";
import type { Scope } from "./scope.js";

function isTime(field: Field, scope: Scope): boolean {
  if (field[0] === "rows") return field[1] !== "whole" && scope.resolution.table.label[0]?.profile.role === "time";
  return field[0] === "period" || field[1] === "date" || scope.columnOf(field)?.profile.role === "time";
}

/** Whether the question asks if or when something happened, and so not how much of it there was. */
function asksOccurrence(scope: Scope): boolean {
  const { fields, marks, rank } = scope.frame;
  if (rank === undefined && marks.has("whether")) return true;
  if (fields.length === 0) return false;
  const [{ field, how }] = fields;
  const isAsked = rank === undefined ? how !== "mention" : isTime(rank[3], scope);
  return isAsked && isTime(field[0] === "number" ? field[1] : field, scope);
}

/** Whether a condition names no column, and has a number that could be meant for one with this maximum. */
function mayTest(condition: Condition, max: number): boolean {
  const value = findPiece(condition, "amount", "nested");
  if (value === undefined || !findPiece(condition, "implied", "rows", "period")) return false;
  return findPiece(condition, "compare")?.[1] !== "eq" || !((value[1] as number) > max);
}

/**
 * "Did anyone complain", "how many days did it snow" and "the date of the first injury" bring up a count that is often
 * zero, and mean the rows where it is not. This turns such a mention into that condition.
 */
export function takeOccurrence(scope: Scope): void {
  const { frame } = scope;
  if (frame.statistic !== undefined || !asksOccurrence(scope)) return;
  const used = columnsIn([frame.conditions, frame.per, frame.by, frame.sorted]);
  const isCount = (field: Field): boolean => {
    const { min, max = 0, additive } = scope.columnOf(field)?.profile ?? {};
    const isFree = field[0] === "column" && !used.has(field[1]) && !frame.conditions.some((one) => mayTest(one, max));
    return isFree && min === 0 && additive === true;
  };
  const mentioned = frame.fields.findIndex(
    ({ field, how, announced }) => how === "mention" && !announced && isCount(field),
  );
  const hinted = frame.hints.findIndex(isCount);
  if (mentioned < 0 && hinted < 0) return;
  const field = mentioned >= 0 ? frame.fields.splice(mentioned, 1)[0].field : frame.hints.splice(hinted, 1)[0];
  frame.conditions.push(["is", field, ["present"]]);
  // One such row is enough, so the question is not about a total.
  if (frame.marks.has("whether") && !frame.marks.has("all")) frame.marks.add("any");
  scope.resolution.charge(-0.3);
}
