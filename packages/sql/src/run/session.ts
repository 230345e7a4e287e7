import { isDenotateError, type Limits } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import type { Dialect } from "../dialects/dialect.js";
import { dialectNamed } from "../dialects/dialects.js";
import { type Ask, type Driver, type Raw, type RawRows, StatementError } from "../drivers/driver.js";
import { render, type Statement } from "../query/render.js";
import type { Select } from "../query/select.js";

/** The longest that a timer can wait. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** A driver with a time limit on every statement, and errors that are fit to show. */
export class Session {
  readonly dialect: Dialect;
  private closed = false;

  constructor(
    readonly driver: Driver,
    readonly timeoutMs: number,
    private readonly onStatement?: (sql: string) => void,
  ) {
    this.dialect = dialectNamed(driver.dialect);
  }

  /** With `most`, the time limit is for the whole statement. Without, it is for each page, as the reader sets the pace. */
  async *pages(query: Select | Statement, limits: Limits = {}, most?: number): AsyncGenerator<RawRows> {
    if (this.closed) throw new DenotateError("usage", `${this.driver.label} has been closed.`);
    const statement = "sql" in query ? query : render(query, this.dialect);
    const timeoutMs = Math.min(limits.timeoutMs ?? this.timeoutMs, this.timeoutMs);
    const stopper = new AbortController();
    const cancel = (): void => stopper.abort(new DenotateError("limit", "The question was cancelled."));
    const late = `The database took more than ${timeoutMs / 1000} s, and was stopped. Set timeoutMs (--timeout) to wait longer.`;
    const arm = (): ReturnType<typeof setTimeout> =>
      setTimeout(() => stopper.abort(new DenotateError("limit", late)), timeoutMs);
    let timer = arm();
    limits.signal?.addEventListener("abort", cancel);
    try {
      if (limits.signal?.aborted) cancel();
      stopper.signal.throwIfAborted();
      this.onStatement?.(statement.sql);
      for await (const page of this.driver.pages(statement, stopper.signal, most)) {
        stopper.signal.throwIfAborted();
        if (most === undefined) clearTimeout(timer);
        yield page;
        if (most === undefined) timer = arm();
      }
      // A driver that was stopped may just end early.
      stopper.signal.throwIfAborted();
    } catch (error) {
      throw stopper.signal.aborted ? stopper.signal.reason : this.explained(error);
    } finally {
      clearTimeout(timer);
      limits.signal?.removeEventListener("abort", cancel);
    }
  }

  /** The first `most` rows, or all if there are fewer. */
  async rows(query: Select | Statement, limits?: Limits, most = Number.MAX_SAFE_INTEGER): Promise<RawRows> {
    const rows: (readonly Raw[])[] = [];
    for await (const page of this.pages(query, limits, most)) {
      for (const row of page) rows.push(row);
      if (rows.length >= most) return rows.slice(0, most);
    }
    return rows;
  }

  asker(limits?: Limits): Ask {
    return (sql) => this.rows({ sql, parameters: [] }, limits);
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.driver.close();
  }

  /** The driver's own error is not kept as the cause, because it may hold the address with its password. */
  private explained(error: unknown): DenotateError {
    const { label, secrets = [] } = this.driver;
    const { message, code, cause } = error as NodeJS.ErrnoException;
    const detail = [message || code, (cause as NodeJS.ErrnoException)?.code].filter(Boolean).join(": ").split("\n")[0];
    const safe = secrets
      .filter(Boolean)
      .reduce((text, secret) => text.replaceAll(secret, "***"), detail)
      .replace(/\.?$/, ".");
    if (error instanceof StatementError) return new StatementError(`${label}: ${safe}`);
    return isDenotateError(error)
      ? new DenotateError(error.code, safe)
      : new DenotateError("input", `Cannot read ${label}: ${safe}`);
  }
}
