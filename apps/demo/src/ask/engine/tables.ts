import type { ColumnSchema, TableSchema, TableWorld } from "@denotate/worlds";
import { counted } from "../../shell/messages.js";
import { inPageTerms, showCell } from "../format.js";
import type { ColumnInfo, TableInfo } from "../protocol.js";
import { fieldOfColumn } from "./fields.js";

function summaryOf(column: ColumnSchema): string {
  const { data, profile } = column;
  if (data.kind === "text") return counted(data.dictionary.length, "value");
  if (data.kind === "truth") return "yes or no";
  // A range would rest on a guess at how to read the cells.
  if (data.doubts?.length) return "in doubt";
  if (!(profile.min <= profile.max)) return "no values";
  const show = (value: number): string => {
    if (data.kind === "number") return showCell(value, fieldOfColumn(column));
    const iso = new Date(value).toISOString();
    return data.kind === "time" ? iso.slice(11, 16) : iso.slice(0, data.monthly ? 7 : 10);
  };
  return `${show(profile.min)} to ${show(profile.max)}`;
}

function describeColumn(column: ColumnSchema, table: TableSchema, world: TableWorld): ColumnInfo {
  const key = table.references.find((reference) => reference.column === column.name);
  const target = world.tables.find(({ name }) => name === key?.target);
  const targetColumn = target?.columns.find(({ name }) => name === key?.targetColumn);
  return {
    ...fieldOfColumn(column),
    constant: column.name,
    summary: summaryOf(column),
    doubts: (column.data.doubts ?? []).map(({ reason }) => inPageTerms(reason)),
    refersTo: target && targetColumn && `${target.data.name} · ${targetColumn.data.header}`,
  };
}

export function describeTable(table: TableSchema, world: TableWorld): Omit<TableInfo, "upload" | "notes"> {
  const { name, rowCount } = table.data;
  const columns = table.columns.map((column) => describeColumn(column, table, world));
  return { name, constant: table.name, rowCount, columns };
}
