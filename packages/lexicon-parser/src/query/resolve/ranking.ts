import { call, lambda, numberLiteral, shift, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field, Manner, Rank } from "../sketch.js";
import { wantsHigh } from "./bind-conditions.js";
import { picksOneRow } from "./conditions.js";
import { asRowField } from "./contrasts.js";
import { type Frame, isAggregate, ROW_COUNT, sameField } from "./frame.js";
import { filtered, isFilled, item, mapped } from "./operands.js";
import { assumeRowOrder } from "./row-order.js";
import type { Scope } from "./scope.js";

/** What to rank or sort by, and which end comes first. */
export interface Ordering {
  readonly field: Field;
  readonly high: boolean;
  readonly manner: Manner;
  /** The question brought the field in with "by", so its values are worth showing. */
  readonly stated: boolean;
}

export function sortedBy(items: Term, value: Term, high: boolean): Term {
  return call(high ? "sortDown" : "sort", items, lambda(value));
}

/** The best items with their ties, the best few, or those in a given place. */
export function selectBest(items: Term, value: Term, high: boolean, { limit, place }: Frame, mayLack = true): Term {
  if (place !== undefined) {
    const values = sortedBy(call("distinct", mapped(shift(items, 1), value)), item(), high);
    return filtered(items, [
      call("member", value, call("take", call("drop", values, numberLiteral(place - 1)), numberLiteral(1))),
    ]);
  }
  if (limit === undefined || limit === 1) return call(high ? "argmax" : "argmin", items, lambda(value));
  return call(
    "take",
    sortedBy(mayLack ? filtered(items, [isFilled(value)]) : items, value, high),
    numberLiteral(limit),
  );
}

function isThing(field: Field, scope: Scope): boolean {
  const role = scope.columnOf(field)?.profile.role;
  return (
    field[0] === "rows" ||
    field[0] === "period" ||
    (field[0] === "such" && role === undefined) ||
    (role !== undefined && role !== "measure" && (role !== "time" || field[0] === "different"))
  );
}

/** The field that a ranking goes by. "Most invoices" counts them, and a bare "most" looks to the rest of the question. */
function rankedField([, manner, , field]: Rank, scope: Scope): { field: Field; stated: boolean } {
  const { frame, resolution } = scope;
  const counts = manner === "most" || manner === "more";
  if (field[0] === "position" && field[1] === "assumed") assumeRowOrder(scope);
  if (field[0] !== "implied" || field[1] !== "measure") {
    const bound = asRowField(scope.bind(field), scope);
    // "The best month" is not the latest one.
    if (manner === "top" && (bound[0] === "period" || scope.columnOf(bound)?.profile.role === "time"))
      resolution.reject();
    // "Most played" is about a count of plays, and not the date last played.
    if (counts && scope.columnOf(bound)?.data.kind === "date") resolution.charge(1.2);
    if (!isThing(bound, scope)) return { field: bound, stated: false };
    if (counts) return { field: ["number", bound], stated: false };
    // "the highest grade" and "the latest year" go by the value, but "the largest city" does not.
    const column = scope.columnOf(bound);
    if (
      bound[0] !== "period" &&
      (column === undefined || column.data.kind === "text" || column.profile.role === "flag")
    )
      resolution.reject();
    if (column?.profile.role === "identifier") resolution.charge(manner === "top" ? 3 : 1.2);
    return { field: bound, stated: false };
  }
  const by = frame.by.find((one) => !isThing(one, scope) || one[0] === "rows" || one[0] === "such");
  if (by !== undefined) {
    frame.by = frame.by.filter((one) => one !== by);
    const bound = scope.bind(by);
    return { field: isThing(bound, scope) ? ["number", bound] : bound, stated: true };
  }
  const named = scope.namedMeasure(true);
  // "The rating of the biggest order" does not go by the rating.
  const [first] = frame.fields;
  if (
    frame.marks.has("single") &&
    manner === "extreme" &&
    named !== undefined &&
    first?.field === named &&
    !first.afterRank
  )
    resolution.charge(0.7);
  if (named !== undefined) return { field: scope.bind(named), stated: false };
  const tally: Field = ROW_COUNT;
  if (manner === "extreme" || manner === "comparative" || frame.statistic !== undefined)
    return { field: scope.implied("measure"), stated: false };
  const onlyRows = frame.fields.length === 1 && frame.fields[0].field[0] === "rows" && frame.conditions.length === 0;
  // "The main cause" is the commonest.
  if (frame.fields.some((one) => /^(?:cause|reason)$/.test(scope.columnOf(one.field)?.profile.head ?? "")))
    return { field: tally, stated: false };
  const goesByCount = counts && !onlyRows ? resolution.decide(0.5, 0.8) : resolution.decide(1.6, 0);
  return { field: goesByCount ? tally : scope.implied("measure"), stated: manner === "top" };
}

export function readRanking(scope: Scope): Ordering | undefined {
  const { rank } = scope.frame;
  if (rank === undefined) return undefined;
  const { field, stated } = rankedField(rank, scope);
  // "The 5 strongest gusts and their dates" asks for the gusts too.
  return {
    field,
    stated:
      stated ||
      (scope.frame.limit === undefined ? scope.frame.fields.slice(0, 1) : scope.frame.fields).some(
        ({ announced, afterRank }) => announced && afterRank,
      ),
    manner: rank[1],
    high: wantsHigh(rank[2], field, scope),
  };
}

/** What a sort goes by when only its direction is given. */
function sortFieldFor(
  order: Rank | undefined,
  shown: readonly Field[],
  ranking: Ordering | undefined,
  scope: Scope,
): Field {
  const field = order?.[3] ?? ["implied", "any"];
  // "The 3 largest lengths, biggest first" is about length, whatever else "biggest" could measure.
  if (ranking !== undefined && field[0] !== "implied" && !sameField(field, ranking.field)) scope.resolution.charge(1.5);
  if (field[0] === "column" && shown.some((one) => scope.isMeasure(one)) && !shown.some((one) => sameField(one, field)))
    scope.resolution.charge(0.8);
  if (field[0] !== "implied" || field[1] === "date") return scope.bind(field);
  const isValue = (one: Field): boolean => isAggregate(one) || scope.isMeasure(one);
  const alphabetical = field[1] === "text";
  const found = alphabetical
    ? shown.find((one) => !isValue(one))
    : (ranking?.field ?? scope.hinted(isValue) ?? shown.find(isValue) ?? (field[1] === "any" ? shown[0] : undefined));
  return found === undefined ? scope.implied("measure") : scope.bind(found);
}

/** The sorts that a question asks for, most significant first. `shown` is what it asks to see. */
export function readSorts(shown: readonly Field[], ranking: Ordering | undefined, scope: Scope): Ordering[] {
  const { frame, resolution } = scope;
  const named = frame.sorted.filter((field) => field[0] !== "implied" || field[1] === "date");
  const asked = frame.sorted.length > 0 || frame.orders.length > 0 || frame.marks.has("ranked");
  const keys = [...named, ...frame.by].map((field) => scope.bind(field));
  if (!asked && keys.length === 0) return [];
  const hasOwn = (rank: Rank | undefined): boolean => rank !== undefined && rank[3][0] !== "implied";
  // One winner needs no sorting, so "the most expensive by total" is ranked by the total.
  const rivalsRanking = ranking !== undefined && frame.by.some((field) => !sameField(field, ranking.field));
  if (rivalsRanking && frame.sorted.length === 0 && !frame.marks.has("ranked")) resolution.charge(1.5, 0.4);
  // One row needs none at all: "put a hold on order 17" is no sort.
  if (scope.filters.some(picksOneRow)) resolution.charge(1, GUESS);
  // Nothing says what to sort by, or which way.
  if (keys.length + frame.orders.length === 0) resolution.charge(0.8, 0.3);
  // "From longest to shortest average stay" names its field at the far end.
  if (keys.length === 0)
    keys.push(sortFieldFor(hasOwn(frame.toward) ? frame.toward : frame.orders[0], shown, ranking, scope));

  // Words such as "ascending" and "alphabetical" may repeat one direction, but not give more than there are keys.
  const orders = frame.orders.filter((order, i) => keys.length > 1 || i === 0 || order[2] !== frame.orders[0][2]);
  if (orders.length > keys.length) resolution.reject();
  return keys.map((key, i) => {
    const order = orders[i] ?? (keys.length > 1 && orders.length === 1 ? undefined : orders[0]);
    const field: Field =
      key[0] === "such" || (key[0] === "rows" && !shown.some(([kind]) => kind === "rows")) ? ["number", key] : key;
    // Only a quantity runs "from longest to shortest".
    if (frame.toward !== undefined && scope.columnOf(field)?.data.kind === "text") resolution.reject();
    for (const end of [order, frame.toward]) {
      // "by salary, oldest first" is not one sort.
      const own = hasOwn(end) && i === 0 ? scope.bind((end as Rank)[3]) : undefined;
      if (own?.[0] === "column" && !sameField(own, field[0] === "aggregate" ? field[2] : field))
        resolution.charge(2.5, 0.5);
    }
    const descendsByDefault =
      (frame.sorted.length === 0 || (frame.limit !== undefined && named.length === 0)) &&
      (isAggregate(field) || scope.isMeasure(field));
    const unstated =
      ranking !== undefined && sameField(field, ranking.field)
        ? ranking.high
        : descendsByDefault && wantsHigh("top", field, scope);
    // "The most damaging, worst first" runs the way that it ranks.
    const isVague = order === undefined || (order[2] === "worst" && field === ranking?.field);
    const high = isVague ? unstated : wantsHigh(order[2], field, scope);
    return { field, high, manner: "top", stated: frame.sorted.length === 0 };
  });
}
