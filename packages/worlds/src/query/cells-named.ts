import { fold, NameIndex, type NameMatch, wordsOf } from "@denotate/english";
import { BoundedCache } from "@denotate/logic";
import { groupBy } from "@denotate/logic/internal";
import { itemsOf } from "../executor/cell-text.js";
import type { ColumnSchema } from "../relational/schema.js";
import type { TextColumn } from "../relational/table.js";
import type { TableWorld } from "../relational/table-source.js";
import { namesOf } from "./names.js";

/** The cells that a text names, and how closely. */
export interface Naming {
  readonly cells: readonly string[];
  readonly match: NameMatch["match"];
  /** Many cells are named, and they are just those that contain the text. */
  readonly contained?: boolean;
}

/** A column with more values than this is searched only through the table's index. */
const MAX_OWN_VALUES = 20_000;
/** This many values can be read through on every call. */
const MAX_SCANNED = 2000;
const MAX_REMEMBERED = 500;
export const FEW_CELLS = 6;

const NOTHING: Naming = { cells: [], match: "whole" };

/** Spellings from the strictest to the loosest. */
const SPELLINGS: readonly ((text: string) => string)[] = [
  (text) => text,
  (text) => fold(text.trim()),
  (text) => wordsOf(text).join(" ") || text,
];

/** Some distinct texts, with indexes that are built when first needed. */
class Texts {
  private readonly spelled: Map<string, string[]>[] = [];
  private names: NameIndex | undefined;
  readonly remembered = new BoundedCache<string, Naming>(MAX_REMEMBERED);

  constructor(readonly all: readonly string[]) {}

  same(text: string): Naming | undefined {
    for (const [level, spell] of SPELLINGS.entries()) {
      this.spelled[level] ??= groupBy(this.all, spell);
      const cells = this.spelled[level].get(spell(text));
      if (cells !== undefined) return { cells, match: "whole" };
    }
    return undefined;
  }

  named(text: string, typos: boolean): Naming | undefined {
    if (this.all.length === 0) return undefined;
    this.names ??= new NameIndex(this.all);
    const found = this.names.find(text, { typos });
    return found[0] && { cells: [...new Set(found.map(({ name }) => this.all[name]))], match: found[0].match };
  }

  containing(text: string): string[] {
    const sought = text.toLowerCase();
    return this.all.filter((cell) => cell.toLowerCase().includes(sought));
  }
}

const cellTexts = new WeakMap<ColumnSchema, Texts>();
const itemTexts = new WeakMap<ColumnSchema, Texts>();

function textsOf(column: ColumnSchema, items: boolean): Texts {
  const known = items ? itemTexts : cellTexts;
  let texts = known.get(column);
  if (texts === undefined) {
    const { dictionary, partial } = column.data as TextColumn;
    const cells = dictionary.length > MAX_OWN_VALUES || partial ? [] : dictionary;
    texts = new Texts(items ? [...new Set(dictionary.slice(0, MAX_OWN_VALUES).flatMap(itemsOf))] : cells);
    known.set(column, texts);
  }
  return texts;
}

/** Through the table's index, which knows synonyms, aliases and initials. */
function indexed(column: ColumnSchema, text: string, world: TableWorld): Naming | undefined {
  const { values } = namesOf(world).get({ kind: "column", name: column.name }).table;
  const found = values.find(text, { typos: true }).find(({ columns }) => columns.length === 1 && columns[0] === column);
  const cells = found?.values.map(([cell]) => cell) ?? [];
  return found && (cells.includes(text) ? { cells: [text], match: "whole" } : { cells, match: found.match });
}

/** What a text names among a column's cells, or among the items that they list. */
export function nameCells(column: ColumnSchema, text: string, world: TableWorld, items = false): Naming {
  if (column.data.kind !== "text") return NOTHING;
  const texts = textsOf(column, items);
  let naming = texts.remembered.get(text) ?? texts.same(text);
  if (naming !== undefined) return naming;
  const other = items ? undefined : indexed(column, text, world);
  naming = other?.match === "whole" ? other : (texts.named(text, false) ?? other ?? texts.named(text, true) ?? NOTHING);
  if (naming.cells.length > FEW_CELLS) {
    const [holders, cells] = [texts.containing(text), new Set(naming.cells)];
    naming = { ...naming, contained: holders.length === cells.size && holders.every((cell) => cells.has(cell)) };
  }
  if (!column.data.partial) texts.remembered.set(text, naming);
  return naming;
}

/** The cells that are spelled this way, but for case and marks. */
export function cellsSpelled(column: ColumnSchema, text: string, world: TableWorld): readonly string[] {
  const { cells, match } = nameCells(column, text, world);
  return match === "whole" ? cells : [];
}

/** The cells that a text names: the exact one; else those that differ in case or marks; else by part, alias or typo. */
export function cellsNamed(column: ColumnSchema, text: string, world: TableWorld): readonly string[] {
  return nameCells(column, text, world).cells;
}

/** Whether it is known that no cell contains the text. */
export function noCellContains(column: ColumnSchema, text: string): boolean {
  const { all } = textsOf(column, false);
  const sought = text.toLowerCase();
  return all.length > 0 && all.length <= MAX_SCANNED && !all.some((cell) => cell.toLowerCase().includes(sought));
}
