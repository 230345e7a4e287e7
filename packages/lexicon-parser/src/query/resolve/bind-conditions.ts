import type { Comparison, Condition, Direction, Field, Test, Value } from "../sketch.js";
import { isAggregate, listed, ROW_COUNT, ROWS } from "./frame.js";
import { suitabilityFor, suitabilityForValue } from "./implied.js";
import { columnField, type Scope } from "./scope.js";

type SimpleTest = Exclude<Test, readonly ["fails" | "anyOf" | "allOf", ...unknown[]]>;

/** A condition with every column known, and one simple test at each leaf. */
export type BoundCondition =
  | readonly ["is", Field, SimpleTest]
  | Extract<Condition, readonly ["sameAs" | "placed", ...unknown[]]>
  | readonly ["unless" | "never", BoundCondition]
  | readonly ["either" | "both", BoundCondition, BoundCondition];

export const MIRRORED: Readonly<Record<Comparison, Comparison>> = { eq: "eq", lt: "gt", le: "ge", gt: "lt", ge: "le" };

const LOW_IS_GOOD =
  /^(?:price|cost|fare|fee|time|duration|pace|delay|error|unemployment|loss|damage|death|casualty|fatality|injury|violation|complaint|absence|pollution|emission|mortality|crime|debt|expense|wait|latency|churn|defect|deficit|downtime|accident|crash|speeding|poverty)$/;

const HIGH_IS_GOOD =
  /^(?:rating|score|grade|point|goal|win|sale|margin|yield|satisfaction|csat|review|mpg|attendance|unit|sold|efficiency|accuracy|star|speed|gpa|ctr|roi|exam|strength|quality|performance|conversion|return|profit|revenue|uptime|turnout|attain|condition)/;

/** Whether a ranking wants high values of the field. */
export function wantsHigh(direction: Direction, field: Field, scope: Scope): boolean {
  if (direction === "high" || direction === "low") return direction === "high";
  const { head, words, money, additive } = scope.columnOf(field[0] === "aggregate" ? field[2] : field)?.profile ?? {
    head: "",
    words: [],
  };
  const lowIsGood =
    /^(?:rank|position|place)/.test(head) ||
    ((LOW_IS_GOOD.test(head) || (head === "rate" && words.some((word) => LOW_IS_GOOD.test(word)))) &&
      (direction === "best" || direction === "worst"));
  // Whether more scrap, or more wind, is worse is not for a grammar to know.
  const isJudged = direction === "worst" || (direction === "best" && !additive && field[1] !== "sum");
  const isKnown =
    lowIsGood || (head === "" && field[0] !== "number") || words.some((word) => HIGH_IS_GOOD.test(word)) || money;
  if (isJudged && !isKnown) return scope.resolution.decide(0, 0.1);
  return (direction === "best" || direction === "top") !== lowIsGood;
}

function valuesIn(test: Test): Value[] {
  if (test[0] === "fails" || test[0] === "anyOf" || test[0] === "allOf")
    return (test.slice(1) as Test[]).flatMap(valuesIn);
  return test[0] === "within" ? [test[1], test[2]] : test[0] === "compare" || test[0] === "matches" ? [test[2]] : [];
}

/** "Feb 10 to Feb 16, 2019" and "3 to 5 kg" give the year and the unit once for all the values. */
function sharing(values: readonly Value[], isRange: boolean): (value: Value) => Value {
  const [, year = 0, , lastMonth = 0] = (values.findLast((one) => one[0] === "calendar" && one[1] > 0) ??
    []) as number[];
  const unit = values.findLast((value) => value[0] === "amount" && value[2] !== "")?.[2] as string | undefined;
  return (value) => {
    if (value[0] === "calendar" && value[1] === 0) {
      // "November to February 2024" starts in the year before.
      const isEarlier = isRange && value === values[0] && lastMonth > 0 && value[3] > lastMonth;
      return ["calendar", isEarlier ? year - 1 : year, value[2], value[3], value[4]];
    }
    return value[0] === "amount" && value[2] === "" ? ["amount", value[1], unit ?? ""] : value;
  };
}

function spread(field: Field, test: Test, share: (value: Value) => Value): BoundCondition {
  switch (test[0]) {
    case "fails":
      return ["unless", spread(field, test[1], share)];
    case "anyOf":
    case "allOf":
      return [test[0] === "anyOf" ? "either" : "both", spread(field, test[1], share), spread(field, test[2], share)];
    case "within":
      return ["is", field, ["within", share(test[1]), share(test[2])]];
    case "compare":
      return ["is", field, ["compare", test[1], share(test[2])]];
    default:
      return ["is", field, test];
  }
}

function firstTest(test: Test): SimpleTest {
  return test[0] === "fails" || test[0] === "anyOf" || test[0] === "allOf" ? firstTest(test[1]) : test;
}

/** The field that a bare test is about. */
function impliedBy(test: SimpleTest, values: readonly Value[], scope: Scope): Field {
  const { resolution } = scope;
  const { columns, label } = resolution.table;
  if (test[0] === "weekend") return scope.suited(suitabilityFor("date", columns));
  if (test[0] === "matches") {
    const hint = scope.hinted((field) => scope.columnOf(field)?.data.kind === "text");
    const prose = columns.filter(({ profile }) => profile.role === "prose" && test[1] === "textContains");
    return (
      hint ??
      columnField(resolution.choose([...prose, ...label.slice(0, 1)].map((column, i) => [column, 0.5 + 0.3 * i])))
    );
  }
  const value = values.findLast((one) => one[0] === "amount" && one[2] !== "") ?? values[0];
  if (value === undefined) return scope.implied("any");
  if (value[0] === "cells") return ["column", value[1]];
  if (value[0] === "nested") {
    const own = scope.measureIn(value);
    return (
      (own ? scope.hinted((field) => scope.isMeasure(field) || field[0] === "aggregate") : scope.namedMeasure(true)) ??
      own ??
      scope.suited(
        suitabilityFor(columns.some(({ profile }) => profile.role === "measure") ? "measure" : "date", columns),
      )
    );
  }
  if (value[0] === "amount" && value[2] === "times") return ROW_COUNT;
  const equality = test[0] === "compare" && test[1] === "eq";
  const suitability = suitabilityForValue(value, equality, columns);
  const isYear = columns.some((column) => column.profile.role === "time" && suitability(column) !== undefined);
  if (value[0] !== "amount" || value[2] !== "" || equality) return scope.suited(suitability);
  if (isYear) return scope.suited((column) => (column.profile.role === "time" ? suitability(column) : undefined));
  // "the average salary of people over 30" is about age.
  const age = columns.find(({ profile }) => profile.head === "age" && profile.role === "measure" && value[1] <= 110);
  return age === undefined
    ? (scope.namedMeasure(false) ?? scope.suited(suitability))
    : columnField(resolution.choose([[age, 0.3]]));
}

function bindTest(field: Field, test: Test, counting: boolean, scope: Scope): BoundCondition {
  const { resolution } = scope;
  const values = valuesIn(test);
  const first = firstTest(test);
  const numeric =
    values.length > 0 && values.every((value) => value[0] === "amount" && (value[2] === "" || value[2] === "times"));
  const share = sharing(values, first[0] === "within");
  if (field[0] === "implied" && field[1] === "any") return spread(impliedBy(first, values, scope), test, share);
  if (field[0] === "fullName") {
    const [given, family] = [field[1], field[2]].map((part) => bindTest(part, test, counting, scope));
    return first[0] !== "matches"
      ? resolution.reject()
      : first[1] === "textContains"
        ? ["either", given, family]
        : first[1] === "startsWith"
          ? given
          : family;
  }
  if (field[0] === "pair") {
    if (first[0] === "compare" && first[1] === "eq") resolution.reject();
    resolution.charge(1.5);
    return listed(field)
      .map((one) => bindTest(one, test, counting, scope))
      .reduce((a, b) => ["both", a, b]);
  }

  const bound = scope.bind(field);
  // A total or an average is hardly ever asked to equal a number.
  if (bound[0] === "aggregate" && first[0] === "compare" && first[1] === "eq") resolution.charge(1.5, 0.4);
  const column = scope.columnOf(bound);
  const isRows = bound[0] === "rows" || (bound[0] === "such" && bound[1][0] === "rows");
  const equality = first[0] === "compare" && first[1] === "eq";
  if (counting && numeric && !isAggregate(bound) && !scope.isMeasure(bound)) {
    const coded =
      column?.data.kind === "number" && (column.profile.role === "category" || column.profile.role === "time");
    // "2019 sales" and "4 cylinders" count nothing.
    // "Teams with one member" does.
    const ofSubject = isRows && scope.frame.rank === undefined && scope.frame.fields[0]?.field[0] === "column";
    if (equality) resolution.charge(coded ? 0.3 : (values[0][1] as number) >= 1000 ? 4 : ofSubject ? 0.6 : 1.4);
    // No group has more kinds than the whole column does, so "over 30 medals" counts rows.
    const beyondKinds =
      column?.data.kind === "text" && (values[0][1] as number) > column.data.dictionary.length && bound[0] === "column";
    if (beyondKinds) return spread(["number", ["such", ROWS, ["is", bound, ["filled"]]]], test, share);
    if (!coded || bound[0] === "different") return spread(["number", bound], test, share);
  }
  if (!isRows) return spread(bound, test, share);
  if (counting || !numeric || !equality || bound[0] !== "rows") resolution.reject();
  // "invoice 17"
  const key = resolution.table.columns.find(({ profile }) => profile.role === "identifier" && profile.unique);
  return spread(columnField(key ?? resolution.reject()), test, share);
}

export function bindCondition(condition: Condition, scope: Scope): BoundCondition {
  switch (condition[0]) {
    case "is":
    case "counts":
      return bindTest(condition[1], condition[2], condition[0] === "counts", scope);
    case "beyond": {
      const [, comparison, [, , direction, measure], value] = condition;
      const named = measure[0] !== "implied" || measure[1] !== "measure";
      const field = named
        ? scope.bind(measure)
        : (scope.namedMeasure(true) ??
          (value[0] === "nested" ? (scope.measureIn(value) ?? scope.implied("measure")) : scope.resolution.reject()));
      const column = scope.columnOf(field);
      const counted =
        field[0] === "rows" ||
        field[0] === "such" ||
        column?.data.kind === "text" ||
        column?.profile.role === "identifier";
      if (counted && !scope.isMeasure(field) && condition[2][1] !== "more") scope.resolution.reject();
      const test: SimpleTest = [
        "compare",
        wantsHigh(direction, field, scope) ? comparison : MIRRORED[comparison],
        value,
      ];
      return ["is", counted && !scope.isMeasure(field) ? ["number", field] : field, test];
    }
    case "sameAs":
      return ["sameAs", scope.bind(condition[1]), condition[2]];
    case "placed":
      return condition;
    case "unless":
    case "never":
      return [condition[0], bindCondition(condition[1], scope)];
    default:
      return [condition[0], bindCondition(condition[1], scope), bindCondition(condition[2], scope)];
  }
}

/** The parts of a conjunction. */
export function conjuncts(condition: BoundCondition): BoundCondition[] {
  return condition[0] === "both" ? [...conjuncts(condition[1]), ...conjuncts(condition[2])] : [condition];
}

/** Whether a condition tests a whole set of rows, as "at least 3 invoices" does. */
export function testsAggregate(condition: BoundCondition): boolean {
  if (condition[0] === "is" || condition[0] === "sameAs") return isAggregate(condition[1]);
  if (condition[0] === "placed") return false;
  return (condition.slice(1) as BoundCondition[]).some(testsAggregate);
}
