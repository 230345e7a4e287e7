import { wordSet } from "@denotate/english/internal";
import { call, lambda, type Term } from "@denotate/logic";
import type { ColumnSchema } from "@denotate/worlds";
import { GUESS } from "../linking/proposal.js";
import type { Field, Statistic } from "../sketch.js";
import { picksOneRow, rowFilters, termsOf } from "./conditions.js";
import { contrastOperand, shareOperand } from "./contrasts.js";
import { columnsIn, isAggregate, ROWS } from "./frame.js";
import { GOODS } from "./implied.js";
import { columnOperand, computed, filtered, mapped, type Operand, rowOperand, tupleOf } from "./operands.js";
import { columnField, type Scope } from "./scope.js";

const EVENTS = wordSet(
  "medal award outcome result violation offense incident complaint error defect injury win event action",
);

/** The column that says how many things each row stands for, if there is one. */
function quantityColumn(scope: Scope): ColumnSchema | undefined {
  return scope.resolution.table.columns.find(
    ({ profile: { role, additive, words } }) =>
      role === "measure" &&
      additive &&
      /^(?:(?:\w+ )?quantity(?: \w+)?|unit(?: sold)?|count|frequency|freq|number)$/.test(words.join(" ")),
  );
}

const PRICES_ADDED = "This adds up the price of one unit, and ignores how many units each row has.";

/** Beside a quantity, a sum of unit prices is not what the rows cost. */
function isPriceOfOne({ additive, column }: Operand, scope: Scope): boolean {
  const isEach = column?.profile.money && column.profile.words.some((word) => word === "unit" || word === "each");
  return !additive && isEach === true && quantityColumn(scope) !== undefined;
}

/** "How many rifles" adds up a quantity column, where "how many rifle orders" counts rows. */
export function countsQuantity(field: Field, scope: Scope): ColumnSchema | undefined {
  const quantity = quantityColumn(scope);
  if (
    quantity !== undefined &&
    field[0] === "such" &&
    rowFilters([field[2]], scope).some(({ identifies }) => identifies)
  )
    return quantity;
  if (quantity === undefined || scope.frame.fields.some((mentioned) => mentioned.field[0] === "rows")) return undefined;
  const unnamed = field[0] === "such" && field[1][0] === "rows" && field[1][1] === "unnamed";
  const [column] = [...columnsIn(field)].map((name) => scope.resolution.column(name));
  const isTally = !/quantity|unit/.test(quantity.profile.words.join());
  const isGoods =
    column !== undefined &&
    (GOODS.has(column.profile.head) || scope.resolution.table.label.includes(column)) &&
    column.profile.role !== "identifier";
  const cost =
    unnamed && (isGoods || isTally)
      ? 1.3
      : field[0] === "column" && isGoods
        ? column.profile.head === "item"
          ? 1.1
          : -1.3
        : undefined;
  return cost === undefined
    ? undefined
    : scope.resolution.choose([
        [quantity, Math.max(-cost, 0)],
        [undefined, Math.max(cost, 0)],
      ]);
}

function countOperand(field: Field, set: Term, scope: Scope): Operand {
  if (field[0] === "different" && field[1][0] === "such")
    return countOperand(["such", ["different", field[1][1]], field[1][2]], set, scope);
  const quantity = countsQuantity(field, scope);
  if (field[0] === "such") {
    const filters = rowFilters([field[2]], scope);
    const some = filtered(set, termsOf(filters));
    // One named row is nothing to count.
    if (quantity === undefined && filters.some(picksOneRow)) scope.resolution.charge(0.5, GUESS);
    // "Gold medals" are rows, not kinds of medal.
    if (field[1][0] === "column" && columnsIn(field[2]).has(field[1][1])) return computed(call("count", some), true);
    return quantity === undefined
      ? countOperand(field[1], some, scope)
      : statisticOperand("sum", columnField(quantity), some, scope);
  }
  if (quantity !== undefined) return statisticOperand("sum", columnField(quantity), set, scope);
  if (field[0] === "rows" || (field[0] === "different" && field[1][0] === "rows")) {
    const { label } = scope.resolution.table;
    // Rows all differ, so "different restaurants" are not the rows of a table of inspections.
    if (field[0] === "different" && field[1][1] === "others") scope.resolution.charge(1, GUESS);
    const repeats = field[0] === "different" && label.length > 0 && !label[0].profile.unique;
    return computed(
      call(
        "count",
        repeats ? call("distinct", mapped(set, tupleOf(label.map((column) => columnOperand(column).term)))) : set,
      ),
      true,
    );
  }
  const { term, role, column } = rowOperand(field, scope.resolution);
  // "How many smokers" counts the rows that say yes.
  if (role === "flag" && field[0] !== "different")
    return countOperand(["such", ROWS, ["is", field, ["present"]]], set, scope);
  if (column?.profile.unique && !column.profile.hasMissing) return computed(call("count", set), true);
  if (role === "measure" && field[0] !== "different") scope.resolution.charge(0.5, GUESS);
  // "Medals" are rows, each of some kind, where "species" are the kinds themselves.
  const mayBeRows =
    field[0] === "column" &&
    column?.profile.few &&
    EVENTS.has(column.profile.head) &&
    column.profile.words.length === 1;
  const repeats =
    field[0] !== "different" &&
    (role === "prose" ||
      (role === "time" && /(?:ed|built)$/.test(column?.profile.words.at(-1) ?? "")) ||
      (mayBeRows && scope.resolution.decide(0, 0.6)));
  return computed(call("count", repeats ? mapped(set, term) : call("distinct", mapped(set, term))), true);
}

function statisticOperand(statistic: Statistic, field: Field, set: Term, scope: Scope): Operand {
  const { resolution } = scope;
  if (field[0] === "such")
    return statisticOperand(statistic, field[1], filtered(set, termsOf(rowFilters([field[2]], scope))), scope);
  if (field[0] === "contrast") return contrastOperand(field, set, scope, statistic);
  if (field[0] === "rows" && statistic !== "sum") {
    // "The average bill", in a table of bills.
    resolution.charge(0.3);
    return statisticOperand(statistic, scope.implied("measure"), set, scope);
  }
  const isExtreme = statistic === "min" || statistic === "max";
  const operand = field[0] === "rows" ? undefined : rowOperand(field, resolution);
  if (statistic === "sum" && (operand === undefined || operand.kind === "text" || operand.role === "identifier")) {
    // "total orders"
    resolution.charge(operand === undefined ? 0.55 : 1.05, 0.15);
    return countOperand(field, set, scope);
  }
  if (operand === undefined || operand.kind === "truth" || !(isExtreme || operand.kind === "number"))
    return resolution.reject();
  if (operand.kind === "text") resolution.charge(2.5, 0.4);
  else if (operand.role === "identifier") resolution.charge(isExtreme ? 0.8 : 2, isExtreme ? 0 : 0.7);
  else if (statistic === "sum" && isPriceOfOne(operand, scope)) {
    resolution.charge(0.3, GUESS, PRICES_ADDED);
    resolution.misleads = true;
  } else if (statistic === "sum" && !operand.additive) resolution.charge(0.3);
  // `Min age` says nothing of the max age, and one row has no statistics.
  const opposed = statistic === "max" ? "minimum" : statistic === "min" ? "maximum" : "";
  const aboutOne = scope.filters.some(picksOneRow);
  if (aboutOne) resolution.charge(0.3, operand.column?.profile.words.includes(opposed) ? GUESS : 0);
  if (field[0] === "different" && !isExtreme) resolution.reject();
  return {
    ...operand,
    term: call(statistic, set, lambda(operand.term)),
    role: operand.role === "time" ? "time" : "measure",
  };
}

/** An aggregate field's value over a set of rows. */
export function aggregateOperand(field: Field, set: Term, scope: Scope): Operand {
  switch (field[0]) {
    case "number":
      return countOperand(field[1], set, scope);
    case "aggregate":
      return statisticOperand(field[1], field[2], set, scope);
    case "share":
      return shareOperand(field, set, scope);
    case "contrast":
    case "excess":
      return contrastOperand(field, set, scope);
    default:
      return scope.resolution.reject();
  }
}

/** How to sum up a field over many rows when the question does not say: count things, add what adds up, average the rest. */
export function defaultAggregate(field: Field, scope: Scope): Field {
  if (isAggregate(field)) return field;
  const { statistic } = scope.frame;
  if (!scope.isMeasure(field)) return ["number", field];
  if (statistic !== undefined) return ["aggregate", statistic, field];
  const { additive, column } = rowOperand(field[0] === "such" ? field[1] : field, scope.resolution);
  if (additive) return ["aggregate", "sum", field];
  // Salaries and prices may be wanted as a total or as an average.
  // So may weights and durations, once the question is how much.
  const head = column?.profile.head ?? "";
  const asksAmount = scope.frame.fields.some(
    ({ how, field: one }) => how === "ask" || (one[0] === "excess" && one[2][1] === "more"),
  );
  // "The most weight" is a total, where "the highest weight" is not.
  const { rank } = scope.frame;
  const isBulk = /^(?:weight|mass|duration|runtime|delay)$/.test(head);
  if (isBulk && (rank?.[1] === "most" || rank?.[1] === "more")) return ["aggregate", "sum", field];
  const eitherWay = /^(?:salary|wage|pay)$/.test(head) || (asksAmount && isBulk);
  return [
    "aggregate",
    scope.resolution.choose<Statistic>(
      eitherWay
        ? [
            ["mean", 0.3],
            ["sum", asksAmount ? 0.45 : 0.7],
          ]
        : [["mean", 0.3]],
    ),
    field,
  ];
}
