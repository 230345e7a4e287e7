import type { Source } from "@denotate/core";
import { printType } from "@denotate/logic";
import type { Column, DeclaredTable } from "@denotate/worlds";
import type { LoadedSource } from "denotate";
import type { Schema } from "./shapes.js";

function columnOf(column: Column): Schema["tables"][number]["columns"][number] {
  const unit = column.kind === "text" ? undefined : column.unit;
  return { name: column.header, type: column.kind === "truth" ? "boolean" : column.kind, ...(unit && { unit }) };
}

/** Names and types as the source spells them. It holds no cell, no individual, and no path or address. */
export function schemaOf({ world, situation }: Source): Schema {
  // A large database's world has only the tables that have been read so far. Its situation has them all.
  const source = situation as LoadedSource["situation"];
  if (source.kind === "model") {
    const relations = world.signature.declarations.filter(({ type }) => type.kind === "function");
    return {
      tables: [],
      relations: relations.map(({ name, phrases, type }) => ({ name: phrases[0] ?? name, type: printType(type) })),
    };
  }
  const tables: readonly DeclaredTable[] = source.tables;
  const spelled = new Map(
    tables.flatMap(({ name, data, columns }) => [
      [name, data.name] as const,
      ...columns.map((column) => [column.name, column.data.header] as const),
    ]),
  );
  const spell = (constant: string): string => spelled.get(constant) ?? constant;
  const tableOf = ({ data, references }: DeclaredTable): Schema["tables"][number] => ({
    name: data.name,
    rows: source.kind === "database" ? data.rowCount : null,
    columns: data.columns.map(columnOf),
    keys: references.map(({ column, target, targetColumn, inferred = false }) => ({
      column: spell(column),
      table: spell(target),
      targetColumn: spell(targetColumn),
      inferred,
    })),
  });
  return { tables: tables.map(tableOf), relations: [] };
}
