import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parseJson } from "@denotate/core/internal";
import { DenotateError } from "@denotate/logic";

/** One object of a question file, and where it stands, for messages. */
export interface JsonRecord {
  readonly fields: Readonly<Record<string, unknown>>;
  readonly place: string;
}

function attempt<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new DenotateError("input", `Cannot read ${place}: ${(cause as Error).message}`, { cause });
  }
}

function record(fields: unknown, place: string): JsonRecord {
  if (typeof fields === "object" && fields !== null) return { fields: fields as JsonRecord["fields"], place };
  throw new DenotateError("input", `${place} is not a JSON object.`);
}

export function readText(path: string): string {
  const read = (): Uint8Array => (path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path));
  return attempt(path, () => new TextDecoder("utf-8", { fatal: true }).decode(read()));
}

/** The objects of a file that holds a JSON array or JSON Lines. */
export function readJsonRecords(path: string): JsonRecord[] {
  const text = readText(path);
  if (/^\s*\[/.test(text)) {
    const items = parseJson(text, path) as unknown[];
    return items.map((item, index) => record(item, `${path}, item ${index + 1}`));
  }
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (line.trim() === "") return [];
    return [record(parseJson(line, path, index + 1), `${path}, line ${index + 1}`)];
  });
}

export function textField({ fields, place }: JsonRecord, name: string): string {
  const value = fields[name];
  if (typeof value === "string") return value;
  throw new DenotateError("input", `${place} needs text in "${name}".`);
}

/** Undefined when the field is null or absent. */
export function rowsField({ fields, place }: JsonRecord, name: string): unknown[][] | undefined {
  const value = fields[name] ?? undefined;
  if (value === undefined || (Array.isArray(value) && value.every(Array.isArray))) return value;
  throw new DenotateError("input", `${place} needs an array of rows in "${name}".`);
}
