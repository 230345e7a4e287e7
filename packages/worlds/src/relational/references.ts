import { singular, wordsOfIdentifier } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import type { DeclaredColumn, DeclaredTable } from "./database.js";
import { isUnique, matchRows } from "./matching.js";

interface End {
  readonly table: DeclaredTable;
  readonly column: DeclaredColumn;
}

/** A foreign key that is a function from rows to rows. */
export interface Link {
  readonly from: End;
  readonly to: End;
  readonly total: boolean;
  readonly inferred: boolean;
}

/** Finds by the exact name, or else in any case, as SQL does. */
function named<Item>(items: readonly Item[], name: string, nameOf: (item: Item) => string): Item | undefined {
  const lower = name.toLowerCase();
  return items.find((item) => nameOf(item) === name) ?? items.find((item) => nameOf(item).toLowerCase() === lower);
}

function endOf(table: DeclaredTable | undefined, header: string): End | undefined {
  const column = table && named(table.columns, header, ({ data }) => data.header);
  return table && column && { table, column };
}

/** The tables' keys that pick one row each. One whose target repeats is turned round, if that makes it so. */
export function linksOf(tables: readonly DeclaredTable[]): Link[] {
  const links = new Map<string, Link>();
  for (const table of tables) {
    for (const key of table.data.foreignKeys ?? []) {
      const target = named(tables, key.table, ({ data }) => data.name);
      let [from, to] = [endOf(table, key.column), endOf(target, key.targetColumn)];
      if (from === undefined || to === undefined || from.column === to.column) continue;
      if (key.total === undefined && !isUnique(to.column.data)) {
        if (!isUnique(from.column.data)) continue;
        [from, to] = [to, from];
      }
      const total = key.total ?? matchRows(from.column.data, to.column.data).found === from.table.data.rowCount;
      const id = `${from.column.name} ${to.column.name}`;
      if (!links.has(id)) links.set(id, { from, to, total, inferred: key.inferred ?? false });
    }
  }
  return [...links.values()];
}

/** Words that mark a column as a key, and say nothing of what it picks. */
const KEY_WORDS: ReadonlySet<string> = wordSet("id key code no num nr number fk pk ref name uuid");

/** What to call the row that a link picks: "customer" for `customer_id` or `o_custkey`, and "manager" for `ManagerId`. */
export function linkPhrase({ from, to }: Link, isOnlyLink: boolean): string {
  const noun = wordsOfIdentifier(to.table.data.name).map(singular).join(" ") || to.table.data.name;
  const [own, theirs] = [from, to].map(({ column }) =>
    wordsOfIdentifier(column.data.header).filter((word) => !KEY_WORDS.has(word) && word.length > 1),
  );
  if (own.length > 0 && own.every((word) => noun.split(" ").includes(word))) return own.join(" ");
  const plain = own.every((word) => theirs.includes(word) || noun.includes(word.replace(/(?:id|key)$/, "")));
  return own.length === 0 || (plain && isOnlyLink) ? noun : own.join(" ");
}
