import { type Operation, operation, type Query, type QueryOperator, type TableWorld } from "@denotate/worlds";
import { argsOf, held, isNumber, rewrite, same, select, selectionOf, text, without } from "./sql/shapes.js";
import { POSITION, pickingTest } from "./squall.js";

type Change = (part: Query) => Query | undefined;

const unwrap =
  (...ops: QueryOperator[]): Change =>
  (part) =>
    argsOf(part, ...ops)?.[0];
const swap =
  (from: QueryOperator, to: QueryOperator): Change =>
  (part) => {
    const args = argsOf(part, from);
    return args && operation(to, ...args);
  };
const onSelect =
  (change: (selection: NonNullable<ReturnType<typeof selectionOf>>) => Query | undefined): Change =>
  (part) => {
    const selection = selectionOf(part);
    return selection && change(selection);
  };

/** "The one after X" by a column's values, as the row beside X's. The question says on which side. */
function besideInTable(question: string): Change {
  const isNext = /\b(next|after|below|under|follow\w*|behind|succe\w+)\b/i.test(question);
  const isPrevious = /\b(previous\w*|before|above|prior|preced\w+|ahead)\b/i.test(question);
  return onSelect((selection) => {
    const [test, ...more] = held(selection, "where");
    const [value, bound] = argsOf(test, "is", "gt", "lt") ?? [];
    if (more.length > 0 || value === undefined || (!isNext && !isPrevious)) return undefined;
    const [from, step] = argsOf(bound, "add", "subtract") ?? [];
    const isNearest = same(held(selection, argsOf(test, "gt") ? "least" : "most"), [value]);
    const anchor = argsOf(test, "is") ? isNumber(step, 1) && from : isNearest && bound;
    const picks = anchor && (anchor.kind === "operation" ? pickingTest(anchor, value) : operation("is", value, anchor));
    // "The last one before 1990" needs no row for 1990.
    if (!picks || (anchor.kind !== "operation" && !argsOf(test, "is"))) return undefined;
    return select(selection.values, [operation("where", operation(isPrevious ? "previous" : "next", picks))]);
  });
}

/** Changes that shorten a query, to be made whenever the answer stays right. */
function shortenings(question: string, rows: Query): Change[] {
  return [
    (part) =>
      argsOf(part, "count")?.[0].kind === "column" || same(argsOf(part, "count"), [POSITION])
        ? operation("count", rows)
        : undefined,
    unwrap("firstNumber", "year"),
    (part) => (part.kind === "text" ? text(part.value.replace(/^"([^"]+)"$/, "$1")) : undefined),
    besideInTable(question),
  ];
}

/** Other ways to mean nearly the same, for a query that does not give the answer here. */
function repairs(question: string, rows: Query): Change[] {
  const isOfOrder = /\b(first|last|top|bottom|earliest|latest|recent|final|next|previous|before|after)\b/i.test(
    question,
  );
  const byPosition =
    (flip: boolean): Change =>
    (part) => {
      if (!isOfOrder || argsOf(part, "most", "least")?.[0].kind !== "column") return undefined;
      return operation(((part as Operation).op === "most") !== flip ? "most" : "least", POSITION);
    };
  const hasMinutes = /\bmin(ute)?s?\b/i.test(question);
  const withMinutes: Change = (part) => (hasMinutes && part.kind === "number" ? { ...part, unit: "min" } : undefined);
  const reading = (op: QueryOperator): Change =>
    onSelect(({ values, clauses }) =>
      values.length === 1 && values[0].kind === "column" ? select([operation(op, values[0])], clauses) : undefined,
    );
  return [
    swap("subtract", "gap"),
    withMinutes,
    // Squall compares whole minutes, so its "at least 3" is often "over 3".
    (part) => (hasMinutes ? (swap("ge", "gt")(part) ?? withMinutes(part)) : undefined),
    unwrap("item"),
    swap("secondNumber", "firstNumber"),
    unwrap("secondNumber"),
    swap("year", "firstNumber"),
    unwrap("month", "day"),
    byPosition(false),
    byPosition(true),
    // A row of totals is not read as data.
    onSelect((selection) => {
      const [, said] = argsOf(held(selection, "where")[0], "is") ?? [];
      const isTotal = said?.kind === "text" && /\btotals?\b/.test(said.value);
      return isTotal ? select([operation("sum", selection.values[0])], []) : undefined;
    }),
    onSelect(({ values, clauses }) => {
      const [value] = argsOf(values[0], "min", "max") ?? [];
      return value && select([value], [...clauses, operation(argsOf(values[0], "max") ? "most" : "least", value)]);
    }),
    onSelect((selection) => {
      const [value] = argsOf(selection.values[0], "min", "max") ?? [];
      const end = operation(argsOf(selection.values[0], "max") ? "most" : "least", POSITION);
      return value && isOfOrder ? select([value], [...selection.clauses, end]) : undefined;
    }),
    (part) =>
      argsOf(part, "is")?.[1].kind === "text" ? operation("contains", ...(part as Operation).args) : undefined,
    (part) => (argsOf(argsOf(part, "count")?.[0], "item") ? operation("count", rows) : undefined),
    // The latest of the years in a list.
    (part) => {
      const [value] = argsOf(part, "max", "most") ?? [];
      return value?.kind === "column" ? operation((part as Operation).op, operation("item", value)) : undefined;
    },
    reading("item"),
    reading("firstNumber"),
    reading("year"),
    onSelect((selection) =>
      selection.values[0].kind === "column" && without(selection, "where").length === 0
        ? select(selection.values, [...selection.clauses, operation("least", POSITION)])
        : undefined,
    ),
  ];
}

/**
 * Queries that mean nearly what one from Squall does, the best to learn from first. Squall reads cells in its own way,
 * so its very query may not give the answer here, and a shorter one often does.
 */
export function squallVariants(query: Query, { tables: [table] }: TableWorld, question: string): Query[] {
  const rows: Query = { kind: "table", name: table.name };
  const forms = shortenings(question, rows).reduce(
    (found: Query[], change) => found.flatMap((form) => [rewrite(form, change), form]),
    [query],
  );
  const repaired = repairs(question, rows).flatMap((change) => forms.map((form) => rewrite(form, change)));
  return [...new Map([...forms, ...repaired].map((form) => [JSON.stringify(form), form])).values()];
}
