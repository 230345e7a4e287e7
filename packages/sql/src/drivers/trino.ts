// Trino's client protocol is a few HTTP calls. Its npm client rounds big integers and cannot hold a transaction.
import { userInfo } from "node:os";
import { DenotateError } from "@denotate/logic";
import { quoteText, standardLiteral } from "../dialects/dialect.js";
import type { Statement } from "../query/render.js";
import { decoded, parseAddress } from "./address.js";
import {
  type Ask,
  type CatalogTable,
  catalogColumn,
  type Driver,
  type DriverOptions,
  groupRows,
  type RawRows,
  StatementError,
  standardType,
} from "./driver.js";

interface Reply {
  readonly nextUri?: string;
  readonly data?: RawRows;
  readonly error?: { readonly message: string };
}

const BUSY = [429, 502, 503, 504];
const RETRY_MS = 100;
const TIDY_UP_MS = 5000;
/** A JSON string, to be skipped, or an integer too long for a double. */
const LONG_INTEGER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<=[[,])(-?\d{16,})(?=[\],])/g;

function typeOf(type: string): NonNullable<ReturnType<typeof standardType>> {
  if (/^timestamp.* with time zone$/.test(type))
    return { kind: "date", clock: true, read: "at_timezone({0}, current_timezone())" };
  if (type === "varbinary") return { kind: "text", read: "to_hex({0})" };
  if (/^(?:array|map|row|json)\b/.test(type)) return { kind: "text", read: "json_format(cast({0} as json))" };
  return (
    standardType(type) ?? {
      kind: "text",
      read: type.startsWith("char") ? "rtrim(cast({0} as varchar))" : "try_cast({0} as varchar)",
    }
  );
}

async function readCatalog(ask: Ask, catalog: string, schemas?: readonly string[]): Promise<CatalogTable[]> {
  const among = (column: string): string =>
    schemas ? `${column} in (${schemas.map(quoteText).join(", ")})` : `${column} <> 'information_schema'`;
  const [columns, comments] = await Promise.all([
    ask(`select table_schem, table_name, column_name, type_name, is_nullable, remarks from system.jdbc.columns
      where table_cat = ${quoteText(catalog)} and ${among("table_schem")} order by 1, 2, ordinal_position`),
    ask(`select schema_name, table_name, comment from system.metadata.table_comments
      where catalog_name = ${quoteText(catalog)} and ${among("schema_name")} and comment is not null`),
  ]);
  const [tables, remarks] = [columns, comments].map((rows) => groupRows(rows, (row) => row.slice(0, 2)));
  return Array.from(tables, ([key, rows]) => ({
    path: rows[0].slice(0, 2).map(String),
    comment: remarks.get(key)?.[0][2] as string | undefined,
    columns: rows.map(([, , name, type, nullable, remark]) =>
      catalogColumn(name, typeOf(String(type)), nullable !== "NO", remark),
    ),
    position: [],
    order: "arbitrary",
    foreignKeys: [],
  }));
}

/** Trino writes an instant with the name of its zone, which is the session's. This gives the zone's offset there. */
function withOffsets(rows: RawRows, zoned: readonly number[], timeZone: string): RawRows {
  if (zoned.length === 0 || timeZone === "UTC") return rows;
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  const offsetAt = (ms: number): string => format.format(ms).split("GMT")[1] || "+00:00";
  const convert = (text: string): string => {
    const local = text.slice(0, text.lastIndexOf(" ")).replace(" ", "T");
    return local + offsetAt(Date.parse(local + offsetAt(Date.parse(`${local}Z`))));
  };
  return rows.map((row) => row.map((cell, i) => (cell !== null && zoned.includes(i) ? convert(String(cell)) : cell)));
}

/** `trino://user:password@host:port/catalog/schema`. It uses HTTPS with a password, with `?ssl=true`, or on port 443. */
export function trinoDriver(address: string, options: DriverOptions): Driver {
  const { url, label, secrets } = parseAddress(address);
  const [catalog, schema] = url.pathname.split("/").filter(Boolean).map(decoded);
  if (!catalog || !url.hostname)
    throw new DenotateError("usage", `${label} should name a host and a catalog: trino://host:8080/catalog/schema.`);
  const isSecure = url.password !== "" || url.port === "443" || url.searchParams.get("ssl") === "true";
  const origin = new URL(`${isSecure ? "https" : "http"}://${url.hostname}:${url.port || (isSecure ? 443 : 8080)}`)
    .origin;
  const user = decoded(url.username) || userInfo().username;
  const login = Buffer.from(`${user}:${decoded(url.password)}`).toString("base64");
  const always = {
    "X-Trino-User": user,
    "X-Trino-Source": "denotate",
    "X-Trino-Catalog": catalog,
    "X-Trino-Time-Zone": options.timeZone,
    "X-Trino-Client-Capabilities": "PARAMETRIC_DATETIME",
    ...(url.password === "" ? {} : { Authorization: `Basic ${login}` }),
  };

  async function send(uri: string, init: RequestInit): Promise<Response> {
    // Only the path of the server's link is followed, so that the password goes to no other host.
    const { pathname, search } = new URL(uri, origin);
    for (;;) {
      const response = await fetch(origin + pathname + search, { ...init, redirect: "error" });
      if (response.ok) return response;
      await response.body?.cancel();
      if (!BUSY.includes(response.status))
        throw new Error(`the server answered ${response.status} ${response.statusText}`);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  async function* run(body: string, transaction: { id: string }, signal: AbortSignal): AsyncGenerator<RawRows> {
    const headers = { ...always, "X-Trino-Transaction-Id": transaction.id };
    let next: string | undefined;
    try {
      do {
        const response = await send(
          next ?? "/v1/statement",
          next ? { headers, signal } : { method: "POST", body, headers, signal },
        );
        transaction.id = response.headers.get("X-Trino-Started-Transaction-Id") ?? transaction.id;
        const text = (await response.text()).replace(LONG_INTEGER, (whole, digits) => (digits ? `"${digits}"` : whole));
        const reply: Reply & { readonly columns?: readonly { readonly type: string }[] } = JSON.parse(text);
        next = reply.nextUri;
        if (reply.error) throw new StatementError(reply.error.message);
        const zoned =
          reply.columns?.flatMap(({ type }, i) => (/^timestamp.* with time zone$/.test(type) ? [i] : [])) ?? [];
        if (reply.data) yield withOffsets(reply.data, zoned, options.timeZone);
      } while (next);
    } finally {
      if (next)
        await send(next, { method: "DELETE", headers, signal: AbortSignal.timeout(TIDY_UP_MS) }).catch(() => {});
    }
  }

  async function finish(body: string, transaction: { id: string }, signal: AbortSignal): Promise<void> {
    for await (const _ of run(body, transaction, signal));
  }

  return {
    dialect: "trino",
    label,
    secrets: url.password === "" ? secrets : [...secrets, login],
    catalog: (ask) => readCatalog(ask, catalog, options.schemas ?? (schema === undefined ? undefined : [schema])),
    async *pages({ sql, parameters }: Statement, signal: AbortSignal): AsyncGenerator<RawRows> {
      const transaction = { id: "NONE" };
      await finish("start transaction read only", transaction, signal);
      const using = parameters.map(standardLiteral).join(", ");
      try {
        yield* run(using === "" ? sql : `execute immediate ${quoteText(sql)} using ${using}`, transaction, signal);
      } finally {
        await finish("rollback", transaction, AbortSignal.timeout(TIDY_UP_MS)).catch(() => {});
      }
    },
    close: async () => {},
  };
}
