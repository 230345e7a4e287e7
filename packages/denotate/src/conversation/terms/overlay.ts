import type { Candidate, Link, Parse, Span } from "@denotate/core";
import { wordsOf } from "@denotate/english";
import {
  argumentsOf,
  call,
  constant,
  functionType,
  mapLeaves,
  NUMBER,
  normalize,
  operatorOf,
  subterms,
  type Term,
  TRUTH,
} from "@denotate/logic";
import { type ColumnSchema, memoryExecutor, type TableSchema, type TableWorld } from "@denotate/worlds";
import { profileColumn, tableWorld } from "@denotate/worlds/internal";
import { columnsIn } from "../fragments.js";
import { ofRow, replace } from "../shape.js";
import { keyOf } from "./file.js";
import type { Meaning } from "./meaning.js";
import { wholeCells } from "./names.js";

// Parsers are shown the tables with the user's terms as names, cells and columns of their own. The columns are then
// expanded in each form, so that rankers and executors never meet a term.

export interface Defined {
  readonly word: string;
  readonly key: string;
  readonly meaning: Meaning;
}

type Derived = Extract<Meaning, { readonly body: Term }>;

/** No header gives a constant that starts so. */
const nameOf = ({ key }: Defined): string => `_${key.replaceAll(" ", "_")}`;

/** A rival reading this far ahead, in log odds, has other words on its side: "to Paris", though Paris is an origin. */
const OVERRULED = 1.5;

/** Its values are worked out for the rows in memory, which may be a sample. They only tell parsers what it is like. */
async function derivedColumn(term: Defined, table: TableSchema, world: TableWorld): Promise<ColumnSchema> {
  const { kind, body } = term.meaning as Derived;
  const form = normalize(call("map", constant(table.name), ofRow(body)));
  const { signature, tables } = world;
  const [outcome] = await memoryExecutor.execute([form], { kind: "database", signature, tables });
  const rows = outcome.ok ? memoryExecutor.view(outcome.denotation).rows : [];
  const values = new Float64Array(table.data.rowCount).map((_, at) => Number(rows[at]?.[0] ?? Number.NaN));
  const data = { header: term.word, kind: kind === "formula" ? "number" : "truth", values } as const;
  const column = { name: nameOf(term), phrases: [term.word], data, profile: profileColumn(data) };
  if (kind === "condition") return { ...column, type: functionType(table.sort, TRUTH) };
  const parts = columnsIn(body, world).map(({ profile }) => profile);
  const isRatio = subterms(body).some(
    (part) => operatorOf(part) === "divide" && argumentsOf(part, "divide")?.[1].kind !== "literal",
  );
  const additive = !isRatio && parts.some((part) => part.additive);
  const money = !isRatio && parts.some((part) => part.money);
  const profile = { ...column.profile, role: "measure", flag: undefined, additive, money } as const;
  return { ...column, type: functionType(table.sort, NUMBER), profile };
}

/** A table with its columns replaced one for one, and perhaps more after them. `cells` are other names for values, by key. */
export function withColumns(
  table: TableSchema,
  columns: readonly ColumnSchema[],
  cells: ReadonlyMap<string, string>,
): TableSchema {
  const renewed = (old: readonly ColumnSchema[]): ColumnSchema[] =>
    old.map((one) => columns[table.columns.findIndex(({ name }) => name === one.name)]);
  const values: TableSchema["values"] = {
    addSynonym: () => false,
    hasWord: (word) =>
      table.values.hasWord(word) || [...cells.keys()].some((key) => wordsOf(key).includes(keyOf(word))),
    find(text, options) {
      const cell = cells.size === 0 ? undefined : cells.get(keyOf(text));
      const found = cell === undefined ? table.values.find(text, options) : wholeCells(cell, table);
      return found.map((match) => ({ ...match, columns: renewed(match.columns) }));
    },
  };
  const data = { ...table.data, columns: columns.map((column) => column.data) };
  return { ...table, data, columns, values, label: renewed(table.label), nameParts: renewed(table.nameParts) };
}

async function overlaidTable(table: TableSchema, terms: readonly Defined[], world: TableWorld): Promise<TableSchema> {
  const extend = <Named extends TableSchema | ColumnSchema>(named: Named): Named => {
    const added = terms.filter(({ meaning }) => meaning.kind === "name" && meaning.names.includes(named.name));
    return added.length === 0 ? named : { ...named, phrases: [...named.phrases, ...added.map(({ word }) => word)] };
  };
  const columns = table.columns.map(extend);
  for (const term of terms)
    if ("body" in term.meaning && term.meaning.table === table.name)
      columns.push(await derivedColumn(term, table, world));
  const cells = new Map(terms.flatMap(({ key, meaning }) => (meaning.kind === "value" ? [[key, meaning.value]] : [])));
  return withColumns(extend(table), columns, cells);
}

export async function overlay(world: TableWorld, terms: readonly Defined[]): Promise<TableWorld> {
  return tableWorld(await Promise.all(world.tables.map((table) => overlaidTable(table, terms, world))));
}

function expand(form: Term, terms: readonly Defined[]): Term {
  const bodies = new Map(terms.flatMap((term) => ("body" in term.meaning ? [[nameOf(term), term.meaning.body]] : [])));
  const isDerived = (part: Term): boolean =>
    part.kind === "application" && part.head.kind === "constant" && bodies.has(part.head.name);
  const plain = replace(form, (part) => {
    const [test, truth] = argumentsOf(part, "eq") ?? [];
    if (truth?.kind !== "literal" || typeof truth.value !== "boolean" || !isDerived(test)) return undefined;
    return truth.value ? test : call("not", test);
  });
  return normalize(
    mapLeaves(plain, (leaf) => {
      const body = leaf.kind === "constant" ? bodies.get(leaf.name) : undefined;
      return body === undefined ? leaf : ofRow(body);
    }),
  );
}

/** Whether a reading takes the words of a term as the user defined them. */
function obeys({ form, links }: Candidate, term: Defined & Span): boolean {
  const { meaning } = term;
  const parts = subterms(form);
  if (meaning.kind === "value" && meaning.column === undefined)
    return links.some(({ start, end, role }) => role === "value" && start < term.end && term.start < end);
  const names = meaning.kind === "name" ? meaning.names : meaning.kind === "value" ? [meaning.column] : [nameOf(term)];
  const isRival = ({ start, end, role, constant }: Link): boolean =>
    role !== "rows" && start <= term.start && term.end <= end && constant !== undefined && !names.includes(constant);
  const isRows = meaning.kind === "name" && meaning.reading.startsWith("the rows");
  return (
    !links.some(isRival) && (isRows || parts.some((part) => part.kind === "constant" && names.includes(part.name)))
  );
}

/** Keeps the readings that obey the terms, and writes them in the tables' own names. */
export function settle(parse: Parse, terms: readonly (Defined & Span)[], text: string): Parse {
  let { candidates } = parse;
  for (const term of terms) {
    const obeying = candidates.filter((candidate) => obeys(candidate, term));
    const isPreference = term.meaning.kind === "value" && term.meaning.column !== undefined;
    if (!isPreference || obeying[0]?.score > candidates[0]?.score - OVERRULED) candidates = obeying;
  }
  const notes = terms.map(
    ({ start, end, meaning }) => `"${text.slice(start, end)}" is your term for ${meaning.reading}.`,
  );
  const derived = new Set(terms.map(nameOf));
  const expanded = candidates.map((candidate) => ({
    ...candidate,
    form: expand(candidate.form, terms),
    links: candidate.links.map((link) => {
      const isTerm = terms.some(({ start, end }) => start <= link.start && link.end <= end);
      const constant = derived.has(link.constant ?? "") ? undefined : link.constant;
      return isTerm || constant !== link.constant ? { ...link, constant, correction: undefined } : link;
    }),
    notes: [...notes, ...(candidate.notes ?? [])],
  }));
  const isLost = expanded.length === 0 && parse.candidates.length > 0;
  const lost = { reason: `I found no reading that fits. ${notes.join(" ")}`, unplaced: [] };
  return { ...parse, candidates: expanded, failure: isLost ? lost : parse.failure };
}
