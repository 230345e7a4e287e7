import type { Span } from "@denotate/core";
import { isFunctionWord, singular, tokenize, wordsOfIdentifier } from "@denotate/english";
import type { ColumnSchema, TableSchema, TableWorld, ValueMatch } from "@denotate/worlds";
import { keyOf, unquoted } from "./file.js";

export interface Named {
  readonly table: TableSchema;
  readonly column?: ColumnSchema;
}

/** How many words on each side may make a longer name of a term's. */
const REACH = 3;

/** A term that was one of these would change every question. */
const GRAMMAR =
  /^(?:not?|or|all|each|every|per|how|many|much|how many|than|over|under|only|when|where|top|row|version)$/;

export function isReserved(phrase: string): boolean {
  return GRAMMAR.test(keyOf(phrase)) || tokenize(phrase).every(({ word }) => isFunctionWord(word));
}

/** Signs count, so that `Weight (kg)` is a name and `(Weight` is not. */
const spelling = (name: string): string =>
  wordsOfIdentifier(name).map(singular).join(" ") + name.replace(/[^-+*/()]/g, "");

/** The columns with just this header, which may be written `[Header]` or `table.Header`; or else the tables. */
export function namedBy(text: string, { tables }: TableWorld): Named[] {
  const name = unquoted(text).replace(/^\[(.*)\]$/, "$1");
  const all = tables.flatMap((table) => table.columns.map((column) => ({ table, column })));
  const exact = all.filter(({ column }) => column.phrases[0] === name);
  if (exact.length > 0) return exact;
  const wanted = spelling(name);
  if (wanted === "") return [];
  const columns = all.filter(({ table, column }) =>
    [column.phrases[0], `${table.phrases[0]}.${column.phrases[0]}`].some((header) => spelling(header) === wanted),
  );
  if (columns.length > 0) return columns;
  return tables.filter(({ phrases }) => spelling(phrases[0]) === wanted).map((table) => ({ table }));
}

/** A column's name as a terms file has it. */
export function writtenName({ table, column }: Required<Named>, world: TableWorld): string {
  const [header] = column.phrases;
  return namedBy(`[${header}]`, world).length > 1 ? `${table.phrases[0]}.${header}` : header;
}

export function wholeCells(text: string, { values }: TableSchema): ValueMatch[] {
  return values.find(text, { typos: false }).filter(({ match }) => match === "whole");
}

export function isRealName(text: string, world: TableWorld): boolean {
  return namedBy(text, world).length > 0 || world.tables.some((table) => wholeCells(text, table).length > 0);
}

/** Where some text has each key, longest first. "Price" is not there in "unit price", if that is a name too. */
export function occurrences(
  text: string,
  keys: { has(key: string): boolean },
  world?: TableWorld,
): (Span & { readonly key: string })[] {
  const tokens = tokenize(text);
  const words = tokens.map(({ word }) => singular(word));
  const stretch = (from: number, to: number): string => text.slice(tokens[from].start, tokens[to - 1].end);
  const isInsideName = (from: number, to: number): boolean => {
    for (let first = Math.max(from - REACH, 0); world && first <= from; first++)
      for (let last = to; last <= Math.min(to + REACH, tokens.length); last++) {
        const longer = stretch(first, last);
        const isCell = ({ values }: ValueMatch): boolean =>
          values.some((cells) => keyOf(cells.join(" ")) === keyOf(longer));
        if (last - first === to - from) continue;
        if (namedBy(longer, world).length > 0 || world.tables.some((table) => wholeCells(longer, table).some(isCell)))
          return true;
      }
    return false;
  };
  const found: (Span & { key: string })[] = [];
  for (let from = 0; from < tokens.length; from++) {
    for (let to = Math.min(from + 2 * REACH, tokens.length); to > from; to--) {
      const key = words.slice(from, to).join(" ");
      if (!keys.has(key) || isInsideName(from, to)) continue;
      found.push({ key, start: tokens[from].start, end: tokens[to - 1].end });
      from = to - 1;
      break;
    }
  }
  return found;
}
