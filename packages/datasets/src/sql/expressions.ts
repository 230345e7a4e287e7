import { operation, type Query, type QueryOperator } from "@denotate/worlds";
import type { Expr, FunctionCallExpr, Id, Operator, Select } from "sqlite3-parser";
import { argsOf, gives, isNumber, number, text, unsupported } from "./shapes.js";

/** What the names in an expression mean. */
export interface Scope {
  name(name: string, table?: string): Query | undefined;
  /** What `count(*)` counts. */
  readonly rows: Query;
  subquery(select: Select): Query;
}

const BINARY: Partial<Record<Operator, QueryOperator>> = {
  And: "and",
  Or: "or",
  Equals: "is",
  NotEquals: "isNot",
  Is: "is",
  IsNot: "isNot",
  Less: "lt",
  LessEquals: "le",
  Greater: "gt",
  GreaterEquals: "ge",
  Add: "add",
  Subtract: "subtract",
  Multiply: "multiply",
  Divide: "divide",
};
const FUNCTIONS = new Map<string, QueryOperator>([
  ["count", "count"],
  ["sum", "sum"],
  ["total", "sum"],
  ["avg", "mean"],
  ["min", "min"],
  ["max", "max"],
  ["median", "median"],
  ["length", "length"],
  ["date", "calendarDay"],
]);
/** Lowering ignores case and subtracts dates by itself, and rounding is left to whoever shows the answer. */
const TRANSPARENT = ["lower", "upper", "trim", "julianday", "round", "time"];
const DATE_PARTS = new Map<string, QueryOperator>([
  ["%Y", "year"],
  ["%m", "month"],
  ["%d", "day"],
  ["%w", "weekday"],
  ["%H", "hour"],
  ["%Y-%m", "calendarMonth"],
  ["%Y-%m-%d", "calendarDay"],
]);

const isQuoted = ({ name, span }: Id): boolean => span.length > name.length;

function readCall({ name, args = [], distinctness, filterOver }: FunctionCallExpr, scope: Scope): Query {
  const called = name.name.toLowerCase();
  if (filterOver?.overClause || filterOver?.filterClause) unsupported("a window");
  if (args.length === 0 && called === "count") return operation("count", scope.rows);
  const [first, second] = args.map((arg) => readExpression(arg, scope));
  if (first === undefined) return unsupported(`${called}()`);
  if (TRANSPARENT.includes(called)) return first;
  const difference = called === "abs" && argsOf(first, "subtract");
  if (difference) return operation("gap", ...difference);
  const part = called === "strftime" && first.kind === "text" && DATE_PARTS.get(first.value);
  if (part && second) return operation(part, second);
  const op = FUNCTIONS.get(called);
  if (op === undefined || second !== undefined) return unsupported(`${called}()`);
  if (op === "count" && first.kind === "number") return operation("count", scope.rows);
  return operation(op === "count" && distinctness === "Distinct" ? "countDistinct" : op, first);
}

function readLike(value: Query, pattern: Query): Query {
  const match = pattern.kind === "text" && /^(%?)([^%]+)(%?)$/.exec(pattern.value);
  if (!match) return unsupported("this pattern");
  const [, open, middle, close] = match;
  const op = open ? (close ? "contains" : "endsWith") : close ? "startsWith" : "is";
  return operation(op, value, text(middle.trim()));
}

/** An expression, word for word. */
export function readExpression(expr: Expr, scope: Scope): Query {
  const read = (inner: Expr): Query => readExpression(inner, scope);
  const negated = (not: boolean, test: Query): Query => (not ? operation("not", test) : test);
  switch (expr.type) {
    case "NumericLiteral":
      return number(Number(expr.value));
    case "StringLiteral":
      return text(expr.value);
    case "Id":
      // SQLite takes a quoted name that names nothing for a string.
      return scope.name(expr.name) ?? (isQuoted(expr) ? text(expr.name) : unsupported(`the name ${expr.name}`));
    case "QualifiedExpr":
      return scope.name(expr.column.text, expr.table.text) ?? unsupported(`the name ${expr.column.text}`);
    case "ParenthesizedExpr":
      return expr.exprs.length === 1 ? read(expr.exprs[0]) : unsupported("a row value");
    case "CastExpr":
      return read(expr.expr);
    case "SubqueryExpr":
      return scope.subquery(expr.select);
    case "IsNullExpr":
      return operation("missing", read(expr.expr));
    case "NotNullExpr":
      return operation("present", read(expr.expr));
    case "UnaryExpr": {
      const inner = read(expr.expr);
      if (expr.op === "Not") return operation("not", inner);
      return expr.op === "Negative" && inner.kind === "number" ? number(-inner.value) : unsupported("a sign");
    }
    case "BinaryExpr": {
      const op = BINARY[expr.op] ?? unsupported(`the operator ${expr.op}`);
      if (expr.right.type === "NullLiteral") return operation(op === "is" ? "missing" : "present", read(expr.left));
      return operation(op, read(expr.left), read(expr.right));
    }
    case "BetweenExpr":
      return negated(expr.not, operation("between", read(expr.lhs), read(expr.start), read(expr.end)));
    case "InListExpr":
      if (!expr.rhs?.length) unsupported("an empty list");
      return operation(expr.not ? "isNot" : "is", read(expr.lhs), operation("either", ...expr.rhs.map(read)));
    case "InSelectExpr":
      return operation(expr.not ? "isNot" : "is", read(expr.lhs), scope.subquery(expr.rhs));
    case "LikeExpr":
      return expr.op === "Like" ? negated(expr.not, readLike(read(expr.lhs), read(expr.rhs))) : unsupported(expr.op);
    case "FunctionCallStarExpr":
      return expr.filterOver?.overClause ? unsupported("a window") : operation("count", scope.rows);
    case "FunctionCallExpr":
      return readCall(expr, scope);
    case "CaseExpr": {
      const [{ when, then }, ...more] = expr.whenThenPairs;
      const isFlag = !expr.base && more.length === 0 && isNumber(read(then), 1) && gives(read(when)) === "test";
      return isFlag && (!expr.elseExpr || isNumber(read(expr.elseExpr), 0)) ? read(when) : unsupported("CASE");
    }
    default:
      return unsupported(expr.type);
  }
}
