import { allOf, argumentsOf, call, lambda, subterms, type Term, textLiteral } from "@denotate/logic";
import { recode } from "../executor/concat.js";
import { counted } from "../executor/notes.js";
import type { Resolve } from "../executor/support.js";
import type { Database } from "../relational/database.js";
import type { TextColumn } from "../relational/table.js";
import { cellsRead, mentions, type Selection } from "./selections.js";
import { type Twins, twinsIn, usesOf } from "./twin-names.js";

/** The texts that some tests compare a cell with. */
function textsNamed(tests: readonly Term[], cell: Term): Set<unknown> {
  const comparisons = tests
    .flatMap((test) => subterms(test))
    .filter((part) => (argumentsOf(part, "eq") ?? argumentsOf(part, "member"))?.includes(cell));
  return new Set(comparisons.flatMap((part) => subterms(part)).map((part) => part.kind === "literal" && part.value));
}

/** How often each value of a column occurs as `cell` in some rows. */
function usesIn(rows: Term, cell: Term, { dictionary }: TextColumn, resolve: Resolve): Int32Array {
  const value = resolve(call("map", rows, lambda(cell)));
  const texts = value?.kind === "bags" && value.members.kind === "texts" ? value.members : undefined;
  return usesOf(texts ? recode(texts, dictionary, () => -1) : new Int32Array(0), dictionary.length);
}

/** The twins that a selection parts, those with the most rows first. `named` has the texts of the whole form. */
function partedTwins(
  { table, rows, tests, key }: Selection,
  cell: Term,
  column: TextColumn,
  named: Set<unknown>,
  resolve: Resolve,
): { twins: Twins[]; uses?: Int32Array } {
  const { dictionary } = column;
  const own = textsNamed(tests, cell);
  const isGrouped = mentions(key, cell);
  const all = own.size > 0 || isGrouped ? twinsIn(column) : [];
  const isNamed = (code: number): boolean => named.has(dictionary[code]);
  // A filter parts the spelling that it names from one that the question never does. Grouping parts any two.
  const filtered = all.filter((pair) => pair.some((code) => own.has(dictionary[code])) && !pair.every(isNamed));
  const others = tests.filter((test) => !mentions(test, cell));
  const parted = filtered.length > 0 || !isGrouped ? filtered : all.filter((pair) => !pair.some(isNamed));
  if (parted.length === 0) return { twins: [] };
  // A sample cannot say which rows have which spelling.
  if (column.whole !== undefined || table.data.columns[0].whole !== undefined)
    return { twins: others.length < tests.length ? filtered : parted };
  const uses = filtered.length > 0 ? new Int32Array(dictionary.length) : usesIn(rows, cell, column, resolve);
  for (const code of filtered.flat()) {
    const spelt = resolve(lambda(allOf([...others, call("eq", cell, textLiteral(dictionary[code]))])));
    uses[code] = spelt?.kind === "bags" ? spelt.members.length : 0;
  }
  const twins = parted.filter((pair) => pair.every((code) => uses[code] > 0 || isNamed(code)));
  return { twins: twins.sort((a, b) => uses[b[0]] + uses[b[1]] - uses[a[0]] - uses[a[1]]), uses };
}

function describeTwins({ dictionary, header }: TextColumn, twins: readonly Twins[], uses?: Int32Array): string {
  const rowsOf = (code: number): string => (uses === undefined ? "" : ` (${counted(uses[code], "row")})`);
  const pair = twins[0].map((code) => `"${dictionary[code]}"${rowsOf(code)}`).join(" and ");
  const more = twins.length > 1 ? ` ${header} has ${counted(twins.length - 1, "more such pair")}.` : "";
  return `${pair} may be the same ${header}, but are treated as different.${more}`;
}

/** Says where a filter or a grouping parts two values that look like one name. There is one note for a column. */
export function spellingNotes(selections: readonly Selection[], database: Database, resolve: Resolve): string[] {
  const notes = new Map<TextColumn, string>();
  const tests = selections.flatMap((selection) => selection.tests);
  for (const selection of selections) {
    for (const [cell, { data }] of cellsRead(selection, database)) {
      if (data.kind !== "text" || notes.has(data)) continue;
      const { twins, uses } = partedTwins(selection, cell, data, textsNamed(tests, cell), resolve);
      if (twins.length > 0) notes.set(data, describeTwins(data, twins, uses));
    }
  }
  return [...notes.values()];
}
