import { isFunctionWord, singular } from "@denotate/english";
import { argumentsOf, operatorOf, subterms, type Term } from "@denotate/logic";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import type { Reading } from "../../ccg/index.js";
import type { Linking } from "../linking/link.js";
import { type Grounding, GUESS } from "../linking/proposal.js";
import { namesIn } from "../resolve/audit.js";
import { nounWords, type Path, startsWith, tableNouns } from "./graph.js";
import { factsIn, missesEmptyGroups, sharedPath } from "./lower.js";
import { findNouns, isVerbOf } from "./nouns.js";
import { isAdded, nounsAt, type View } from "./view.js";

// The ways in which a reading can be wrong only because there are several tables.

/** A reading of a question on a view, before and after its joins are spelled out. */
export interface JoinedReading extends Pick<Reading<Grounding>, "leaves">, Pick<Linking, "tokens"> {
  readonly view: View;
  readonly form: Term;
  readonly lowered: Term;
  /** The constants and operators of `form`. */
  readonly names: ReadonlySet<string>;
}

/** For a reading that another table would very likely do better. */
const STRAY = { cost: 1.5, doubt: GUESS };
const RISKY = { cost: 0.5, doubt: GUESS };
const UNSAID_TABLE = { cost: 0.6, doubt: 0.1 };
const JOINED_SLIP = { cost: 0, doubt: 0.5 };
const COUNTING_WORD =
  /^(?:many|numbers?|counts?|no|num|#|total|amount|most|fewest|least|more|fewer|less|top|than|times|multiple|several|per|each|average|one|two|three|once|twice|\d+)$/;

const endOf = (path: Path): TableSchema => path[path.length - 1].to;

function says({ tokens }: JoinedReading, pattern: RegExp): boolean {
  return tokens.some(({ word }) => pattern.test(word));
}

function ranksGroups({ names }: JoinedReading): boolean {
  return names.has("group") && ["argmax", "argmin", "filter", "take"].some((name) => names.has(name));
}

/** Whether some word means the view's own rows, and could not mean those of a table that it joins. */
function namesOwnRows({ leaves, tokens, view }: JoinedReading): boolean {
  return leaves.some(({ start, end, source }) => {
    if (source?.role !== "rows" || source.doubt) return false;
    const { word } = tokens[end - 1];
    const noun = singular(word);
    if (end - start > 1 || isVerbOf(word, view.table) || view.graph.called(noun).includes(view.table)) return true;
    return view.rowNouns.has(noun) && !view.graph.pathsFrom(view.table).some((path) => endOf(path).rowNouns.has(noun));
  });
}

/** Whether the question has a word for the view's own table: for its rows, a column, or a role such as "manager". */
function speaksOfOwnTable(reading: JoinedReading): boolean {
  const { form, names, leaves, tokens, view } = reading;
  const facts = factsIn(form, view).flatMap((fact) => fact ?? []);
  if (facts.length === 0 || namesOwnRows(reading)) return true;
  const isSaid = (column: ColumnSchema): boolean =>
    !view.label.includes(column) || leaves.some(({ source }) => source?.constant === column.name);
  if (view.columns.some((column) => names.has(column.name) && !view.facts.has(column.name) && isSaid(column)))
    return true;
  return facts.some(({ path: [{ reference, to }] }) => {
    const role = nounWords(reference.phrases[0]).filter((word) => !to.words.includes(word));
    return tokens.some(({ word }) => role.includes(singular(word)));
  });
}

/** A table that goes unsaid may still be counted ("the most popular product"), or tie two others together. */
function isImplied(reading: JoinedReading): boolean {
  const { form, names, view } = reading;
  const facts = factsIn(form, view).flatMap((fact) => fact ?? []);
  const counts = subterms(form).some((part) => operatorOf(argumentsOf(part, "count")?.[0] ?? form) === "membersOf");
  if (counts && ranksGroups(reading) && !names.has("filter") && facts.some(({ identifies }) => identifies)) return true;
  const ends = facts.map(({ path }) => endOf(path));
  const leadsToAll = (table: TableSchema): boolean => {
    const reached = [table, ...view.graph.pathsFrom(table).map(endOf)];
    return ends.every((end) => reached.includes(end));
  };
  return !ends.some(leadsToAll);
}

/** Whether a word for a related table had no effect: "ordered", in "how many customers have ordered". */
function ignoresTable({ lowered, leaves, tokens, view: { graph, table } }: JoinedReading): boolean {
  const names = namesIn(lowered);
  const related = [
    ...graph
      .stepsTo(table)
      .flatMap(({ from, reference }) => (names.has(from.name) || names.has(reference.name) ? [] : [from])),
    ...graph.pathsFrom(table).flatMap((path) => {
      const { to, reference } = path[path.length - 1];
      return reference.total || [to.name, reference.name, reference.column].some((name) => names.has(name)) ? [] : [to];
    }),
  ];
  return tokens.some((token, at) => {
    const leaf = leaves.find(({ start, end }) => start <= at && at < end);
    const { role, constant, doubt }: Grounding = leaf?.source ?? { role: "grammar" };
    if (role === "rows" && doubt) return graph.called(singular(token.word)).length > 0;
    // "Ordered by price" sorts.
    const isPassed =
      leaf === undefined || (role === "grammar" && (constant !== undefined || leaf.category.text === "Verb"));
    const namesTable = (other: TableSchema): boolean =>
      isVerbOf(token.word, other) || findNouns([token], tableNouns(other)).length > 0;
    return isPassed && !isFunctionWord(token.word) && related.some(namesTable);
  });
}

/** The tests in a form that a value is missing, leaving out those that it is not. */
function blankTests(form: Term): Term[] {
  const guards = new Set(subterms(form).flatMap((part) => argumentsOf(part, "not") ?? []));
  return subterms(form).filter((part) => operatorOf(part) === "missing" && !guards.has(part));
}

/**
 * "Customers who did not order tea" are not the customers of the orders for something else, and those who ordered
 * "tea and coffee" are not those who ordered either.
 */
function testsRowsOneByOne(reading: JoinedReading): boolean {
  const { form, names, view } = reading;
  const [set, shown] = subterms(form).flatMap((part) => argumentsOf(part, "map") ?? []);
  const path = shown && !names.has("group") ? sharedPath(shown, view) : undefined;
  if (path === undefined) return false;
  const saysBoth = !says(reading, /^(?:or|either)$/) && says(reading, /^(?:and|but|both|well)$/);
  const blanks = blankTests(set);
  const isRisky = (part: Term): boolean =>
    blanks.includes(part) ||
    (operatorOf(part) === "not" && !namesIn(part).has("missing")) ||
    (saysBoth && operatorOf(part) === "or");
  const isOfRows = (part: Term): boolean => !startsWith(sharedPath(part, view) ?? [], path);
  return says(reading, /^(?:nobody|none|never|both)$/) || subterms(set).some((part) => isRisky(part) && isOfRows(part));
}

/** "Customers with no orders" are not orders with no customer. */
function seeksImpossibleBlank(reading: JoinedReading): boolean {
  const sought = says(reading, /^(?:missing|blank|null|unknown)$/)
    ? []
    : blankTests(reading.form).flatMap((test) => [...namesIn(test)]);
  return reading.view.columns.some(({ name, profile }) => sought.includes(name) && !profile.hasMissing);
}

/** "The city of the customer with the most orders" is not the city with the most. */
function groupsAwayRows(reading: JoinedReading): boolean {
  const { form, names, leaves, tokens, view } = reading;
  if (!ranksGroups(reading)) return false;
  if ([...view.tallies.keys()].some((name) => names.has(name)))
    return leaves.some(({ source }) => source?.role === "rows");
  const [, key] = subterms(form).flatMap((part) => argumentsOf(part, "group") ?? []);
  const path = sharedPath(key, view);
  if (path === undefined) return false;
  const own = factsIn(key, view).flatMap((fact) => (fact?.path.length === path.length ? [fact] : []));
  const picksRow = own.some(
    ({ identifies, columns: [column] }) => identifies || column.profile.unique || endOf(path).label.includes(column),
  );
  return (
    !picksRow &&
    findNouns(tokens, nounsAt(path)).some(({ to }) =>
      /^(?:with|that|who|which|having|has|have)$/.test(tokens[to]?.word),
    )
  );
}

/** "Books by Irish writers" does not sort the books by their number of writers. */
function countsUnasked(reading: JoinedReading): boolean {
  const { form, view } = reading;
  const counted = subterms(form).flatMap(
    (part) => argumentsOf(argumentsOf(part, "count")?.[0] ?? form, "distinct") ?? [],
  );
  return (
    reading.names.has("count") &&
    !says(reading, COUNTING_WORD) &&
    counted.some((set) => factsIn(set, view).some((fact) => fact?.identifies))
  );
}

/** "The most borrowed book" goes by the loans, and not by whichever number the books happen to have. */
function guessesMeasure(reading: JoinedReading): boolean {
  const { names, leaves, tokens, view } = reading;
  const isUnsaid = ({ name, profile }: ColumnSchema): boolean =>
    profile.role === "measure" && names.has(name) && !leaves.some(({ source }) => source?.constant === name);
  return (
    view.graph.stepsTo(view.table).length > 0 &&
    says(reading, /^(?:most|least|top|best|worst|bottom)$/) &&
    tokens.some(
      ({ word }, at) =>
        !isFunctionWord(word) && /^\p{L}{4}/u.test(word) && !leaves.some(({ start, end }) => start <= at && at < end),
    ) &&
    view.columns.some(isUnsaid)
  );
}

/** What a reading pays, and how far it is distrusted, for each risk that it runs. */
export function joinCharges(reading: JoinedReading): { readonly cost: number; readonly doubt: number }[] {
  const { form, leaves, view } = reading;
  const isSlip = leaves.some(
    ({ source }) => source?.correction !== undefined && isAdded({ name: source.constant ?? "" }),
  );
  return [
    // "How many customers are in Pune" is not about orders, though every order has a customer with a city.
    ...(speaksOfOwnTable(reading) ? [] : [isImplied(reading) ? UNSAID_TABLE : STRAY]),
    ...[ignoresTable, seeksImpossibleBlank, groupsAwayRows, countsUnasked].flatMap((test) =>
      test(reading) ? [STRAY] : [],
    ),
    ...(testsRowsOneByOne(reading) || guessesMeasure(reading) || missesEmptyGroups(form, view) ? [RISKY] : []),
    ...(isSlip ? [JOINED_SLIP] : []),
  ];
}
