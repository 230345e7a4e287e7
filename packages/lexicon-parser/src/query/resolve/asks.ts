import { isAgentNoun } from "@denotate/english/internal";
import type { ColumnSchema } from "@denotate/worlds";
import { GUESS } from "../linking/proposal.js";
import type { Field } from "../sketch.js";
import { asRowField } from "./contrasts.js";
import { columnsIn, isAggregate, listed, type Mentioned, ROWS, sameField } from "./frame.js";
import { suitabilityFor } from "./implied.js";
import { columnField, type Scope } from "./scope.js";

/** What a question asks to see. */
export interface Asks {
  /** Empty when the question only describes rows. */
  readonly fields: Field[];
  /** Columns that it brings up and does nothing else with. They may be what a ranking or a count is about. */
  readonly loose: Field[];
  /** It asks "which city", or "who". */
  readonly picks: boolean;
  /** It has a noun for the rows, and so speaks of them one by one. */
  readonly namesRows: boolean;
  /** It asks "how much" or "how many" of a measure. */
  readonly howMuch: boolean;
  readonly howMany: boolean;
}

function isWho(field: Field): boolean {
  return field[0] === "implied" && field[1] === "person";
}

function namesSomeone(column: ColumnSchema | undefined): boolean {
  if (column === undefined || column.profile.role === "measure") return false;
  return (
    column.profile.personal ||
    isAgentNoun(column.profile.head) ||
    column.profile.words.includes("name") ||
    suitabilityFor("person", [])(column) !== undefined
  );
}

/** "Who" is the row itself in a table of people, and otherwise a column that holds people. */
function personField(scope: Scope): Field {
  const { label, nameParts, rowNouns, columns } = scope.resolution.table;
  const suitability = suitabilityFor("person", columns);
  // "Who supplies it" asks for the supplier.
  const agent = scope.frame.hints.find((field) => namesSomeone(scope.columnOf(field)));
  if (agent !== undefined) {
    scope.taken.add(agent);
    return agent;
  }
  if (nameParts.length > 0 && label !== nameParts)
    return ["fullName", columnField(nameParts[0]), columnField(nameParts[1])];
  const namesPeople = rowNouns.has("person") || (namesSomeone(label[0]) && label[0].profile.head !== "name");
  if (
    (label[0]?.data.kind === "text" && label[0].profile.role !== "identifier" && namesPeople) ||
    label.length === 2 ||
    !columns.some((column) => !label.includes(column) && suitability(column) !== undefined)
  ) {
    if (label.length === 0 || (label[0].profile.role !== "name" && label.length === 1 && !namesSomeone(label[0])))
      scope.resolution.charge(1, GUESS);
    return ROWS;
  }
  return scope.suited((column) =>
    label.includes(column) && column.profile.head === "name" ? undefined : suitability(column),
  );
}

/** Conditions inside a shown field hold for the whole question: "female salaries". */
export function hoisted(field: Field, scope: Scope): Field {
  if (field[0] === "different") return ["different", hoisted(field[1], scope)];
  if (field[0] !== "such") return field;
  scope.frame.conditions.push(field[2]);
  return hoisted(field[1], scope);
}

/**
 * Sorts the fields that a question brings up into those it asks for, those that only echo a column which it tests or
 * ranks by, and the rest. `used` names the columns that are tested, grouped or ranked by.
 */
export function readAsks(used: ReadonlySet<string>, scope: Scope): Asks {
  const { frame, resolution } = scope;
  const bind = ({ field }: Mentioned): Field[] =>
    listed(field).map((one) => (isWho(one) ? one : asRowField(scope.bind(one), scope)));
  // In "how much did revenue change", the change is the amount.
  const isChange = frame.fields.some(({ field }) => field[0] === "contrast");
  const fieldsNamed = frame.fields.filter(({ field, how }) => !(isChange && how === "ask" && field[1] === "measure"));
  const explicit = new Map(
    fieldsNamed.filter(({ how, field }) => how !== "mention" || isAggregate(field)).map((one) => [one, bind(one)]),
  );
  const spokenOf = columnsIn([...explicit.values()], new Set(used));

  const [fields, loose]: Field[][] = [[], []];
  let namesRows = false;
  let rowsAsked: Field | undefined;
  for (const mentioned of fieldsNamed) {
    const { field, how, announced } = mentioned;
    if (field[0] === "rows") {
      // "The highest salary of the employees" is a salary.
      const ofRows =
        mentioned.ranked &&
        frame.rank?.[1] === "extreme" &&
        frame.rank[3][0] !== "implied" &&
        !frame.marks.has("single") &&
        frame.limit === undefined;
      if (fields.length === 0 && !namesRows && !ofRows) rowsAsked = field;
      if (field[1] === "whole" && rowsAsked) rowsAsked = field;
      if (how === "which" && fields.length === 0) fields.push(field);
      namesRows = true;
      continue;
    }
    const leads = fields.length === 0 && !namesRows;
    const others = frame.fields.some(
      (other) =>
        other !== mentioned &&
        other.field[0] !== "rows" &&
        (other.how !== "mention" || !scope.taken.has(other.field)) &&
        !scope.taken.has(other.field),
    );
    const own = explicit.get(mentioned) ?? bind(mentioned);
    // "The first order date" is a date, and not an order.
    const isRankedDate =
      rowsAsked !== undefined &&
      fields.length === 0 &&
      frame.rank?.[3][1] === "date" &&
      mentioned.afterRank &&
      frame.fields.length === 2 &&
      scope.columnOf(field)?.profile.head === "date";
    const echoes = !isRankedDate && (scope.taken.has(field) || (field[0] === "column" && spokenOf.has(field[1])));
    if (
      how === "mention" &&
      echoes &&
      (!leads || (others && !announced && scope.taken.has(field))) &&
      !(announced && fields.length > 0)
    ) {
      resolution.charge(-0.3);
    } else if (how !== "mention" || announced || own.length > 1 || fields.length === 0) {
      // "The employees, with their salaries"
      if (fields.length === 0 && announced && mentioned.afterRank && echoes) fields.push(ROWS);
      if (
        fields.length === 0 &&
        announced &&
        rowsAsked &&
        frame.fields[0].field[0] === "rows" &&
        frame.fields[0].announced === false
      )
        fields.push(rowsAsked);
      // What opens a question is what it asks for, so "members with a locker" does not ask for lockers.
      if (
        fields.length === 0 &&
        how === "mention" &&
        !announced &&
        field[0] === "column" &&
        rowsAsked &&
        frame.rank === undefined
      )
        resolution.charge(0.8);
      if (fields.length > 0 && how === "mention" && !announced) resolution.charge(0.8, own.some(isAggregate) ? 0.5 : 0);
      fields.push(...own);
    } else if (isAggregate(own[0])) {
      // "Rank the teams on total goals"
      if (!frame.marks.has("ranked")) resolution.charge(fields.some(isAggregate) ? 1.5 : 1.2, 0.3);
      fields.push(...own);
    } else {
      loose.push(...own);
      namesRows ||= resolution.table.label.some(({ name }) => name === field[1]);
    }
  }

  const who = fields.findIndex(isWho);
  if (who >= 0) {
    // "Who is the manager of Ann"
    const named = loose.find((field) => namesSomeone(scope.columnOf(field)));
    if (named !== undefined) loose.splice(loose.indexOf(named), 1);
    fields.splice(who, 1, ...listed(named ?? (scope.choice === undefined ? personField(scope) : ROWS)));
  }
  // "Compare Pune and Goa by revenue"
  if (
    frame.marks.has("versus") &&
    fields.length === 0 &&
    frame.rank === undefined &&
    frame.by.length > 0 &&
    frame.by.every((one) => isAggregate(one) || scope.isMeasure(one))
  )
    fields.push(...frame.by.splice(0).map((one) => scope.bind(one)));
  // "Travel spending by payee" asks for nothing else.
  const suggested =
    fields.length === 0 && !rowsAsked && frame.rank === undefined
      ? frame.hints.find((hint) => scope.isMeasure(hint) && !scope.taken.has(hint) && !spokenOf.has(hint[1] as string))
      : undefined;
  if (suggested !== undefined) {
    // "What do we pay them for" is about something other than the sum.
    if (frame.openEnded) resolution.charge(0, 0.25);
    scope.taken.add(suggested);
    fields.push(suggested);
  }
  for (const hint of frame.hints)
    resolution.charge(scope.taken.has(hint) || spokenOf.has(hint[1] as string) ? -0.3 : 0.6);
  const shown = fields.length === 0 && rowsAsked ? [rowsAsked] : fields;
  const asking = frame.fields.find(({ how }) => how === "ask")?.field ?? frame.fields[0]?.field;
  return {
    fields: shown.filter((field, i) => !shown.slice(0, i).some((earlier) => sameField(earlier, field))),
    loose,
    picks: who >= 0 || frame.fields.some(({ how }) => how === "which"),
    namesRows,
    howMuch: asking?.[0] === "implied" && asking[1] === "measure",
    howMany: asking?.[0] === "number",
  };
}

/** The columns that show a field. A noun for the rows shows their names, and nothing stands for the whole row. */
export function shownColumns(field: Field, scope: Scope): Field[] | undefined {
  if (field[0] === "different" && field[1][0] === "rows") return shownColumns(field[1], scope);
  if (field[0] !== "rows") return [field];
  // The customers of a table of invoices have no column, and an invoice number is not who they are.
  if (
    field[1] === "others" &&
    scope.resolution.table.label.every((column) => column.profile.role !== "name" && !namesSomeone(column))
  )
    scope.resolution.charge(0, GUESS);
  const { label } = scope.resolution.table;
  return field[1] === "whole" || label.length === 0 ? undefined : label.map(columnField);
}
