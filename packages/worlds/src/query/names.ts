import { DenotateError } from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import type { ColumnSchema, TableSchema } from "../relational/schema.js";
import type { TableWorld } from "../relational/table-source.js";
import type { Name } from "./grammar.js";

/** A table, or one of its columns. */
export interface Named {
  readonly table: TableSchema;
  readonly column?: ColumnSchema;
  /** As the text form writes it, without its brackets. */
  readonly label: string;
}

/** The constants of a world by their names, and by the ways in which a query may spell them. */
export class Names {
  private readonly byConstant = new Map<string, Named>();

  constructor({ tables }: TableWorld) {
    for (const table of tables) {
      const shared = tables.some((other) => other !== table && other.data.name === table.data.name);
      const label = shared ? table.name : table.data.name;
      this.byConstant.set(table.name, { table, label });
      for (const column of table.columns) {
        const { header } = column.data;
        this.byConstant.set(column.name, { table, column, label: tables.length > 1 ? `${label}.${header}` : header });
      }
    }
  }

  get({ kind, name }: Name): Named {
    const named = this.byConstant.get(name);
    if (named === undefined || (named.column === undefined) !== (kind === "table")) {
      throw new DenotateError("type", `There is no ${kind} "${name}".`);
    }
    return named;
  }

  all(kind: Name["kind"]): Named[] {
    return [...this.byConstant.values()].filter(({ column }) => (column === undefined) === (kind === "table"));
  }

  /** What a spelling could mean: a label as printed, or else a header with or without its table, in any letter case. */
  spelled(kind: Name["kind"], spelling: string): Named[] {
    const all = this.all(kind);
    const exact = all.filter(({ label }) => label === spelling);
    if (exact.length > 0) return exact;
    const spellings = ({ table, column }: Named): string[] =>
      column ? [column.data.header, `${table.data.name}.${column.data.header}`] : [table.data.name];
    return all.filter((named) => spellings(named).some((text) => text.toLowerCase() === spelling.toLowerCase()));
  }
}

export const namesOf = oncePer((world: TableWorld): Names => new Names(world));
