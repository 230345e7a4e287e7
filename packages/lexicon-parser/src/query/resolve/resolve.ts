import { call, normalize, type Term } from "@denotate/logic";
import type { TableSchema } from "@denotate/worlds";
import { GUESS } from "../linking/proposal.js";
import type { Clause } from "../sketch.js";
import { defaultAggregate } from "./aggregates.js";
import { audit } from "./audit.js";
import { columnsIn, findPiece, isAggregate, ROWS } from "./frame.js";
import { gridOf } from "./keys.js";
import { mapped, rowOperand } from "./operands.js";
import { overGroupsForm, plainForm } from "./plain.js";
import { isValue, type Plan, readPlan } from "./plan.js";
import { aboutGroupsForm, bestRowsForm } from "./ranked.js";
import { type Resolution, type Resolved, resolveAll } from "./resolution.js";
import { Scope } from "./scope.js";
import { isComparative, operandsOf, overSubject, subjectsOf, takeChoice } from "./subjects.js";
import { comparisonForm, yesNoForm } from "./yes-no.js";

/** "How many ratings are above 9" counts rows, though "how many units" adds them up. */
function countMeasure(plan: Plan, scope: Scope): void {
  const [field] = plan.shown;
  // "How many people visited" may count rows, or add up a column of visits.
  const tallied = scope.frame.hints.find((hint) => {
    const { additive, money, head, words } = scope.columnOf(hint)?.profile ?? {};
    const isOwnNoun = words?.at(-1)?.endsWith("ed") && head !== words.at(-1);
    return !scope.taken.has(hint) && additive && !money && !isOwnNoun;
  });
  // "How many roses did we sell" has no noun for the rows at all.
  const kind = field?.[0] === "number" && field[1][0] === "such" && field[1][1][1] === "unnamed" ? field[1] : undefined;
  const cells = findPiece(kind, "cells");
  const isStuff = cells !== undefined && !scope.resolution.column(cells[1] as string).profile.personal;
  if (
    kind !== undefined &&
    isStuff &&
    tallied !== undefined &&
    plan.shown.length === 1 &&
    !columnsIn([kind, scope.frame.conditions]).has(tallied[1] as string)
  ) {
    scope.resolution.charge(-0.6);
    plan.shown[0] = ["aggregate", "sum", ["such", tallied, kind[2]]];
    return;
  }
  const countsRows = field?.[0] === "number" && field[1][0] === "rows" && plan.shown.length === 1;
  // "How many times did we buy it" counts purchases, and not the quantity bought.
  const countsTimes =
    countsRows &&
    field[1][1] === "whole" &&
    scope.frame.statistic === undefined &&
    tallied !== undefined &&
    !scope.columnOf(tallied)?.profile.words.some((word) => word === "time" || word === "number");
  if (
    countsRows &&
    !countsTimes &&
    tallied !== undefined &&
    !columnsIn(scope.frame.conditions).has(tallied[1] as string)
  ) {
    scope.resolution.charge(-0.6);
    plan.shown[0] = ["aggregate", "sum", tallied];
    return;
  }
  if (
    !plan.asks.howMany ||
    field === undefined ||
    !scope.isMeasure(field) ||
    plan.filters.some(({ identifies }) => identifies) ||
    plan.ranking
  )
    return;
  const { additive, column } = rowOperand(field, scope.resolution);
  const tested = column !== undefined && columnsIn(scope.frame.conditions).has(column.name);
  if (additive && !column?.profile.money && !scope.taken.has(field) && !tested) return;
  scope.resolution.charge(0.4);
  plan.shown[0] = ["number", ["such", ROWS, ["is", field, ["filled"]]]];
}

function questionForm(scope: Scope): Term {
  const { frame, resolution } = scope;
  // "Anything over 100? List them"
  if (frame.marks.has("listing") && frame.marks.has("any")) frame.marks.delete("whether");
  const compared = comparisonForm(scope);
  if (compared !== undefined) return compared;
  const { owners, ...plan } = readPlan(scope);
  const offered = scope.choice?.joined || scope.choice?.identifies ? undefined : scope.choice?.key;
  if (frame.marks.has("whether") && !(plan.ranking && scope.choice)) {
    const aboutOne = plan.filters.some(({ identifies }) => identifies);
    if (offered === undefined || !aboutOne) return yesNoForm(plan, scope);
    // "Is Ann in Sales or Support?"
    return call("distinct", mapped(scope.rows, offered.term));
  }
  const choice = takeChoice(plan, scope);
  countMeasure(plan, scope);
  if (plan.shown.length === 0 && plan.ranking === undefined && plan.having.length === 0 && plan.sorts.length === 0) {
    // "Total from Pune" wants a figure. A question that only describes rows may have lost what it asks for.
    if (frame.statistic !== undefined) plan.shown.push(scope.implied("measure"));
    else
      resolution.charge(
        0.4,
        frame.openEnded && plan.filters.some(({ identifies, key }) => identifies || key?.role === "name") ? GUESS : 0,
      );
  }
  // "What does Ann drive" asks for a thing, which the code or date of a row is not.
  const isCoded = resolution.table.label.every(
    ({ profile }) => profile.role === "identifier" || profile.role === "time",
  );
  if (frame.marks.has("object") && isCoded && plan.shown.length === 0) resolution.charge(0, GUESS);
  if (
    plan.shown.length + plan.filters.length + plan.keys.length + plan.sorts.length === 0 &&
    plan.ranking === undefined
  )
    resolution.reject();
  // A ranking "in each" of something is not one ranking of them all.
  if (frame.marks.has("each") && frame.per.length === 0 && plan.ranking !== undefined) resolution.charge(0.5, GUESS);
  // "Did Central top 100 robberies" asks for no hundred rows.
  if ((frame.limit ?? 0) > Math.max(20, resolution.table.data.rowCount)) resolution.charge(2);
  if (frame.place !== undefined && plan.ranking === undefined) resolution.reject();
  if (plan.ranking !== undefined && isComparative(plan.ranking) && choice === undefined) resolution.charge(2, GUESS);
  if (frame.limit !== undefined && plan.ranking === undefined && plan.sorts.length === 0)
    resolution.charge(1.5, plan.shown[0]?.[0] === "rows" ? 0.3 : GUESS);
  if (frame.unit !== undefined && !plan.shown.some((field) => isValue(field, scope)))
    resolution.charge(1.5, frame.unit === "%" ? GUESS : 0);

  const subjects = choice ? [choice] : operandsOf(subjectsOf(plan, scope), scope);
  const anyRows = subjectsOf(plan, scope).some(([kind]) => kind === "rows");
  if (plan.ranking !== undefined) {
    // With a row for each agent and day, the top agents are not the top rows.
    const [name, ...others] = resolution.table.label;
    const isThing = others.length === 0 && name?.data.kind === "text" && gridOf(resolution.table).includes(name);
    const by =
      anyRows && !(isThing && subjectsOf(plan, scope)[0][1] !== "whole")
        ? []
        : subjects.length > 0 || (frame.limit === undefined && frame.statistic === undefined)
          ? subjects
          : plan.keys;
    plan.ranking = overSubject(
      plan.ranking,
      choice?.column?.profile.unique || scope.choice?.identifies ? [] : by,
      plan,
      scope,
    );
  }
  const { ranking } = plan;
  if (plan.having.length + plan.groupTests.length > 0 || (ranking !== undefined && isAggregate(ranking.field))) {
    if (ranking !== undefined && !isAggregate(ranking.field))
      plan.ranking = { ...ranking, field: defaultAggregate(ranking.field, scope) };
    return aboutGroupsForm(subjects, owners, plan, scope);
  }
  return ranking === undefined
    ? (overGroupsForm(plan, scope) ?? plainForm(plan, scope))
    : bestRowsForm(ranking, choice, plan, scope);
}

/**
 * The logical forms that a sketch may stand for on a table, leaving out those that cost more than `budget`.
 * `objections` gathers why others were turned down.
 */
export function resolveSketch(
  sketch: Clause,
  table: TableSchema,
  margin: number,
  objections: string[],
  budget = Infinity,
): Resolved[] {
  const resolve = (resolution: Resolution): Term => {
    const form = questionForm(new Scope(sketch, resolution));
    return resolution.cost > budget ? resolution.reject() : audit(sketch, normalize(form), resolution);
  };
  return resolveAll(table, resolve, { margin, budget }, objections);
}
