import { call, type OperatorName, operatorOf, type Term, TermMap, type TypedTerm } from "@denotate/logic";
import type { Dialect } from "../dialects/dialect.js";
import { type Expr, FALSE, fill, TRUE } from "../query/expr.js";
import { type Select, sourcesOf } from "../query/select.js";
import type { SqlSchema } from "../schema.js";
import { aggregate, theOnly } from "./aggregates.js";
import { type Cut, collection } from "./collections.js";
import { condition, definite, TESTS } from "./conditions.js";
import { readInside } from "./inside-cells.js";
import { type Note, noteOver } from "./notes.js";
import { isCorrelated, type Relation, type Tally } from "./relation.js";
import type { Target } from "./rows.js";
import { satisfiers } from "./satisfiers.js";
import { arithmetic, datePart, daysBetween, isDatePart, literalOf, minutesBetween } from "./scalars.js";
import type { hostedSummary } from "./summary.js";
import { absenceOf, type Condition, expectKind, integer, Refusal, type Scalar, scalar, type Value } from "./values.js";

export interface Scope {
  /** The values of the bound variables, outermost first. */
  readonly variables: readonly Value[];
  /** At the top of a form that gives one row: the aggregates of each collection, which share a pass over it. */
  readonly host?: TermMap<ReturnType<typeof hostedSummary>>;
}

/** A closed `the`. Its counts are of the different members, and of all. */
export interface Check {
  readonly counts: readonly Select[];
  readonly noun: string;
  readonly subject?: string;
}

/** A tally that waits for the loop whose members it counts. */
type Pending = Tally | { readonly write: Note["write"]; readonly expr: Expr };

const AGGREGATES: ReadonlySet<OperatorName> = new Set<OperatorName>([
  "count",
  "sum",
  "mean",
  "median",
  "stdev",
  "min",
  "max",
]);

/** Some steps compile their input twice, so a deep enough form would take for ever. */
const MAX_STEPS = 50_000;

/** Turns typed, beta-reduced terms into values, tests and relations. `extra` are arguments after a term's own. */
export class Compiler implements Target {
  readonly checks: Check[] = [];
  readonly notes: Note[] = [];
  readonly cuts: Cut[] = [];
  readonly pending: Pending[] = [];
  /** Aggregates that depend only on the nearest variable, so that one that is ranked by and shown is joined once. */
  private readonly aggregates = new WeakMap<Value, TermMap<Scalar>>();
  private steps = 0;

  constructor(
    readonly schema: SqlSchema,
    readonly dialect: Dialect,
    public takesNotes: boolean,
  ) {}

  /** Compiles something a second time, when its notes have been taken already. */
  quietly<Result>(compile: () => Result): Result {
    const { takesNotes } = this;
    this.takesNotes = false;
    try {
      return compile();
    } finally {
      this.takesNotes = takesNotes;
    }
  }

  /** Runs a step over a relation's members, and gives the result the tallies that the step called for. */
  within(relation: Relation, step: (relation: Relation) => Relation): Relation {
    const before = this.pending.length;
    const result = step(relation);
    const tallies = this.pending.splice(before).flatMap((one): Tally[] => {
      if (!("write" in one) || sourcesOf(one.expr).size === 0 || isCorrelated(result, one.expr)) return [];
      const note = noteOver(result, one.expr, one.write);
      this.notes.push(note);
      return [{ note, expr: one.expr }];
    });
    return { ...result, tallies: [...result.tallies, ...tallies] };
  }

  value(typed: TypedTerm, scope: Scope, extra: readonly Value[] = []): Value {
    const { term, type, children } = typed;
    if (++this.steps > MAX_STEPS) throw new Refusal("The form is too large to write as SQL.", "limit");
    if (term.kind === "lambda" && extra.length > 0)
      return this.value(children[0], enter(scope, extra[0]), extra.slice(1));
    const head = term.kind === "application" ? term.head : term;
    if (term.kind === "bound" && extra.length === 0) return scope.variables[scope.variables.length - 1 - term.index];
    const name = head.kind === "operator" ? head.name : undefined;
    const isStored = name === "keyOf" || name === "membersOf" || name === "the";
    if (!isStored && (type.kind === "collection" || (type.kind === "function" && extra.length === 0)))
      return { kind: "bag", members: () => this.relation(typed, scope) };
    if (head.kind === "literal") return literalOf(head.value, head.type.kind, this.dialect);
    const args = children.slice(1);
    if (head.kind === "constant") return this.constant(head.name, extra[0] ?? this.value(args[0], scope));
    if (name === undefined || extra.length > 0)
      throw new Refusal("A variable may not stand for a relation or a function.");
    if (TESTS.has(name)) return scalar(definite(condition(name, args, scope, this)), "truth");
    return AGGREGATES.has(name) ? this.aggregate(name, typed, scope) : this.builtIn(name, typed, scope);
  }

  test(typed: TypedTerm, scope: Scope, extra: readonly Value[] = []): Condition {
    const { term, children } = typed;
    if (term.kind === "lambda") return this.test(children[0], enter(scope, extra[0]), extra.slice(1));
    if (term.kind === "literal")
      return { expr: term.value ? TRUE : FALSE, nullable: false, opposite: term.value ? FALSE : TRUE };
    const name = operatorOf(term);
    if (name !== undefined && TESTS.has(name) && extra.length === 0)
      return condition(name, children.slice(1), scope, this);
    const value = expectKind(this.value(typed, scope, extra), "scalar");
    return {
      expr: value.expr,
      nullable: value.nullable,
      compared: [value],
      opposite: value.expr === TRUE ? FALSE : undefined,
    };
  }

  relation(typed: TypedTerm, outer: Scope, extra: readonly Value[] = []): Relation {
    const { term, type, children } = typed;
    const scope = { variables: outer.variables };
    if (term.kind === "lambda" && extra.length > 0)
      return this.relation(children[0], enter(scope, extra[0]), extra.slice(1));
    if (type.kind === "function" && term.kind !== "bound") return satisfiers(typed, scope, this, extra);
    const name = operatorOf(term);
    if (name !== undefined && name !== "membersOf" && name !== "keyOf")
      return collection(name, children.slice(1), scope, this);
    const { members, key } = expectKind(this.value(typed, scope), "bag");
    return members(key);
  }

  private constant(name: string, argument: Value): Value {
    const row = expectKind(argument, "row");
    if (row.table.references.some((reference) => reference.name === name)) return row.reference(name);
    if (!this.schema.tables.some((table) => table.name === name)) return row.column(name);
    const absence = absenceOf(row);
    const holds = absence === undefined ? TRUE : fill("({0} is not null)", absence.expr);
    return scalar(row.table.name === name ? holds : FALSE, "truth");
  }

  private aggregate(name: OperatorName, { term, children }: TypedTerm, scope: Scope): Scalar {
    const owner = term.reach === 1 ? scope.variables.at(-1) : undefined;
    if (owner === undefined) return aggregate(name, children.slice(1), scope, this);
    const known = this.aggregates.get(owner) ?? new TermMap<Scalar>();
    const value = known.get(term) ?? aggregate(name, children.slice(1), scope, this);
    known.set(term, value);
    this.aggregates.set(owner, known);
    return value;
  }

  private builtIn(name: OperatorName, { type, children }: TypedTerm, scope: Scope): Value {
    const { dialect } = this;
    const args = children.slice(1);
    const at = (i: number, from = args): Scalar => expectKind(this.value(from[i], scope), "scalar");
    const inside = (text: Scalar, reading: (text: Term) => Term): Scalar =>
      readInside(text, type.kind as Scalar["type"], reading, dialect);
    if (isDatePart(name)) {
      // Which texts count as dates depends on the part that is asked for: "1990" has no month.
      if (operatorOf(args[0].term) !== "dateIn") return datePart(name, at(0), dialect);
      return inside(at(1, [...args[0].children]), (text) => call(name, call("dateIn", text)));
    }
    switch (name) {
      case "tuple":
        return { kind: "tuple", items: args.map((arg) => this.value(arg, scope)) };
      case "keyOf":
      case "membersOf":
        return expectKind(this.value(args[0], scope), "tuple").items[name === "keyOf" ? 0 : 1];
      case "the":
        return theOnly(args[0], scope, this);
      case "rowNumber":
        return expectKind(this.value(args[0], scope), "row").place();
      case "numberIn":
        if (args[1].term.kind !== "literal") throw new Refusal("SQL must be told which number in a cell is meant.");
        return inside(at(0), (text) => call(name, text, args[1].term));
      case "dateIn":
        return inside(at(0), (text) => call(name, text));
      case "daysBetween":
        return daysBetween(at(0), at(1), dialect);
      case "minutesBetween":
        return minutesBetween(at(0), at(1), dialect);
      case "abs": {
        const value = at(0);
        return { ...value, expr: fill("abs({0})", value.expr) };
      }
      case "textLength": {
        const { expr, nullable, subject } = at(0);
        return { ...integer(fill("length({0})", expr), nullable), subject };
      }
      case "add":
      case "subtract":
      case "multiply":
      case "divide":
        return arithmetic(name, at(0), at(1), dialect);
      default:
        throw new Refusal(`SQL has no way to say "${name}".`);
    }
  }
}

function enter({ variables }: Scope, value: Value): Scope {
  return { variables: [...variables, value] };
}
