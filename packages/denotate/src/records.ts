import { parseJson } from "@denotate/core/internal";
import { DenotateError } from "@denotate/logic";

/** A kind of JSON Lines file, whose first line gives its format and version. */
export interface RecordFormat<Item> {
  readonly format: `denotate-${string}`;
  readonly version: number;
  /** What a line should hold, for errors. */
  readonly shape: string;
  isItem(value: Partial<Record<keyof Item, unknown>>): boolean;
}

export interface Numbered<Item> {
  /** From 1. */
  readonly line: number;
  readonly item: Item;
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((text) => typeof text === "string");
}

function objectIn(line: string): Record<string, unknown> | undefined {
  try {
    return (parseJson(line) ?? undefined) as Record<string, unknown> | undefined;
  } catch {
    return undefined;
  }
}

/** Any other file is refused, so that a mistaken name never gets one written over. An empty text has no records. */
export function parseRecords<Item>(text: string, name: string, kind: RecordFormat<Item>): Numbered<Item>[] {
  const lines = text.split(/\r\n?|\n/).flatMap((written, at) => (written.trim() ? { written, line: at + 1 } : []));
  if (lines.length === 0) return [];
  const { format, version } = objectIn(lines[0].written.trim()) ?? {};
  if (format !== kind.format)
    throw new DenotateError(
      "input",
      `${name} is not a file of ${kind.format.replace("denotate-", "")}. Its first line should be ${headingOf(kind)}`,
    );
  if (version !== kind.version)
    throw new DenotateError(
      "input",
      `${name} is version ${JSON.stringify(version)} of the format. I can read version ${kind.version}.`,
    );
  return lines.slice(1).map(({ written, line }) => {
    const item = objectIn(written);
    if (item !== undefined && kind.isItem(item as Item & object)) return { line, item: item as Item };
    throw new DenotateError("input", `${name}, line ${line}: This should be JSON such as ${kind.shape}.`);
  });
}

function headingOf({ format, version }: Pick<RecordFormat<unknown>, "format" | "version">): string {
  return JSON.stringify({ format, version });
}

export function printRecords<Item>(items: readonly Item[], kind: RecordFormat<Item>): string {
  return [headingOf(kind), ...items.map((item) => JSON.stringify(item)), ""].join("\n");
}
