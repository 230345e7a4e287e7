import { type Operation, operation, type Query, type QueryOperator } from "@denotate/worlds";
import {
  argsOf,
  gives,
  held,
  isAggregated,
  isNumber,
  mentions,
  operands,
  rewrite,
  type Selection,
  same,
  select,
  selectionOf,
  without,
} from "./shapes.js";

const MIRRORED: Partial<Record<QueryOperator, QueryOperator>> = {
  is: "is",
  isNot: "isNot",
  lt: "gt",
  le: "ge",
  gt: "lt",
  ge: "le",
};
const OPPOSITE: Partial<Record<QueryOperator, QueryOperator>> = { is: "isNot", missing: "present", present: "missing" };

/** Merges the tests of one value that `op` makes: `a = 1 OR a = 2`, or `a != 1 AND a != 2`. */
function mergeChoices(tests: readonly Query[], op: "is" | "isNot"): Query[] {
  const merged: Query[] = [];
  const plain = (test: Query): readonly Query[] | undefined => {
    const args = argsOf(test, op);
    return args && gives(args[1]) !== "query" ? args : undefined;
  };
  for (const test of tests) {
    const args = plain(test);
    const at = args ? merged.findIndex((other) => same(plain(other)?.[0], args[0])) : -1;
    if (args === undefined || at < 0) merged.push(test);
    else {
      const choices = [(merged[at] as Operation).args[1], args[1]].flatMap((said) => operands(said, "either"));
      merged[at] = operation(op, args[0], operation("either", ...choices));
    }
  }
  return merged;
}

/** `100 * part / whole`, however it is bracketed. */
function share({ op, args: [left, right] }: Operation): Query | undefined {
  const hundredOf = (factors?: readonly Query[]): Query | undefined =>
    factors?.some((factor) => isNumber(factor, 100)) ? factors.find((factor) => !isNumber(factor, 100)) : undefined;
  if (op === "multiply") {
    if (isNumber(left, 1) || isNumber(right, 1)) return isNumber(left, 1) ? right : left;
    const ratio = hundredOf([left, right]);
    const test = argsOf(ratio, "fraction");
    const parts = argsOf(ratio, "divide");
    return test ? operation("percent", ...test) : parts && percentOf(parts[0], parts[1]);
  }
  const part = hundredOf(argsOf(left, "multiply"));
  if (part) return percentOf(part, right);
  const test = countedTest(left, right);
  return test && operation("fraction", test);
}

function countedTest(part: Query, whole: Query): Query | undefined {
  const [test] = argsOf(part, "sum") ?? [];
  return test && gives(test) === "test" && argsOf(whole, "count") ? test : undefined;
}

function percentOf(part: Query, whole: Query): Query {
  const test = countedTest(part, whole);
  if (test) return operation("percent", test);
  const [after, before] = argsOf(part, "subtract") ?? [];
  return same(before, whole) ? operation("percentChange", whole, after) : operation("percentOf", part, whole);
}

/** The clause that says what `value = (SELECT MAX(value) ...)` does, if the inner select is of the same rows. */
function superlative(test: Query, others: readonly Operation[]): Query | undefined {
  const [value, bound] = argsOf(test, "is") ?? [];
  if (bound?.kind !== "operation") return undefined;
  const ofGroups = selectionOf(argsOf(bound, "max", "min")?.[0]);
  const inner = ofGroups ?? selectionOf(bound);
  if (inner === undefined) return undefined;
  const sorted = inner.clauses.find((clause) => same(argsOf(clause, "most", "least")?.[0], value));
  const extreme = ofGroups ? bound : inner.values[0];
  const isOfValue = same(ofGroups || sorted ? inner.values[0] : argsOf(extreme, "max", "min")?.[0], value);
  const rows = (clauses: readonly Operation[]): string[] =>
    clauses
      .filter(({ op }) => op === "where" || op === "group" || op === "having")
      .map((clause) => JSON.stringify(clause))
      .sort();
  if (!isOfValue || !same(rows(inner.clauses), rows(others))) return undefined;
  return sorted ?? operation(argsOf(extreme, "max") ? "most" : "least", value);
}

/** Whether a count is above zero, or is zero, as whether some row passes. */
function existence(selection: Selection): Query | undefined {
  const [value, ...more] = selection.values;
  const [counted, bound] = argsOf(value, "gt", "is") ?? [];
  const [rows] = argsOf(counted, "count") ?? [];
  const tests = held(selection, "where");
  if (rows?.kind !== "table" || !isNumber(bound, 0) || more.length > 0 || tests.length === 0) return undefined;
  const some = select([operation("some", operation("and", ...tests))], without(selection, "where"));
  return argsOf(value, "gt") ? some : operation("not", some);
}

const STEPS: readonly ((selection: Selection) => Query | undefined)[] = [
  function dropGuards(selection) {
    const guarded = [
      ...held(selection, "group", "up", "down", "most", "least"),
      ...selection.values.filter(isAggregated).filter((value) => !argsOf(value, "count", "percent", "fraction")),
    ];
    const isGuard = (clause: Query): boolean => {
      const [value] = argsOf(argsOf(clause, "where")?.[0], "present") ?? [];
      return value !== undefined && guarded.some((other) => mentions(other, value));
    };
    return select(
      selection.values,
      selection.clauses.filter((clause) => !isGuard(clause)),
    );
  },
  function mergeExclusions(selection) {
    const tests = mergeChoices(held(selection, "where"), "isNot").map((test) => operation("where", test));
    return select(selection.values, [...without(selection, "where"), ...tests]);
  },
  function firstInOrder(selection) {
    const [order, ...more] = selection.clauses.filter(({ op }) => op === "up" || op === "down");
    if (order === undefined || more.length > 0 || !isNumber(held(selection, "take")[0], 1)) return undefined;
    const best = operation(order.op === "down" ? "most" : "least", ...order.args);
    return select(selection.values, [...without(selection, "up", "down", "take"), best]);
  },
  function equalToExtreme(selection) {
    const { values, clauses } = selection;
    if (held(selection, "most", "least").length > 0) return undefined;
    for (const clause of clauses) {
      // With groups, a superlative is of the groups.
      if (clause.op !== (held(selection, "group").length > 0 ? "having" : "where")) continue;
      const others = clauses.filter((other) => other !== clause);
      const best = superlative(clause.args[0], others);
      if (best) return select(values, [...others, best]);
    }
    return undefined;
  },
  existence,
  function rowOfExtreme({ values, clauses }) {
    // In SQLite, the columns beside a lone MIN or MAX are those of its row.
    const [extreme, ...more] = values.filter(isAggregated);
    const [value] = argsOf(extreme, "min", "max") ?? [];
    if (!value || more.length > 0 || values.length === 1 || clauses.some(({ op }) => op !== "where")) return undefined;
    const shown = values.map((other) => (other === extreme ? value : other));
    return select(shown, [...clauses, operation(argsOf(extreme, "max") ? "most" : "least", value)]);
  },
  function selectedTest({ values: [test, ...more], clauses }) {
    if (test.kind !== "operation" || gives(test) !== "test" || more.length > 0) return undefined;
    const rows = clauses.filter(({ op }) => op !== "distinct");
    if (!isAggregated(test)) return select([operation("some", test)], rows);
    return operation(test.op, ...test.args.map((arg) => (isAggregated(arg) ? select([arg], rows) : arg)));
  },
  function ofSelects({ values: [value, ...more], clauses }) {
    const { op, args } = value as Operation;
    const isMixed = gives(value) !== "aggregate" && args?.some((arg) => gives(arg) === "query");
    if (!isMixed || more.length > 0 || !args.every((arg) => gives(arg) === "query" || isAggregated(arg))) return;
    return operation(op, ...args.map((arg) => (gives(arg) === "query" ? arg : select([arg], clauses))));
  },
];

/** Where only the set of a query's rows counts, `distinct` says nothing. */
function asSet(query: Query): Query {
  const selection = selectionOf(query);
  const isIdle = selection?.clauses.some(({ op }) => op === "distinct") && held(selection, "take").length === 0;
  return selection && isIdle ? select(selection.values, without(selection, "distinct")) : query;
}

function shorten(part: Query): Query | undefined {
  if (part.kind !== "operation") return undefined;
  const [first, second] = part.args;
  switch (part.op) {
    case "select":
      return STEPS.reduce((query: Query, step) => {
        const selection = selectionOf(query);
        return (selection && step(selection)) ?? query;
      }, part);
    case "or":
      return operation("or", ...mergeChoices(operands(part, "or"), "is"));
    case "and":
      return operation("and", ...operands(part, "and"));
    case "not":
      return first.kind === "operation" && OPPOSITE[first.op]
        ? operation(OPPOSITE[first.op] as QueryOperator, ...first.args)
        : undefined;
    case "union":
    case "intersect":
    case "except":
      return operation(part.op, asSet(first), asSet(second));
    case "mean":
      return gives(first) === "test" ? operation("fraction", first) : undefined;
    case "multiply":
    case "divide":
      return share(part);
    default: {
      const mirrored = MIRRORED[part.op];
      if (mirrored === undefined) return undefined;
      if (first.kind === "number" || first.kind === "text") return operation(mirrored, second, first);
      if (asSet(second) !== second) return operation(part.op, first, asSet(second));
      const inner = selectionOf(first);
      const isCounted = inner?.values.length === 1 && isNumber(second, 0) && argsOf(part, "gt", "is");
      return isCounted ? existence({ ...inner, values: [operation(part.op, inner.values[0], second)] }) : undefined;
    }
  }
}

/** Says in one operator what SQL needs a phrase for. */
export function shortenIdioms(query: Query): Query {
  return rewrite(query, shorten);
}
