import type { Parser, Ranker } from "@denotate/core";
import { fetchReader } from "@denotate/core/folder";
import { lazy } from "@denotate/logic/internal";
import type { TableModel as ModelData, TableParserOptions } from "@denotate/neural-parser";

/** The neural parser for tables, and the ranker that chooses among its readings and the grammar's. */
export interface TableModel {
  readonly parser: Parser;
  readonly ranker: Ranker;
}

export type TableModelOptions = TableParserOptions;

/** The packages are imported here, so that asking with the grammar alone never pays for them. */
export async function openTableModel(data: Promise<ModelData>, options: TableModelOptions): Promise<TableModel> {
  const [model, { tableParser, tableRanker }] = await Promise.all([data, import("@denotate/neural-parser")]);
  return { ranker: tableRanker(model), parser: await tableParser(model, options) };
}

/** A model that is loaded by the first question. */
export function lazyTableModel(load: () => Promise<TableModel>): TableModel {
  const loaded = lazy(load);
  return {
    parser: { name: "neural", parse: async (...question) => (await loaded()).parser.parse(...question) },
    ranker: { rank: async (hearing) => (await loaded()).ranker.rank(hearing) },
  };
}

async function fetchShipped(): Promise<ModelData> {
  const [{ modelFileUrl }, { readTableModel }] = await Promise.all([
    import("@denotate/model-tables"),
    import("@denotate/neural-parser"),
  ]);
  return readTableModel(fetchReader(modelFileUrl));
}

/** Fetches the shipped model from beside the page's own scripts. Pass it as the option `model`. */
export function loadTableModel(options: TableModelOptions = {}): Promise<TableModel> {
  return openTableModel(fetchShipped(), options);
}
