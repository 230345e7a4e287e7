import { type OperatorName, operatorOf, type TypedTerm } from "@denotate/logic";
import type { Dialect } from "../dialects/dialect.js";
import {
  allOf,
  anyOf,
  type Expr,
  equal,
  FALSE,
  fill,
  isNotNull,
  isNull,
  joined,
  operandsOf,
  phrase,
  RANK,
  sameExpr,
  subquery,
  TRUE,
} from "../query/expr.js";
import { existence, narrowed } from "./collections.js";
import type { Compiler, Scope } from "./compiler.js";
import { isCorrelated, type Relation, selectOf, unlinked } from "./relation.js";
import { satisfiers } from "./satisfiers.js";
import { lowered } from "./scalars.js";
import { summaryOf } from "./summary.js";
import {
  absenceOf,
  aligned,
  type Condition,
  equality,
  expectKind,
  integer,
  ordered,
  Refusal,
  type Scalar,
  type Value,
} from "./values.js";

const SIGNS: Partial<Record<OperatorName, string>> = { lt: "<", le: "<=", gt: ">", ge: ">=" };

export const TESTS: ReadonlySet<OperatorName> = new Set<OperatorName>([
  ...(["and", "or", "not", "implies", "iff", "exists", "forall", "missing", "member"] as const),
  ...(["eq", "lt", "le", "gt", "ge", "textContains", "startsWith", "endsWith"] as const),
]);

/** A test as a value, which is never missing. */
export function definite({ expr, nullable }: Condition): Expr {
  return nullable ? fill("coalesce({0}, false)", expr) : expr;
}

export function negation(test: Condition): Condition {
  const expr = test.opposite ?? phrase(RANK.not, "not {0}", definite(test));
  return { expr, nullable: false, opposite: definite(test), admits: test.compared };
}

function junction(name: "and" | "or", parts: readonly Condition[]): Condition {
  const exprs = parts.map(({ expr }) => expr);
  const nullable = parts.some((part) => part.nullable);
  const admits = parts.flatMap((part) => part.admits ?? []);
  if (name === "and") return { expr: allOf(exprs), nullable, admits };
  const sides = exprs.map((expr) => (expr.kind === "code" && expr.tag === "equal" ? operandsOf(expr) : []));
  const isList =
    sides.length > 1 && sides.every(([left, right]) => right?.kind === "parameter" && sameExpr(left, sides[0][0]));
  if (isList)
    return {
      expr: inList(
        sides[0][0],
        sides.map(([, right]) => right),
      ),
      nullable,
      compared: parts[0].compared,
    };
  return { expr: anyOf(exprs), nullable, admits, opposite: allOf(parts.map((part) => negation(part).expr)) };
}

function inList(value: Expr, items: readonly Expr[]): Expr {
  return phrase(RANK.test, "{0} in ({1})", value, joined(", ", items));
}

/** Whether a relation has members, in the way that databases plan as a join. */
export function anyMember(relation: Relation, dialect: Dialect): Condition {
  const exists = existence(relation);
  const plain: Condition = { expr: exists, nullable: false };
  const { own, links } = unlinked(relation);
  if (links.length === 0 || isCorrelated(own)) return plain;
  const [{ inner, outer, tag }] = links;
  if (links.length === 1 && tag === "equal") {
    const expr = phrase(RANK.test, "{0} in {1}", outer, subquery(selectOf(own, inner)));
    return { expr, nullable: true, opposite: dialect.antiJoins ? negation(plain).expr : undefined };
  }
  if (dialect.antiJoins && links.every((link) => link.tag === "equal")) return plain;
  const count = summaryOf({ ...relation, member: { kind: "tuple", items: [] } }).expose(integer(fill("count(*)")));
  return { expr: phrase(RANK.test, "{0} > 0", count.expr), nullable: false };
}

export function among(value: Value, relation: Relation, dialect: Dialect): Condition {
  const { member } = relation;
  const compared = value.kind === "scalar" ? [value] : [];
  return { ...anyMember(narrowed(relation, equality(member, value, dialect)), dialect), compared };
}

/** A double cannot tell one integer past 2^53 from the next, so it could pick the wrong row. */
function checkExact(scalars: readonly Scalar[]): void {
  const isRounded = ({ expr }: Scalar): boolean =>
    expr.kind === "parameter" && Math.abs(Number(expr.value)) > Number.MAX_SAFE_INTEGER;
  if (
    scalars.some((one) => one.type === "number" && isRounded(one)) &&
    scalars.some(({ number }) => number !== "float")
  )
    throw new Refusal("A number of more than 15 digits cannot be matched exactly.");
}

function equals(left: Value, right: Value, dialect: Dialect): Condition {
  const expr = equality(left, right, dialect);
  if (left.kind !== "scalar" || right.kind !== "scalar") return { expr, nullable: true };
  checkExact([left, right]);
  const sides = aligned([left, right], dialect).map((one) => one.expr);
  const differs = left.nullable || right.nullable ? "{0} is distinct from {1}" : "{0} <> {1}";
  const opposite = left.nullable && right.nullable ? undefined : phrase(RANK.test, differs, ...sides);
  return { expr, nullable: left.nullable || right.nullable, opposite, compared: [left, right] };
}

function membership(item: TypedTerm, many: TypedTerm, scope: Scope, compiler: Compiler): Condition {
  const value = compiler.value(item, scope);
  if (
    many.type.kind === "function" &&
    many.term.kind !== "bound" &&
    absenceOf(value) === undefined &&
    value.kind !== "tuple"
  )
    return compiler.test(many, scope, [value]);
  if (operatorOf(many.term) !== "list") return among(value, compiler.relation(many, scope), compiler.dialect);
  const items = many.children.slice(1).map((one) => equals(value, compiler.value(one, scope), compiler.dialect));
  return { ...junction("or", items), compared: value.kind === "scalar" ? [value] : [] };
}

/** The test that a built-in makes. */
export function condition(name: OperatorName, args: readonly TypedTerm[], scope: Scope, compiler: Compiler): Condition {
  const { dialect } = compiler;
  const tests = (): Condition[] => args.map((arg) => compiler.test(arg, scope));
  switch (name) {
    case "and":
    case "or":
      return junction(name, tests());
    case "not":
      return negation(tests()[0]);
    case "implies": {
      const [premise, conclusion] = tests();
      return junction("or", [negation(premise), conclusion]);
    }
    case "iff": {
      const [left, right] = tests().map(definite);
      return { expr: equal(left, right), nullable: false };
    }
    case "exists":
      return anyMember(satisfiers(args[0], scope, compiler), dialect);
    case "forall":
      return negation(anyMember(satisfiers(args[0], scope, compiler, [], true), dialect));
    case "member":
      return membership(args[0], args[1], scope, compiler);
    case "missing": {
      const absence = absenceOf(compiler.value(args[0], scope));
      if (absence === undefined) return { expr: FALSE, nullable: false, opposite: TRUE };
      return { expr: isNull(absence.expr), nullable: false, opposite: isNotNull(absence.expr) };
    }
    case "eq":
      return equals(compiler.value(args[0], scope), compiler.value(args[1], scope), dialect);
    default: {
      const compared = args.map((arg) => expectKind(compiler.value(arg, scope), "scalar"));
      const nullable = compared.some((one) => one.nullable);
      const [left, right] = aligned(compared, dialect);
      const expr =
        name in SIGNS
          ? phrase(RANK.test, `{0} ${SIGNS[name]} {1}`, ordered(left, dialect), right.expr)
          : fill(dialect.texts[name as keyof Dialect["texts"]], ...lowered(compared, dialect));
      return { expr, nullable, compared };
    }
  }
}
