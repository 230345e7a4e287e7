import { sameTerm } from "@denotate/logic";
import type { Field } from "../sketch.js";
import { defaultAggregate } from "./aggregates.js";
import { isAggregate, sameField } from "./frame.js";
import { type Operand, rowOperand } from "./operands.js";
import { isValue, type Plan } from "./plan.js";
import type { Ordering } from "./ranking.js";
import type { Scope } from "./scope.js";

/** The fields that are shown as they are, and so could be what rows are grouped by. */
export function subjectsOf({ shown }: Plan, scope: Scope): Field[] {
  return shown.filter((field) => !isValue(field, scope));
}

export function isComparative({ manner }: Ordering): boolean {
  return manner === "comparative" || manner === "more";
}

export function operandsOf(fields: readonly Field[], scope: Scope): Operand[] {
  const { resolution } = scope;
  return fields
    .flatMap((field) =>
      field[0] === "rows" ? resolution.table.label.map(({ name }): Field => ["column", name]) : [field],
    )
    .map((field) => rowOperand(field, resolution));
}

/** How much likelier it is that a ranking goes by each group's total than by single rows. It is negative if less likely. */
function leadOfTotal({ field, manner, stated }: Ordering, { asks }: Plan, scope: Scope): number {
  const { frame } = scope;
  if (asks.namesRows && !asks.picks) return -2.5;
  const isExtreme = manner === "extreme" || manner === "adjective";
  // "The title of the largest award", unlike "the city with the largest sales"
  if (isExtreme && !asks.picks && !frame.marks.has("held") && frame.fields[0]?.afterRank === false && !stated)
    return -1.1;
  const { additive, column } = rowOperand(field, scope.resolution);
  if (additive && (manner !== "adjective" || column?.profile.money || column?.profile.min === 0))
    return isExtreme ? 1.2 : 2.2;
  return scope.choice !== undefined || stated ? 1.2 : manner === "most" ? 0.3 : -1.1;
}

/**
 * "Which city has the highest profit" may mean one row's profit or the city's total. It gives the ordering with its
 * measure summed up, or as it stands for a single row.
 */
export function overSubject(ordering: Ordering, keys: readonly Operand[], plan: Plan, scope: Scope): Ordering {
  const { frame, resolution } = scope;
  const { field } = ordering;
  const repeated =
    keys.length > 0 && keys.every(({ role, column }) => !column?.profile.unique && role !== "name" && role !== "prose");
  if (!repeated || !scope.isMeasure(field)) return ordering;
  if (frame.statistic !== undefined) return { ...ordering, field: defaultAggregate(field, scope) };
  // "Which agent had the call with the longest wait"
  const holder = frame.marks.has("held") ? frame.fields.findLast(({ afterRank }) => !afterRank) : undefined;
  const ranksRows =
    frame.marks.has("single") ||
    holder?.field[0] === "rows" ||
    frame.fields.some((one) => one.field[0] === "rows" && one.ranked);
  if (ranksRows || plan.shown.some((one) => scope.isMeasure(one) && !sameField(one, field))) return ordering;

  const lead = leadOfTotal(ordering, plan, scope);
  const summed = resolution.decide(Math.max(-lead, 0), Math.max(lead, 0));
  if (!summed) return ordering;
  // The cheapest carrier is not the one used least.
  const isRate = ordering.manner === "adjective" && !ordering.high && keys.every(({ role }) => role !== "time");
  return {
    ...ordering,
    field:
      isRate && scope.columnOf(field)?.profile.money ? ["aggregate", "mean", field] : defaultAggregate(field, scope),
  };
}

/** "Men or women" and "Pune vs Goa" make their key the thing to compare. */
export function takeChoice(plan: Plan, scope: Scope): Operand | undefined {
  const { frame, choice, resolution } = scope;
  if (choice?.key === undefined)
    return frame.marks.has("versus") && plan.shown.length < 2 && plan.keys.length === 0
      ? resolution.reject()
      : undefined;
  const { key } = choice;
  const own = subjectsOf(plan, scope).filter(
    (field) => field[0] === "rows" || sameTerm(rowOperand(field, resolution).term, key.term),
  );
  const open = subjectsOf(plan, scope).length === own.length;
  if (plan.ranking !== undefined && open && !choice.joined) {
    const aboutRows =
      !choice.identifies &&
      frame.fields.some(({ field, how, ranked }) => field[0] === "rows" && (ranked || how === "which"));
    if (aboutRows && !isComparative(plan.ranking)) return undefined;
    plan.shown = plan.shown.filter((field) => !own.includes(field));
    return key;
  }
  const means = plan.shown.some((field) => field[0] === "aggregate" && field[1] !== "sum");
  const mayBeEach =
    choice.joined &&
    plan.shown.some((field) => isValue(field, scope)) &&
    frame.statistic !== "sum" &&
    plan.ranking === undefined;
  const apart =
    frame.marks.has("versus") ||
    (mayBeEach &&
      (choice.identifies
        ? !plan.shown.some(isAggregate)
        : resolution.decide(means ? 0 : plan.keys.length > 0 ? 0.3 : 1.2, means ? 1.2 : 0)));
  if (apart && !plan.keys.some(({ term }) => sameTerm(term, key.term))) plan.keys.unshift(key);
  return undefined;
}
