import { type ColumnSchema, itemsOf, printQuery, readingOf, type TableSchema, type TableWorld } from "@denotate/worlds";

/** A column that a question about a table's rows may speak of: its own, or that of a row which they refer to. */
export interface Field {
  readonly column: ColumnSchema;
  readonly table: TableSchema;
  /** As a query writes it. */
  readonly query: string;
}

/** A table's columns, by the parts that they can play in a question. */
export interface Subject {
  readonly table: TableSchema;
  readonly query: string;
  readonly fields: readonly Field[];
  readonly label: readonly Field[];
  readonly measures: readonly Field[];
  /** Columns whose values repeat, the tables that it refers to included. */
  readonly categories: readonly Field[];
  readonly dates: readonly Field[];
  readonly years: readonly Field[];
  readonly clocks: readonly Field[];
  readonly flags: readonly Field[];
  readonly texts: readonly Field[];
  /** Columns whose cells list several items. */
  readonly lists: readonly Field[];
  /** The tables that it refers to, each by one key only. */
  readonly parents: readonly Parent[];
}

export interface Parent {
  readonly table: TableSchema;
  readonly key: Field;
  readonly target: Field;
  readonly label: readonly Field[];
}

function fieldOf(column: ColumnSchema, table: TableSchema, world: TableWorld): Field {
  return { column, table, query: printQuery({ kind: "column", name: column.name }, world) };
}

/** A row's cell: its text, or the number that stands for any other kind. */
export function cellAt({ column: { data } }: Field, row: number): string | number | undefined {
  if (data.kind === "text") return data.dictionary[data.codes[row]];
  return Number.isNaN(data.values[row]) ? undefined : data.values[row];
}

function isList({ data }: ColumnSchema): boolean {
  if (data.kind !== "text" || readingOf(data) !== "text") return false;
  const lists = data.dictionary.slice(0, 60).map(itemsOf);
  const items = lists.flat();
  // The same few items recur, unlike the parts of "Lee, Ann".
  return 3 * lists.filter(({ length }) => length > 1).length > lists.length && 2 * new Set(items).size < items.length;
}

function repeats({ column, table }: Field): boolean {
  const { data, profile } = column;
  if (data.kind !== "text") return profile.role === "category";
  const isWordy = readingOf(data) === "text" && profile.role !== "prose" && profile.role !== "flag";
  return (
    isWordy && data.dictionary.length > 1 && data.dictionary.length <= 0.75 * table.data.rowCount && !isList(column)
  );
}

/** A name, and not a number or a date that merely tells rows apart. */
function labelOf(table: TableSchema, world: TableWorld): Field[] {
  return table.label.filter(({ data }) => data.kind !== "date").map((column) => fieldOf(column, table, world));
}

function parentsOf(table: TableSchema, world: TableWorld): Parent[] {
  const field = (owner: TableSchema, name: string): Field =>
    fieldOf(owner.columns.find((column) => column.name === name) as ColumnSchema, owner, world);
  return table.references.flatMap((reference) => {
    const isOnly = table.references.every((other) => other === reference || other.target !== reference.target);
    const parent = world.tables.find(({ name }) => name === reference.target) as TableSchema;
    if (!isOnly || parent === table) return [];
    const [key, target] = [field(table, reference.column), field(parent, reference.targetColumn)];
    return [{ table: parent, key, target, label: labelOf(parent, world) }];
  });
}

export function subjectOf(table: TableSchema, world: TableWorld): Subject {
  const isSayable = ({ data, profile }: ColumnSchema): boolean => profile.words.length > 0 && data.header.length <= 60;
  const fieldsOf = (owner: TableSchema): Field[] =>
    owner.columns
      .filter((column) => isSayable(column) && !owner.references.some((key) => key.column === column.name))
      .map((column) => fieldOf(column, owner, world));
  const fields = fieldsOf(table);
  const where = (test: (column: ColumnSchema) => boolean): Field[] => fields.filter(({ column }) => test(column));
  const parents = parentsOf(table, world);
  const joined = parents.flatMap(({ table: parent, label }) => [
    ...fieldsOf(parent).filter(repeats),
    ...label.filter(({ column }) => label.length === 1 && column.data.kind === "text"),
  ]);
  return {
    table,
    query: printQuery({ kind: "table", name: table.name }, world),
    fields,
    label: labelOf(table, world),
    measures: where(({ data, profile }) => data.kind === "number" && profile.role === "measure"),
    categories: [...fields.filter(repeats), ...joined],
    dates: where(({ data }) => data.kind === "date" && !data.doubts?.length && !data.monthly),
    years: where(({ data, profile }) => data.kind === "number" && profile.role === "time"),
    clocks: where(({ profile }) => profile.hasClock),
    flags: where(({ profile }) => profile.role === "flag"),
    texts: where(({ data, profile }) => data.kind === "text" && readingOf(data) === "text" && !profile.few),
    lists: where(isList),
    parents,
  };
}
