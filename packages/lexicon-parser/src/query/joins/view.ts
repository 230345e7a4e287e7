import { NUMBER } from "@denotate/logic";
import type { ColumnProfile, ColumnSchema, TableSchema, ValueMatch } from "@denotate/worlds";
import { VAGUE_WORDS } from "@denotate/worlds/internal";
import { nounWords, type Path, pathName, type Step, type TableGraph, tableNouns } from "./graph.js";

/** What a column of a view holds: something about the row that a path leads to. */
export interface Fact {
  readonly path: Path;
  /** Columns of that row's table. There are two for a first and a last name. */
  readonly columns: readonly ColumnSchema[];
  /** It says which row that is. */
  readonly identifies: boolean;
  /** It is a key column of the view's own table, and needs no join to be read. */
  readonly own?: boolean;
}

/** The number of rows that refer to a row or, with `onward`, of the different rows that those refer to in turn. */
export interface Tally {
  readonly back: Step;
  readonly onward?: Step;
}

/** A table that a view takes columns from. */
export interface Join {
  readonly path: Path;
  readonly nouns: readonly (readonly string[])[];
  /** The column of the view that a bare noun stands for: the name, or else the key. */
  readonly entity: string;
}

/**
 * A table as a question sees it among others: with the columns of the rows that it refers to, and with counts of the
 * rows that refer to it. So a question that joins is read as a question about one wide table.
 */
export interface View extends TableSchema {
  readonly table: TableSchema;
  readonly graph: TableGraph;
  readonly joins: readonly Join[];
  readonly facts: ReadonlyMap<string, Fact>;
  readonly tallies: ReadonlyMap<string, Tally>;
}

export function isView(table: TableSchema): table is View {
  return "facts" in table;
}

/** Whether a column is one that a view added. No constant has a dot in its name. */
export function isAdded({ name }: { readonly name: string }): boolean {
  return name.includes(".");
}

export function tallyName({ back, onward }: Tally): string {
  return `${back.reference.name}..${onward?.reference.name ?? ""}`;
}

/** The nouns for the row that a path leads to: its role, such as "manager", and its table's name. */
export function nounsAt(path: Path): string[][] {
  const { reference, from, to } = path[path.length - 1];
  const nouns = [nounWords(reference.phrases[0]), ...(from === to ? [] : tableNouns(to))];
  return nouns.filter((noun, at) => noun.length > 0 && nouns.findIndex((other) => other.join() === noun.join()) === at);
}

function columnNamed({ columns }: TableSchema, name: string): ColumnSchema {
  return columns.find((column) => column.name === name) as ColumnSchema;
}

/** A customer's name repeats from order to order, and the customer's credit does not add up over them. */
function profileThrough(path: Path, profile: ColumnProfile): ColumnProfile {
  const hasMissing = profile.hasMissing || path.some(({ reference }) => !reference.total);
  if (path.every(({ from, reference }) => columnNamed(from, reference.column).profile.unique))
    return { ...profile, hasMissing };
  const role = profile.role === "name" ? "category" : profile.role;
  return { ...profile, hasMissing, role, unique: false, additive: false };
}

/** The columns that say which row a path leads to, if they say more than its key does. */
function labelAt(path: Path): readonly ColumnSchema[] {
  const { to, reference } = path[path.length - 1];
  const [first] = to.label;
  const isName = first?.data.kind === "text" && first.profile.role !== "identifier";
  return isName && first.name !== reference.targetColumn ? to.label : [];
}

/** A noun that is another table's name, or that suits the rows referred to, is not a word for this table's rows. */
function ownRowNouns(table: TableSchema, graph: TableGraph): TableSchema["rowNouns"] {
  const targets = graph.stepsFrom(table).flatMap(({ to }) => (to === table ? [] : [to]));
  const twins = graph.twinsOf(table);
  const isOthers = (noun: string, kind: string): boolean =>
    !graph.called(noun).includes(table) &&
    (graph.called(noun).some((other) => !twins.includes(other)) ||
      (kind === "usual" && targets.some(({ rowNouns }) => rowNouns.has(noun))));
  return new Map([...table.rowNouns].filter(([noun, kind]) => !isOthers(noun, kind)));
}

function tallyColumn(tally: Tally, { columns: [model] }: TableSchema): ColumnSchema {
  const header = (tally.onward?.to ?? tally.back.from).data.name;
  const range = { min: 0, max: tally.back.from.data.rowCount, scale: 1, unit: undefined, flag: undefined };
  const plain = { unique: false, hasMissing: false, few: false, money: false, fraction: false, hasClock: false };
  const unnamed = { words: [], asides: [], head: "", personal: false, sharedWords: [] };
  return {
    name: tallyName(tally),
    type: { ...model.type, result: NUMBER } as ColumnSchema["type"],
    phrases: [header],
    data: { kind: "number", header, values: Float64Array.of(0, 1) },
    profile: { ...range, ...plain, ...unnamed, role: "measure", additive: true },
  };
}

/** `paths` must hold the start of each path before the path itself. */
export function createView(
  table: TableSchema,
  paths: readonly Path[],
  tallies: readonly Tally[],
  graph: TableGraph,
): View {
  const columns = new Map(table.columns.map((column) => [column.name, column]));
  const facts = new Map<string, Fact>();
  const nameAt = (path: Path, { name }: { name: string }): string =>
    path.length === 0 ? name : `${pathName(path)}.${name}`;
  const keyFact = (path: Path): Fact => {
    const { to, reference } = path[path.length - 1];
    return { path, columns: [columnNamed(to, reference.targetColumn)], identifies: true, own: path.length === 1 };
  };
  for (const step of graph.stepsFrom(table)) facts.set(step.reference.column, keyFact([step]));

  const joins = paths.map((path): Join => {
    const { to, reference } = path[path.length - 1];
    const nouns = nounsAt(path).map((noun) => noun.join(" "));
    for (const column of to.columns.filter(({ name }) => name !== reference.targetColumn)) {
      const own = column.profile.words.filter((word, _, all) => all.length === 1 || !to.words.includes(word));
      const phrases = [...column.phrases, ...nouns.map((noun) => [noun, ...own].join(" "))];
      const name = nameAt(path, column);
      columns.set(name, { ...column, name, phrases, profile: profileThrough(path, column.profile) });
      facts.set(name, { path, columns: [column], identifies: false });
    }
    const label = labelAt(path);
    const key = nameAt(path.slice(0, -1), { name: reference.column });
    const entity = label.length === 0 ? key : nameAt(path, label.length === 1 ? label[0] : { name: "" });
    const keyColumn = columns.get(key);
    if (keyColumn !== undefined) {
      const head = columnNamed(to, reference.targetColumn).profile.words.at(-1) ?? "id";
      const phrases = [...keyColumn.phrases, ...nouns.map((noun) => `${noun} ${VAGUE_WORDS.has(head) ? head : "id"}`)];
      columns.set(key, { ...keyColumn, phrases });
      if (path.length > 1) facts.set(key, keyFact(path));
    }
    const shown = columns.get(label.length === 0 ? key : nameAt(path, label[label.length - 1]));
    if (shown === undefined) return { path, nouns: nounsAt(path), entity };
    const whole = label.length > 1 && {
      phrases: nouns.map((noun) => `${noun} name`),
      profile: { ...shown.profile, words: [...nounsAt(path)[0], "name"], head: "name", personal: true },
    };
    const named = { ...shown, ...whole };
    columns.set(entity, { ...named, name: entity, phrases: [...named.phrases, ...nouns] });
    if (label.length > 0) facts.set(entity, { path, columns: label, identifies: true });
    return { path, nouns: nounsAt(path), entity };
  });
  for (const tally of tallies) columns.set(tallyName(tally), tallyColumn(tally, table));

  const members = [
    { path: [] as Path, source: table },
    ...paths.map((path) => ({ path, source: path[path.length - 1].to })),
  ];
  const seenAt = (path: Path, some: readonly ColumnSchema[]): ColumnSchema[] =>
    some.flatMap((column) => columns.get(nameAt(path, column)) ?? []);
  const values: TableSchema["values"] = {
    addSynonym: () => false,
    hasWord: (word) => members.some(({ source }) => source.values.hasWord(word)),
    find(text, options) {
      const found = members.flatMap(({ path, source }) =>
        source.values.find(text, options).flatMap((match): ValueMatch[] => {
          const seen = seenAt(path, match.columns);
          return seen.length === match.columns.length ? [{ ...match, columns: seen }] : [];
        }),
      );
      // As within one table, a whole value beats a part of one.
      const whole = found.filter(({ match }) => match === "whole");
      return whole.length > 0 ? whole : found;
    },
  };
  const people = members.filter(({ source }) => source.nameParts.length > 0);
  const hasOnePerson = people.length === 1 || people[0]?.path.length === 0;
  return {
    ...table,
    columns: [...columns.values()],
    label: seenAt([], table.label),
    nameParts: hasOnePerson
      ? seenAt(people[0].path, people[0].source.nameParts).filter((_, __, all) => all.length === 2)
      : [],
    rowNouns: ownRowNouns(table, graph),
    values,
    table,
    graph,
    joins,
    facts,
    tallies: new Map(tallies.map((tally) => [tallyName(tally), tally])),
  };
}
