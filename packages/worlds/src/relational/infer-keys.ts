import { singular, wordsOfIdentifier } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import { append } from "@denotate/logic/internal";
import { isUnique, matchRows } from "./matching.js";
import type { Column, ForeignKey, Table } from "./table.js";

export interface InferOptions {
  /** Go by names alone, as the rows are only samples. Only names that leave little doubt then count. */
  readonly namesOnly?: boolean;
  /** Whether a column's values each pick one row. The default looks at the values. */
  readonly isKey?: (table: Table, column: Column) => boolean;
}

/** How strongly names say that one column refers to another. */
const EVIDENCE = { named: 4, partlyNamed: 3.5, likely: 3, shared: 2, faint: 1.5, none: 1 } as const;
/** The share of a column's cells that must find a row, by the evidence of its name. */
const MIN_FOUND = [1, 0.98, 0.9, 0.9, 0.6];
/** A name that fits more tables than this says nothing, and trying them all would be slow. */
const MAX_TARGETS = 8;
/** Only keys of this many rows at most are recognized by their values alone, from this many values at least. */
const UNNAMED = { maxRows: 50_000, minRows: 5, minValues: 3 };

const KEY_ENDING = /(?:uuid|id|key|code|number|num|no|nr|ref|fk|pk)$/;
const TABLE_AFFIXES = wordSet("tbl table ref dim fact lookup list master data all export sheet");
const PLACINGS = /rank|position|place|index|row|level|age|year|count|total|amount|score|rating|price/;
const COUNTING = wordSet("number num no count total sum avg average max min per of");
/** What two tables may both measure, and so have in common by chance. */
const MEASURES = /qty|quantity|size|cost|value|point|weight|height|length|time|day|month|week|hour|grade|stock/;
/** What a row may call a person, or another row of its own table. */
const PERSON_ROLE =
  /^(?:manager|mgr|supervisor|boss|reportto|mentor|lead|head|advis[oe]r|owner|assignee|assignedto|approver|reviewer|author|rep|salesrep|.+edby)$/;
const OWN_ROLE = /^(?:manager|mgr|supervisor|boss|reportto|mentor|parent)$/;
const PEOPLE = wordSet(
  "employee emp staff user person people member faculty teacher tutor professor worker agent personnel",
);

interface Named {
  readonly table: Table;
  readonly column: Column;
  readonly words: readonly string[];
  /** The words run together, and the same without an ending such as "id". */
  readonly whole: string;
  readonly stem: string;
}

interface Target {
  readonly key: Named;
  readonly evidence: number;
}

function nameColumn(table: Table, column: Column): Named {
  // The `o_` of `o_custkey` only says which table it is in.
  const words = wordsOfIdentifier(column.header.replace(/^[a-z]{1,2}_(?=[a-z]{3,}key$)/i, "").replace("#", " number "))
    .filter((word, at, all) => all.length === 1 || at > 0 || word !== "fk")
    .map(singular);
  const whole = (words[0] === "id" && words.length > 1 ? [...words.slice(1), "id"] : words).join("");
  return { table, column, words, whole, stem: whole.replace(KEY_ENDING, "") };
}

/** What a table's name calls one of its rows: "customer" for `tbl_Customers_2024`. */
function nounsOf({ name }: Table): string[] {
  const all = wordsOfIdentifier(name).map(singular);
  const words = all.filter((word) => !TABLE_AFFIXES.has(word) && !/^\d/.test(word));
  return words.length > 0 ? words : all;
}

function holdsPeople(table: Table): boolean {
  return nounsOf(table).some((noun) => PEOPLE.has(noun));
}

/** "cust" and "dept" shorten "customer" and "department". */
function shortens(short: string, noun: string): boolean {
  if (short[0] !== noun[0]) return false;
  let at = 0;
  for (const letter of noun) if (letter === short[at]) at++;
  return at === short.length;
}

function mayBeKey(column: Column): boolean {
  if (column.kind === "text") return column.dictionary.length > 0;
  return column.kind === "number" && !column.unit && column.values.subarray(0, 100).every((value) => !(value % 1 > 0));
}

/** The names by which another table could refer to this column, each with how sure a sign it is. */
function namesFor({ table, column, whole, stem }: Named, nouns: readonly string[]): [string, number][] {
  const [noun, last] = [nouns.join(""), nouns.at(-1) ?? ""];
  const isFirst = table.columns[0] === column;
  const names = (ending: string, evidence: number): [string, number][] => [
    [noun + ending, evidence],
    [last + ending, Math.min(evidence, EVIDENCE.partlyNamed)],
  ];
  const isOwn = (own: string): boolean => own === "" || own === noun || own === last;
  if (column.kind === "text" && /(?:name|title)$/.test(whole) && isOwn(whole.replace(/(?:full)?name$|title$/, "")))
    return [...names("", EVIDENCE.named), ...names("name", EVIDENCE.named), ...names("title", EVIDENCE.named)];
  if (isOwn(stem) || isOwn(whole)) {
    const others = ["", "id", "key", "code", "number", "no", "name"].flatMap((ending) =>
      names(ending, EVIDENCE.likely),
    );
    return [...names(stem === "" || isOwn(stem) ? whole.slice(stem.length) : "", EVIDENCE.named), ...others];
  }
  if (stem !== whole && (shortens(stem, noun) || (isFirst && shortens(stem, last))))
    return [[whole, EVIDENCE.likely], ...names("", EVIDENCE.likely), ...names("id", EVIDENCE.likely)];
  if (isFirst && stem !== whole)
    return [[whole, EVIDENCE.shared], ...names("", EVIDENCE.shared), ...names("id", EVIDENCE.shared)];
  const isCode = column.kind === "text" && (isFirst || stem !== whole || /^(?:sku|email|isbn|username)$/.test(whole));
  if (isFirst && column.kind !== "text")
    return !PLACINGS.test(whole) ? [[whole, EVIDENCE.shared], ...names("", EVIDENCE.shared)] : [];
  return isCode && !/^(?:name|title|description)$/.test(whole)
    ? [[whole, EVIDENCE.shared], ...names("", EVIDENCE.shared)]
    : [];
}

/** The columns that could be referred to, by name and by value. */
class KeyIndex {
  private readonly byName = new Map<string, Target[]>();
  private readonly byValue = new Map<string, Target[]>();
  /** The columns that their names do not mark as keys. */
  private readonly unmarked = new Map<string, Target[]>();
  /** Each table's first column, if that is its own id. */
  private readonly ids: Named[] = [];

  constructor(columns: readonly Named[], namesOnly: boolean) {
    for (const key of columns) {
      const names = namesFor(key, nounsOf(key.table));
      for (const name of new Set(names.map(([name]) => name))) {
        const evidence = Math.max(...names.map(([other, evidence]) => (other === name ? evidence : 0)));
        append(this.byName, name, { key, evidence });
      }
      const { column, table, whole, stem } = key;
      if (names.length > 0 && table.columns[0] === column && stem !== whole) this.ids.push(key);
      const isPlain = !PLACINGS.test(whole) && !MEASURES.test(whole);
      if (names.length === 0 && isPlain && column.kind === "number" && table.rowCount >= UNNAMED.minRows)
        append(this.unmarked, whole, { key, evidence: EVIDENCE.faint });
      const isListed = !namesOnly && names.length > 0 && table.rowCount <= UNNAMED.maxRows;
      if (!isListed || column.kind !== "text" || column.dictionary.length < table.rowCount) continue;
      const target = { key, evidence: EVIDENCE.none };
      for (const value of column.dictionary) append(this.byValue, value, target);
    }
  }

  /** `manager_id` picks a row of its own table, if that holds people, or else of a table that does. */
  private byRole({ table, column, stem }: Named): Target[] {
    if (!PERSON_ROLE.test(stem) && !OWN_ROLE.test(stem)) return [];
    return this.ids.flatMap((key): Target[] => {
      if (key.table !== table)
        return holdsPeople(key.table) && stem !== "parent" ? [{ key, evidence: EVIDENCE.faint }] : [];
      const fits = key.column !== column && OWN_ROLE.test(stem) && (holdsPeople(table) || stem === "parent");
      return fits ? [{ key, evidence: EVIDENCE.shared }] : [];
    });
  }

  targetsFor(from: Named): Target[] {
    const { column, words, whole, stem } = from;
    // The number of `Employees` is not one of them.
    const counts =
      column.kind !== "text" &&
      (/[^su]s$/i.test(column.header) || words.slice(0, -1).some((word) => COUNTING.has(word)));
    if (counts || whole === "") return [];
    const few = (targets: readonly Target[] = []): readonly Target[] => {
      const surest =
        targets.length > MAX_TARGETS ? targets.filter(({ evidence }) => evidence === EVIDENCE.named) : targets;
      return surest.length > MAX_TARGETS ? [] : surest;
    };
    const found = stem === "" ? [] : [...few(this.byName.get(whole)), ...few(this.unmarked.get(whole))];
    if (found.every(({ key }) => key.table === from.table)) found.push(...few(this.byRole(from)));
    // `billing_customer_id` ends as `customer_id` does, and `team_1` starts as `team` does.
    const parts = words.map((_, at) => (at === 0 ? words.filter((word) => !/^\d+$/.test(word)) : words.slice(at)));
    for (const part of parts.map((some) => some.join(""))) {
      if (part === whole || part.replace(KEY_ENDING, "").length < 2 || part.length < 3) continue;
      for (const { key, evidence } of few(this.byName.get(part)))
        if (evidence > EVIDENCE.shared) found.push({ key, evidence: evidence / 2 + 0.5 });
        else if (key.whole === part && key.stem !== part) found.push({ key, evidence: EVIDENCE.faint });
    }
    if (column.kind === "text" && column.dictionary.length >= UNNAMED.minValues && stem !== "") {
      const isDistinctive = column.dictionary.slice(0, 20).every((value) => value.length > 2 && /\p{L}/u.test(value));
      if (isDistinctive) found.push(...few(this.byValue.get(column.dictionary[0])));
    }
    return found;
  }
}

/** Whether a column's name says that it may pick a row of one of `others`, as `advisor` and `dept_id` do. */
export function namesOtherRow(table: Table, column: Column, others: readonly Table[]): boolean {
  const { words, stem } = nameColumn(table, column);
  const isId = words.length > 1 && words.at(-1) === "id" && table.columns[0] !== column;
  return mayBeKey(column) && (isId || (column.kind === "number" && PERSON_ROLE.test(stem) && others.some(holdsPeople)));
}

/** Equal for tables with the same headers, such as January's and February's sales. */
export function shapeOf({ columns }: Table): string {
  return JSON.stringify(columns.map(({ header }) => wordsOfIdentifier(header).join("")).sort());
}

/**
 * The obvious keys between tables, beyond those that they declare, as one list for each table. A column refers to a
 * unique column of another table if its name says so and nearly all its values are there. Numbers are never joined on
 * their values alone, and a column that fits two tables equally well is joined to neither.
 */
export function inferForeignKeys(tables: readonly Table[], options: InferOptions = {}): ForeignKey[][] {
  if (tables.length < 2 || tables.every(({ keysSettled }) => keysSettled)) return tables.map(() => []);
  const { namesOnly = false, isKey = (_, column) => isUnique(column) } = options;
  const named = tables.map((table) => table.columns.filter(mayBeKey).map((column) => nameColumn(table, column)));
  const index = new KeyIndex(named.flat(), namesOnly);
  const shapes = new Map(tables.map((table) => [table, shapeOf(table)]));
  const isDeclared = ({ table, column }: Named): boolean =>
    table.foreignKeys?.some((key) => key.column.toLowerCase() === column.header.toLowerCase()) ?? false;
  const chosen = new Map<Column, Column>();

  const meritOf = (from: Named, { key, evidence }: Target): number => {
    const isOwn = key.table === from.table && key.column !== from.column && OWN_ROLE.test(from.stem);
    if (!isOwn && shapes.get(key.table) === shapes.get(from.table)) return 0;
    if (chosen.get(key.column) === from.column) return 0;
    // A table's own key refers to nothing, unless another table has as good a claim to the name.
    const claim = namesFor(from, nounsOf(from.table)).find(([name]) => name === from.whole)?.[1] ?? 0;
    if (claim > evidence && claim > EVIDENCE.shared && isKey(from.table, from.column)) return 0;
    if (isDeclared(key) || !isKey(key.table, key.column)) return 0;
    if (namesOnly) return evidence > EVIDENCE.shared ? evidence : 0;
    const { found, present } = matchRows(from.column, key.column);
    if (found === 0 || found < MIN_FOUND[Math.floor(evidence)] * present) return 0;
    // Two lists of the same things, each with a row for every one, need more than their values to say which is the main one.
    if (evidence <= EVIDENCE.faint && isUnique(from.column) && found === key.table.rowCount) return 0;
    return evidence + (0.4 * found) / present;
  };

  return named.map((columns) =>
    columns.flatMap((from): ForeignKey[] => {
      if (from.table.keysSettled || isDeclared(from)) return [];
      const [best, ...rest] = index
        .targetsFor(from)
        .map((target) => ({ key: target.key, merit: meritOf(from, target) }))
        .filter(({ merit }) => merit > 0)
        .sort((a, b) => b.merit - a.merit);
      if (best === undefined || rest.some(({ key, merit }) => key !== best.key && merit === best.merit)) return [];
      const { table, column } = best.key;
      // `customer_id` and `customer_name` side by side are one join.
      const isRepeat = columns.some(({ column: earlier }) => {
        const target = chosen.get(earlier);
        if (namesOnly || target === undefined || !table.columns.includes(target)) return false;
        const [theirs, ours] = [matchRows(earlier, target).rows, matchRows(from.column, column).rows];
        return ours.every((row, at) => row < 0 || row === theirs[at]);
      });
      if (isRepeat) return [];
      chosen.set(from.column, column);
      return [{ column: from.column.header, table: table.name, targetColumn: column.header, inferred: true }];
    }),
  );
}
