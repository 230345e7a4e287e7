import { type Answer, type Engine, isDenotateError, type Rows } from "@denotate/core";
import { normalize, parseTerm, type Term } from "@denotate/logic";
import { withoutPageNote } from "../output/pages.js";
import { ServerError } from "./errors.js";
import type { Page, Question } from "./shapes.js";

/** The most that one reply holds. */
export interface Bounds {
  readonly rows: number;
  readonly bytes: number;
}

/** The JSON of as many items as fit, up to `most`. It is refused if even one is too many. */
export function fitted(most: number, bytes: number, withFirst: (count: number) => unknown): string {
  for (let count = most; ; ) {
    const json = JSON.stringify(withFirst(count));
    const size = Buffer.byteLength(json);
    if (size <= bytes) return json;
    if (count <= 1) throw new ServerError("answer_too_large", `Even one row or table of it is over ${bytes} bytes.`);
    count = Math.max(1, Math.floor((0.9 * count * bytes) / size));
  }
}

export function pageOf(offset: number, shown: number, total: number | null): Page {
  return { offset, total, next: total === null || offset + shown < total ? offset + shown : null };
}

async function previousForm(text: string, { world }: Engine, signal: AbortSignal): Promise<Term> {
  // The form may be another worker's. A large database's keys have no names until their tables are read.
  if (world.focus) await world.focus("", { previous: checked(() => parseTerm(text)), signal });
  return checked(() => normalize(parseTerm(text, { signature: world.signature })));
}

function checked(read: () => Term): Term {
  try {
    return read();
  } catch (error) {
    if (!isDenotateError(error)) throw error;
    throw new ServerError("bad_previous", `previous must be the form of an earlier answer. ${error.message}`);
  }
}

/** Parsers read the clock in the local zone. The day is the client's, so its offset is dropped. */
function asWritten(now: string): Date {
  return new Date(now.includes("T") ? now.replace(/(?:Z|[+-]\d\d:\d\d)$/, "") : `${now}T00:00`);
}

/** Some of an answer's rows. A database is read only as far as the first row after them. */
async function rowsOf(
  answer: Answer,
  offset: number,
  limit: number,
  signal: AbortSignal,
): Promise<{ rows: Rows["rows"]; total: number | null }> {
  const end = offset + limit;
  if (answer.pages === undefined) return { rows: answer.rows.slice(offset, end), total: answer.rows.length };
  if (end <= answer.rows.length) return { rows: answer.rows.slice(offset, end), total: null };
  let rows: Rows["rows"] = [];
  let seen = 0;
  for await (const page of answer.pages({ signal })) {
    rows = rows.concat(page.slice(Math.max(offset - seen, 0), end - seen));
    seen += page.length;
    if (seen > end) return { rows, total: null };
  }
  return { rows, total: seen };
}

/** The JSON of `denotate ask --json`. What is over the bounds is refused, or paged if the question asks for pages. */
export async function reply(engine: Engine, asked: Question, bounds: Bounds, signal: AbortSignal): Promise<string> {
  const previous = asked.previous ? await previousForm(asked.previous, engine, signal) : undefined;
  const now = asked.now === undefined ? undefined : asWritten(asked.now);
  const answer = withoutPageNote(await engine.ask(asked.question, { previous, now, signal }));

  const isPaged = asked.limit !== undefined || asked.offset !== undefined;
  const { offset = 0 } = asked;
  const limit = Math.min(asked.limit ?? bounds.rows, bounds.rows);
  const { rows, total } = await rowsOf(answer, offset, limit, signal);
  const tooLarge = (size: string): ServerError =>
    new ServerError("answer_too_large", `The answer has more than ${size}. Give "limit" and "offset" to get pages.`);
  if (!isPaged && rows.length !== total) throw tooLarge(`${bounds.rows} rows`);

  const fields = answer.toJSON();
  const support = asked.support === undefined ? undefined : await answer.support(Math.min(asked.support, bounds.rows));
  const most = Math.max(rows.length, support?.rows.length ?? 0, ...fields.alternatives.map(({ rows }) => rows.length));
  return fitted(Math.min(most, bounds.rows), bounds.bytes, (count) => {
    if (!isPaged && count < rows.length) throw tooLarge(`${bounds.bytes} bytes`);
    const kept = Math.min(count, limit);
    return {
      ...fields,
      rows: rows.slice(0, kept),
      alternatives: fields.alternatives.map((other) =>
        other.rows.length > kept ? { ...other, rows: other.rows.slice(0, kept), total: other.rows.length } : other,
      ),
      page: isPaged ? pageOf(offset, Math.min(kept, rows.length), total) : undefined,
      support: support && { ...support, rows: support.rows.slice(0, count), indices: support.indices.slice(0, count) },
    };
  });
}
