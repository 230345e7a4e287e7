import { wordsOf } from "@denotate/english";
import type { TextColumn } from "./table.js";

const SEPARATOR = /[;|,]/;
/** A column with more different cells than this is not searched for lists. */
const MAX_CELLS = 5000;
/** `Lee, Ann` and `Boston, MA` keep their parts in one order. In lists, this many items stand both first and later. */
const LEAST_MOVING_ITEMS = 2;

const indexes = new WeakMap<TextColumn, ReadonlyMap<string, readonly string[]>>();

function itemsOf(cell: string): string[] {
  return cell.split(SEPARATOR).map((item) => wordsOf(item).join(" "));
}

function cellsByItem({ dictionary }: TextColumn): Map<string, string[]> {
  const cells = new Map<string, string[]>();
  if (dictionary.length > MAX_CELLS || !dictionary.some((cell) => SEPARATOR.test(cell))) return cells;
  const lists = dictionary.map(itemsOf);
  const firsts = new Set(lists.map(([first]) => first));
  const moving = new Set(lists.flatMap((items) => items.slice(1).filter((item) => firsts.has(item))));
  if (moving.size < Math.max(LEAST_MOVING_ITEMS, firsts.size / 3)) return cells;
  lists.forEach((items, position) => {
    for (const item of items)
      cells
        .set(item, cells.get(item) ?? [])
        .get(item)
        ?.push(dictionary[position]);
  });
  return cells;
}

/** The cell itself and, if its column holds lists such as `Yoga; Boxing`, every cell that lists it. */
export function cellsListing(column: TextColumn, cell: string): readonly string[] {
  const index = indexes.get(column) ?? cellsByItem(column);
  indexes.set(column, index);
  return (SEPARATOR.test(cell) ? undefined : index.get(itemsOf(cell)[0])) ?? [cell];
}
