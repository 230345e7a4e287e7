import type { Cell, Executor, Failure, Limits, Outcome, Rows, Success, Support, View } from "@denotate/core";
import { BoundedCache, DenotateError, freeVariables, subterms, type Term, TermMap } from "@denotate/logic";
import { createEvaluator, type Database } from "@denotate/worlds";
import { trapsIn, viewKey } from "@denotate/worlds/internal";
import { NOT_ONE } from "../compile/aggregates.js";
import { compile, type Plan } from "../compile/compile.js";
import type { Check } from "../compile/compiler.js";
import { UNKNOWN_TEXT } from "../compile/inside-cells.js";
import { Refusal } from "../compile/values.js";
import { type RawRows, StatementError } from "../drivers/driver.js";
import type { Select } from "../query/select.js";
import { simplify } from "../query/simplify.js";
import type { SqlSchema } from "../schema.js";
import { cellReader } from "./cells.js";
import type { Session } from "./session.js";
import { supportOf } from "./support.js";

/** A database as its executor sees it. The schema and the sample are replaced as more of its tables are read. */
export interface Connection {
  readonly session: Session;
  readonly schema: SqlSchema;
  /** The same tables in memory, with some or all of their rows. */
  readonly sample: Database;
  /** Reads what the schema should know of the tables that a form names. */
  prepare?(form: Term, limits?: Limits): Promise<void>;
}

export interface ResultOptions {
  /** The most rows that an answer holds. */
  readonly maxRows: number;
  /** Give a longer answer's first rows, with `pages` for all of them, and do not decline it. */
  readonly paged?: boolean;
}

export interface SqlResult extends Rows {
  readonly sorted: boolean;
}

const MAX_PLANS = 200;
const spelled = (count: number): string => count.toLocaleString("en");

function cellsOf({ columns }: Plan, rows: RawRows): Cell[][] {
  const readers = columns.map(({ value }) => cellReader(value));
  return rows.map((row) => readers.map((read, i) => read(row[i])));
}

function notOne(count: number, kind: string): string {
  return `This needs exactly one, but ${count === 0 ? "nothing fits" : `${spelled(count)} different ${kind} fit`}.`;
}

function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { ok: false, code: error.code, reason: error.message };
  if (!(error instanceof DenotateError)) throw error;
  const { code, message } = error;
  if (code === "limit") return { ok: false, code, reason: message };
  if (!(error instanceof StatementError) && code !== "type") throw error;
  const count = new RegExp(`${NOT_ONE} (\\d+)`).exec(message)?.[1];
  if (count !== undefined) return { ok: false, code: "undefined", reason: notOne(Number(count), "values") };
  const changed = "The data has changed since its values were read. Open it again.";
  return { ok: false, code: "unsupported", reason: message.includes(UNKNOWN_TEXT) ? changed : message };
}

/** Whether two rows may tie on their last column. Equal numbers can be spelled differently, as 1.5 and 1.50. */
function mayTie(rows: RawRows): boolean {
  const keys = rows.map((row) => row.at(-1)).map((key) => (Number.isNaN(Number(key)) ? key : Number(key)));
  return new Set(keys).size < rows.length;
}

/** One form's statements: its checks, then its answer, then any notes that did not come with that. */
class Run {
  constructor(
    private readonly session: Session,
    private readonly plan: Plan,
    private readonly limits: Limits | undefined,
  ) {}

  private async count(select: Select): Promise<number> {
    return Number((await this.session.rows(simplify(select), this.limits))[0][0]);
  }

  private async check({ counts: [different, all], noun, subject }: Check): Promise<void> {
    const count = await this.count(different);
    if (count === 1) return;
    const isMissing = count === 0 && (await this.count(all)) > 0;
    const kind = subject === undefined ? noun : `${noun} of ${subject}`;
    throw new Refusal(
      isMissing ? `This needs ${subject ?? "a value"} where it is missing.` : notOne(count, kind),
      "undefined",
    );
  }

  private async notes(rows: RawRows, next: RawRows[number] | undefined, whole: boolean): Promise<string[]> {
    const { columns, notes, tallies, probe } = this.plan;
    // A form may compute the same thing twice, to rank by it and to show it. The larger count covers both.
    const largest = new Map<string, { count: number; text: string }>();
    for (const note of notes) {
      const at = tallies.findIndex((tally) => tally.note === note);
      const counts = at < 0 || !whole ? [] : rows.map((row) => Number(row[columns.length + at]));
      if (note === probe?.note && whole && (next === undefined || next.at(-1) !== rows.at(-1)?.at(-1))) continue;
      const carried = tallies[at]?.total ? counts[0] : counts.reduce((sum, one) => sum + one, 0);
      const count = counts.length > 0 ? carried : await this.count(note.count);
      if (count > (largest.get(note.write(0))?.count ?? 0))
        largest.set(note.write(0), { count, text: note.write(count) });
    }
    return Array.from(largest.values(), ({ text }) => text);
  }

  private async fetch(most: number): Promise<RawRows> {
    const { select, untied } = this.plan;
    const rows = untied && (await this.session.rows(untied, this.limits, most));
    return rows === undefined || mayTie(rows) ? this.session.rows(select, this.limits, most) : rows;
  }

  async answer({ maxRows, paged }: ResultOptions): Promise<Success<SqlResult> & { readonly whole: boolean }> {
    const { plan } = this;
    for (const check of plan.checks) await this.check(check);
    const fetched = await this.fetch(maxRows + 1);
    const rows = fetched.slice(0, plan.probe?.limit);
    const whole = rows.length <= maxRows;
    if (!whole && !paged) {
      const advice = "Ask for fewer, raise maxRows, or open the database with paged and read the answer's pages.";
      throw new Refusal(`The answer has more than ${spelled(maxRows)} rows. ${advice}`, "limit");
    }
    const notes = await this.notes(rows, fetched[rows.length], whole);
    if (!whole) notes.push(`The answer has more than ${spelled(maxRows)} rows, and these are only the first.`);
    const columns = plan.columns.map(({ title }) => title);
    return {
      ok: true,
      denotation: { columns, rows: cellsOf(plan, rows.slice(0, maxRows)), sorted: plan.sorted },
      notes,
      whole,
    };
  }
}

/** Fails a form as memory would, if it depends on something that a column leaves open, such as which part is the day. */
function doubtOf(form: Term, { sample }: Connection): Failure | undefined {
  const named = new Set(subterms(form).flatMap((part) => (part.kind === "constant" ? [part.name] : [])));
  const columns = sample.tables.flatMap((table) => table.columns).filter(({ name }) => named.has(name));
  if (!columns.some(({ data }) => data.doubts?.length || (data.kind === "date" && data.monthly))) return undefined;
  const outcome = createEvaluator(sample).evaluate(form);
  return !outcome.ok && (outcome.code === "ambiguous" || outcome.reason.includes("whole months")) ? outcome : undefined;
}

function view({ columns, rows, sorted }: SqlResult): View {
  const shown = columns.map((_, i) => ({ cells: () => rows.map((row) => row[i]) }));
  return { columns, rows, key: viewKey(shown, rows.length, sorted) };
}

/** Runs forms in one database, whatever situation it is given. */
export function sqlExecutor(connection: Connection, options: ResultOptions): Executor<unknown, SqlResult> {
  const { session } = connection;
  const noPlans = (): BoundedCache<Term, Plan> => new BoundedCache(MAX_PLANS, TermMap<Plan>);
  let known = { schema: connection.schema, plans: noPlans() };
  const planOf = (form: Term): Plan => {
    const { schema } = connection;
    if (known.schema !== schema) known = { schema, plans: noPlans() };
    return known.plans.get(form) ?? known.plans.set(form, compile(form, schema, session.dialect, true));
  };

  async function* pagesOf(form: Term, limits?: Limits): AsyncGenerator<Cell[][]> {
    const plan = compile(form, connection.schema, session.dialect, false);
    for await (const page of session.pages(plan.select, limits)) yield cellsOf(plan, page);
  }

  async function outcomeOf(form: Term, limits?: Limits): Promise<Outcome<SqlResult>> {
    try {
      await connection.prepare?.(form, limits);
      const doubt = doubtOf(form, connection);
      if (doubt !== undefined) return doubt;
      const { whole, ...success } = await new Run(session, planOf(form), limits).answer(options);
      const support = (limit = options.maxRows): Promise<Support> =>
        supportOf(form, connection, Math.min(limit, options.maxRows));
      const traps = (): string[] => trapsIn(form, connection.sample);
      return { ...success, support, traps, pages: whole ? undefined : (given) => pagesOf(form, given) };
    } catch (error) {
      return failureOf(error);
    }
  }

  return {
    name: session.dialect.name,
    cost: "costly",
    supports(form) {
      try {
        return form.reach === 0 && freeVariables(form).length === 0 && planOf(form) !== undefined;
      } catch (error) {
        return failureOf(error).code !== "unsupported";
      }
    },
    async execute(forms, _, limits) {
      const outcomes: Outcome<SqlResult>[] = [];
      for (const form of forms) outcomes.push(await outcomeOf(form, limits));
      return outcomes;
    },
    view,
  };
}
