import { call, numberLiteral, operatorOf, sameTerm, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field } from "../sketch.js";
import { shownColumns } from "./asks.js";
import { isSettled } from "./conditions.js";
import { columnsIn, sameField } from "./frame.js";
import { gridOf } from "./keys.js";
import { mapped, type Operand, rowOperand, tupleOf, withoutRepeats } from "./operands.js";
import type { Plan } from "./plan.js";
import { sortedBy } from "./ranking.js";
import { columnField, type Scope } from "./scope.js";
import { inAskedUnit } from "./units.js";

/** With nothing asked for, the rows' names and what was measured of them. */
function defaultColumns({ ranking, sorts, filters }: Plan, scope: Scope): Field[] | undefined {
  // A bare "order 1003" wants to see all of it.
  if (filters.length === 1 && filters[0].identifies && ranking === undefined && !scope.frame.openEnded)
    return undefined;
  const { label } = scope.resolution.table;
  const tested = [...columnsIn([scope.frame.conditions, ranking?.field, sorts.map(({ field }) => field)])];
  const measures = tested.map((name): Field => ["column", name]).filter((field) => scope.isMeasure(field));
  return label.length === 0 ? undefined : [...label.map(columnField), ...measures.slice(0, 2)];
}

/** "Which islands do they live on" lists each once, where "the islands of the penguins" gives one for each penguin. */
function listsOnce(operands: readonly Operand[], { asks, ranking, filters }: Plan, scope: Scope): boolean {
  if (operands.some(({ column }) => column?.profile.unique)) return false;
  if (scope.frame.marks.has("distinct") || asks.fields.some(([kind]) => kind === "different")) return true;
  // "Who else is on the desk" names each person once, however many rows each has.
  const [{ role, column: name }] = operands;
  const recurs = role === "category" && (asks.picks || gridOf(scope.resolution.table).some((side) => side === name));
  if (recurs && ranking === undefined && operands.length === 1 && asks.fields[0]?.[0] === "rows") return true;
  if (
    asks.fields.some(([kind]) => kind === "rows") ||
    filters.some(({ key }) => key?.column?.profile.unique) ||
    (ranking !== undefined && scope.frame.limit !== undefined)
  )
    return false;
  // "Lucy's hourly rate" is one figure, on however many rows it stands.
  const isLookup =
    filters.length > 0 && filters.every(({ key }) => key !== undefined) && !asks.namesRows && ranking === undefined;
  if (asks.fields.length === 1 && (!asks.namesRows || asks.howMuch) && isSettled(asks.fields[0], filters, scope))
    return true;
  if (
    isLookup &&
    operands.length === 1 &&
    (operands[0].role === "measure" || operands[0].role === "time") &&
    !operands[0].additive &&
    !scope.frame.marks.has("listing")
  )
    return true;
  if (operands.length === 1 && operands[0].kind === "date" && !asks.namesRows) return true;
  const { label } = scope.resolution.table;
  const isKind = ({ role, column }: Operand): boolean =>
    role !== "measure" &&
    role !== "prose" &&
    (asks.picks || role === "category" || role === "flag") &&
    (asks.picks || column === undefined || !label.includes(column));
  return operands.every(isKind) && (asks.picks || ranking !== undefined || (!asks.namesRows && operands.length === 1));
}

/** One answer row for each of the given rows. `leading` are keys to show before what was asked for. */
export function listedForm(selected: Term, leading: readonly Operand[], plan: Plan, scope: Scope): Term {
  const { frame, resolution } = scope;
  const { ranking, sorts, shown } = plan;
  let rows = selected;
  for (const { field, high } of sorts.toReversed()) {
    if (ranking !== undefined && frame.limit !== undefined && high === ranking.high && sameField(field, ranking.field))
      continue;
    const keys = shownColumns(field, scope) ?? resolution.reject();
    for (const key of keys.toReversed()) rows = sortedBy(rows, rowOperand(key, resolution).term, high);
  }

  const lists =
    shown.length === 0 && leading.length === 0
      ? [defaultColumns(plan, scope)]
      : shown.map((field) => shownColumns(field, scope));
  const stated = [ranking, ...sorts].flatMap((one) => (one?.stated && scope.isMeasure(one.field) ? [one.field] : []));
  if (!lists.includes(undefined)) {
    const all = [
      ...leading,
      ...[...(lists.flat() as Field[]), ...stated].map((field) => rowOperand(field, resolution)),
    ];
    const operands = withoutRepeats(all);
    // "What does Ann do?" is not answered by "Ann".
    const known = tupleOf(operands.map(({ term }) => term));
    if (
      plan.filters.some(
        ({ key, options }) =>
          key !== undefined && options.length === 1 && operatorOf(options[0]) !== "or" && sameTerm(key.term, known),
      )
    )
      resolution.charge(0.5, GUESS);
    // "What formed in May" does not ask for dates, nor "registrations by month" for each row's month.
    const echoesTime = ({ role, column }: Operand): boolean =>
      role === "time" &&
      (column === undefined
        ? plan.filters.length === 0 && !plan.asks.picks
        : frame.openEnded && !frame.fields[0]?.announced && scope.taken.has(shown[0]));
    if (ranking === undefined && operands.every(echoesTime)) resolution.charge(0.8, 0.4);
    rows = mapped(rows, tupleOf(operands.map((operand) => inAskedUnit(operand, scope))));
    if (listsOnce(operands, plan, scope)) rows = call("distinct", rows);
  }
  return ranking === undefined && frame.limit !== undefined ? call("take", rows, numberLiteral(frame.limit)) : rows;
}
