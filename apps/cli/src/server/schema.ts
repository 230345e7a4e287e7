import type { Source } from "@denotate/core";
import { printType } from "@denotate/logic";
import { type Column, isTableWorld, type TableSchema } from "@denotate/worlds";
import type { Schema } from "./shapes.js";

function columnOf(column: Column): Schema["tables"][number]["columns"][number] {
  const unit = column.kind === "text" ? undefined : column.unit;
  return { name: column.header, type: column.kind === "truth" ? "boolean" : column.kind, ...(unit && { unit }) };
}

/** Names and types as the source spells them. It holds no cell, no individual, and no path or address. */
export function schemaOf({ world, executor }: Source): Schema {
  if (!isTableWorld(world)) {
    const relations = world.signature.declarations.filter(({ type }) => type.kind === "function");
    return {
      tables: [],
      relations: relations.map(({ name, phrases, type }) => ({ name: phrases[0] ?? name, type: printType(type) })),
    };
  }
  const spelled = new Map(
    world.tables.flatMap(({ name, data, columns }) => [
      [name, data.name] as const,
      ...columns.map((column) => [column.name, column.data.header] as const),
    ]),
  );
  const spell = (constant: string): string => spelled.get(constant) ?? constant;
  const tableOf = ({ data, references }: TableSchema): Schema["tables"][number] => ({
    name: data.name,
    rows: executor.cost === "cheap" ? data.rowCount : null,
    columns: data.columns.map(columnOf),
    keys: references.map(({ column, target, targetColumn, inferred = false }) => ({
      column: spell(column),
      table: spell(target),
      targetColumn: spell(targetColumn),
      inferred,
    })),
  });
  return { tables: world.tables.map(tableOf), relations: [] };
}
