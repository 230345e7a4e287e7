import { jsonError } from "@denotate/core/internal";
import { DenotateError } from "@denotate/logic";
import { type LoadedTable, Sheet } from "../layout/sheet.js";
import { checkLimit, LIMITS } from "../limits.js";
import type { ParseOptions } from "../options.js";
import { type Fields, isRecord, RecordTable, toCell } from "./records.js";

/** Written out, so that the engine can skip ahead as it does for a literal. */
const SIXTEEN_DIGITS = /\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*|NaN|-?Infinity/g;

/** Quotes the integers that `JSON.parse` would round, and the NaN and Infinity that Python writes. */
function protectNumbers(text: string): string {
  if (!(SIXTEEN_DIGITS.test(text) && /[^\d."]\d{16}/.test(text)) && !text.includes("NaN") && !text.includes("Infinity"))
    return text;
  return text.replace(STRING_OR_NUMBER, (token) => (/^-?(?:\d{16,}|NaN|Infinity)$/.test(token) ? `"${token}"` : token));
}

function parseJson(text: string, source: string, firstLine = 1): unknown {
  const safe = protectNumbers(text);
  try {
    return JSON.parse(safe);
  } catch {
    throw jsonError(safe, source, firstLine);
  }
}

/** Takes the items of one array: objects, rows of cells under a header row, or single values. */
class Items {
  private table?: RecordTable | Sheet;
  private shape?: string;

  constructor(
    private readonly name: string,
    private readonly options: ParseOptions,
    private readonly unit: "line" | "item",
  ) {}

  add(item: unknown, position: number): void {
    if (item === null) return;
    const source = this.options.name;
    const shape = Array.isArray(item) ? "an array" : isRecord(item) ? "an object" : "a single value";
    this.shape ??= shape;
    if (shape !== this.shape) {
      throw new DenotateError(
        "input",
        `${source}, ${this.unit} ${position}, is ${shape}, but the first is ${this.shape}.`,
      );
    }
    this.table ??= Array.isArray(item) ? new Sheet(source, "row") : new RecordTable(source);
    if (this.table instanceof RecordTable) this.table.add(isRecord(item) ? item : { [this.name]: item });
    else
      this.table.add(
        (item as unknown[]).map((value) => toCell(value, source)),
        position,
      );
  }

  finish(): LoadedTable[] {
    const table = this.table?.finish(this.name, { ...this.options, suggestsPoint: true });
    return table?.columns.length ? [table] : [];
  }
}

/** The arrays of objects or rows in a wrapper such as `{meta: {...}, data: [...]}`, each under its key. */
function wrappedArrays(wrapper: Fields, source: string, depth = 1): [string, unknown[]][] {
  checkLimit("nesting", depth, source);
  return Object.entries(wrapper).flatMap(([key, value]): [string, unknown[]][] => {
    if (isRecord(value)) return wrappedArrays(value, source, depth + 1);
    if (!Array.isArray(value) || !value.some((item) => isRecord(item) || Array.isArray(item))) return [];
    // `{columns: ["a", "b"], data: [[1, 2]]}`
    const headers = [wrapper.columns, wrapper.headers, wrapper.fields].find(Array.isArray);
    const hasHeaders = Array.isArray(value[0]) && headers?.every((header) => typeof header === "string");
    return [[key, hasHeaders ? [headers, ...value] : value]];
  });
}

/** The rows of an object that holds no array of them: parallel columns, records under their keys, or one record. */
function objectRows(object: Fields, source: string): unknown[] {
  const entries = Object.entries(object);
  const isColumn = (value: unknown): value is Fields =>
    Array.isArray(value) || (isRecord(value) && Object.keys(value).every((key) => /^\d+$/.test(key)));
  if (entries.length > 0 && entries.every(([, value]) => isColumn(value))) {
    const indices = new Set(entries.flatMap(([, column]) => Object.keys(column as Fields)));
    checkLimit("columns", entries.length, source);
    checkLimit("cells", indices.size * entries.length, source);
    return Array.from(indices, (index) =>
      Object.fromEntries(entries.map(([key, column]) => [key, (column as Fields)[index]])),
    );
  }
  if (entries.length === 0 || !entries.every(([, value]) => isRecord(value))) return [object];
  if (entries.length === 1) return objectRows(entries[0][1] as Fields, source);
  const label = entries.some(([, record]) => Object.hasOwn(record as Fields, "key")) ? "record key" : "key";
  return entries.map(([key, record]) => ({ [label]: key, ...(record as Fields) }));
}

/** `{ann: {age, pets: [...]}, bob: {age, pets: [...]}}` is one table of records, not a wrapper of several. */
function tablesOf(value: unknown, name: string, source: string): [string, unknown[]][] {
  if (Array.isArray(value)) return [[name, value]];
  if (!isRecord(value)) throw new DenotateError("input", `${source} holds a single value, not a table.`);
  const arrays = wrappedArrays(value, source);
  if (arrays.length === 0 || new Set(arrays.map(([key]) => key)).size < arrays.length)
    return [[name, objectRows(value, source)]];
  const [[key, items]] = arrays;
  const isGeneric = /^(?:data|rows|records|items|results?|values?|entries|list|hits|features)$/i.test(key);
  return arrays.length === 1 ? [[isGeneric ? name : key, items]] : arrays;
}

/** Whether the first line is a whole value with another after it. */
function isJsonLines(start: string): boolean {
  return /^\s*(?:\{.*\}[ \t]*\n\s*\{|\[.*\][ \t]*\n\s*\[)/.test(start);
}

function readJsonLines(start: string, chunks: Iterable<string>, name: string, options: ParseOptions): LoadedTable[] {
  const items = new Items(name, options, "line");
  let [rest, line] = [start, 0];
  const read = (chunk: string): void => {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() as string;
    for (const text of lines) {
      line++;
      if (text.trim() !== "") items.add(parseJson(text, options.name, line), line);
    }
    if (rest.length > LIMITS.rowLength) checkLimit("rowLength", rest.length, `${options.name}, line ${line + 1},`);
  };
  for (const chunk of chunks) read(chunk);
  read("\n");
  return items.finish();
}

/** Reads JSON or JSON Lines. The content decides which, since each is often saved under the other's extension. */
export function readJson(start: string, chunks: Iterable<string>, name: string, options: ParseOptions): LoadedTable[] {
  const namedLines = /\.(?:jsonl|ndjson)$/i.test(options.name) && !/^\s*(?:\[\s*\{|[[{]\s*\n)/.test(start);
  if (namedLines || isJsonLines(start)) return readJsonLines(start, chunks, name, options);
  let text = start;
  for (const chunk of chunks) {
    text += chunk;
    checkLimit("documentBytes", text.length, options.name);
  }
  if (text.trim() === "") return [];
  return tablesOf(parseJson(text, options.name), name, options.name).flatMap(([key, array]) => {
    const items = new Items(key, options, "item");
    for (let at = 0; at < array.length; at++) items.add(array[at], at + 1);
    return items.finish();
  });
}
