import type { Cell } from "@denotate/core";
import type { Database, DeclaredColumn, DeclaredReference, DeclaredTable } from "../relational/database.js";
import { matchRows } from "../relational/matching.js";
import type { Column, Table } from "../relational/table.js";
import { cellsOf } from "./cells.js";
import { lasting } from "./keys.js";
import { Extent, type Meaning, type ShownColumn, type Store } from "./store.js";
import { entities, gatherOrMissing, type Numbers, numbers, type Texts, texts } from "./vectors.js";

interface StoredTable {
  readonly table: DeclaredTable;
  readonly extent: Extent;
  readonly columns: readonly (Numbers | Texts)[];
}

function vectorOf(column: Column): Numbers | Texts {
  if (column.kind === "text") return texts(column.codes, column.dictionary);
  return numbers(column.values, column.monthly ? "month" : column.kind, column.decimals);
}

/** A column's cells in some rows, with those that could be misread as they were written. */
function shownCells(column: Column, values: Numbers | Texts, codes: Int32Array, { start, end }: Extent): Cell[] {
  const cells = cellsOf(gatherOrMissing(values, codes, start) as Numbers | Texts);
  const written = column.kind === "text" ? undefined : column.written;
  if (written === undefined) return cells;
  return cells.map((cell, i) => (codes[i] >= start && codes[i] < end ? (written(codes[i] - start) ?? cell) : cell));
}

/** Some of a table's rows, by their positions from 0, with their cells as an answer shows them. */
export function rowsAt({ columns, rowCount }: Table, positions: Int32Array): Cell[][] {
  const shown = columns.map((column) => shownCells(column, vectorOf(column), positions, new Extent(0, rowCount)));
  return Array.from(positions, (_, row) => shown.map((cells) => cells[row]));
}

/** A database's rows are its entities, numbered table after table. */
export class DatabaseStore implements Store {
  readonly noun = "row";
  readonly signature: Database["signature"];
  private readonly tables: StoredTable[] = [];
  private readonly meanings = new Map<string, Meaning>();
  private readonly everything: Extent;

  constructor(readonly database: Database) {
    this.signature = database.signature;
    let start = 0;
    for (const table of database.tables) {
      const extent = new Extent(start, start + table.data.rowCount);
      this.meanings.set(table.name, { kind: "sort", extent });
      const columns = table.columns.map(({ name, data }) => {
        const values = lasting(vectorOf(data));
        this.meanings.set(name, { kind: "column", extent, values, doubts: data.doubts });
        return values;
      });
      this.tables.push({ table, extent, columns });
      start = extent.end;
    }
    this.everything = this.tables.length === 1 ? this.tables[0].extent : new Extent(0, start);
  }

  meaningOf(name: string): Meaning {
    const meaning = this.meanings.get(name) ?? this.follow(this.signature.get(name) as DeclaredReference);
    this.meanings.set(name, meaning);
    return meaning;
  }

  /** A reference is a column of rows, made when a form first uses it. */
  private follow({ column, targetColumn }: DeclaredReference): Meaning {
    const [from, to] = [column, targetColumn].map((name) => ({
      ...(this.meanings.get(name) as Meaning & { kind: "column" }),
      data: (this.signature.get(name) as DeclaredColumn).data,
    }));
    const { start } = to.extent;
    const codes = matchRows(from.data, to.data).rows.map((row) => (row < 0 ? row : start + row));
    const doubts = from.doubts?.filter(({ only }) => only !== "order");
    return { kind: "column", extent: from.extent, values: lasting(entities(codes)), doubts };
  }

  extentOf(sort: string): Extent {
    return this.tables.find(({ table }) => table.sort.sort === sort)?.extent ?? this.everything;
  }

  /** The rows of the table that an entity is a row of. */
  extentAround(code: number): Extent {
    return this.tables.find(({ extent }) => code < extent.end)?.extent ?? this.everything;
  }

  show(codes: Int32Array, sort: string): ShownColumn[] {
    const named = this.tables.filter(({ table }) => table.sort.sort === sort);
    const used = ({ extent }: StoredTable): boolean => codes.some((code) => code >= extent.start && code < extent.end);
    const shown = named.length > 0 ? named : this.tables.filter(used);
    return (shown.length > 0 ? shown : this.tables.slice(0, 1)).flatMap(({ table, extent, columns }) =>
      columns.map((values, i) => ({
        title: table.columns[i].data.header,
        cells: () => shownCells(table.columns[i].data, values, codes, extent),
      })),
    );
  }
}
