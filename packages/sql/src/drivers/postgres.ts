import type { PoolClient, QueryArrayConfig } from "pg";
import { quoteText } from "../dialects/dialect.js";
import type { Statement } from "../query/render.js";
import { parseAddress } from "./address.js";
import { type Driver, type DriverOptions, loadDriver, type RawRows, StatementError } from "./driver.js";
import { MAX_CONNECTIONS } from "./pool.js";
import { readCatalog } from "./postgres-catalog.js";

const PAGE_ROWS = 5000;
const CONNECT_MS = 10_000;
/** The server's own time-out is only for when we cannot cancel, so it comes a little after ours. */
const GRACE_MS = 1000;
/** Every cell stays the text that the server sent. */
const AS_SENT = { getTypeParser: () => (text: string) => text };
/** The classes of error that are about the connection, the login or the server, and not about a statement. */
const SERVER_FAULT = /^(?:08|28|3D|53|57P|58)/;

export async function postgresDriver(address: string, options: DriverOptions): Promise<Driver> {
  const { url, label, secrets } = parseAddress(address);
  const { default: pg } = await loadDriver("pg", "PostgreSQL", () => import("pg"));
  const settings = {
    connectionString: url.href,
    connectionTimeoutMillis: CONNECT_MS,
    fallback_application_name: "denotate",
  };
  const pool = new pg.Pool({ ...settings, max: MAX_CONNECTIONS, allowExitOnIdle: true });
  // A connection that breaks is dropped, and whoever is using it hears of that through their statement.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  // Settings that last only for the transaction are safe behind a connection pooler.
  const begin = [
    "begin read only",
    `set local statement_timeout = ${Math.min(Math.ceil(options.timeoutMs) + GRACE_MS, 2 ** 31 - 1)}`,
    `set local time zone ${quoteText(options.timeZone)}`,
    "set local datestyle = iso",
    "set local extra_float_digits = 1",
    "select pg_backend_pid()",
  ].join("; ");

  async function cancel(backend: number): Promise<void> {
    const client = new pg.Client(settings).on("error", () => {});
    await client.connect();
    await client.query("select pg_cancel_backend($1)", [backend]).finally(() => client.end());
  }

  async function* read(client: PoolClient, { sql, parameters }: Statement, most?: number): AsyncGenerator<RawRows> {
    const run = async (text: string, values: unknown[] = []): Promise<RawRows> =>
      (await client.query({ text, values, rowMode: "array", types: AS_SENT } as QueryArrayConfig)).rows;
    const values = parameters.map(({ value }) => value);
    // A cursor rules out a parallel plan, so it is kept for results that may be of any length.
    if (most !== undefined)
      return yield await run(
        most === Number.MAX_SAFE_INTEGER ? sql : `select * from (${sql}) as answer limit ${most}`,
        values,
      );
    await run(`declare answer no scroll cursor for ${sql}`, values);
    for (let page: RawRows | undefined; page === undefined || page.length === PAGE_ROWS; ) {
      page = await run(`fetch ${PAGE_ROWS} from answer`);
      yield page;
    }
  }

  return {
    dialect: "postgres",
    label,
    secrets: [...secrets, process.env.PGPASSWORD ?? ""],
    catalog: (ask) => readCatalog(ask, options.schemas),
    async *pages(statement: Statement, signal: AbortSignal, most?: number): AsyncGenerator<RawRows> {
      const client = await pool.connect();
      let backend: number | undefined;
      let isReleased = false;
      const release = (destroy: boolean): void => {
        if (!isReleased) client.release(destroy);
        isReleased = true;
      };
      // Dropping the connection ends our wait even if the server has gone quiet. Cancelling ends its work.
      const stop = (): void => {
        if (backend !== undefined) cancel(backend).catch(() => {});
        release(true);
      };
      signal.addEventListener("abort", stop);
      try {
        signal.throwIfAborted();
        backend = [await client.query(begin)].flat().at(-1)?.rows[0].pg_backend_pid;
        yield* read(client, statement, most);
      } catch (error) {
        const isOfStatement = error instanceof pg.DatabaseError && !SERVER_FAULT.test(error.code ?? "");
        throw isOfStatement ? new StatementError(error.message) : error;
      } finally {
        release(
          isReleased ||
            (await client.query("rollback").then(
              () => false,
              () => true,
            )),
        );
        signal.removeEventListener("abort", stop);
      }
    },
    close: () => pool.end(),
  };
}
