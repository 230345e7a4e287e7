import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { sameRows } from "@denotate/datasets";
import { type JsonRecord, readJsonRecords } from "@denotate/datasets/internal";
import { DenotateError } from "@denotate/logic";
import { modelFileUrl } from "@denotate/model-tables";
import { parseTables } from "@denotate/tables";
import { readBytes } from "@denotate/tables/node";
import { parseQuery, tableSource } from "@denotate/worlds";
import { memoised, type TableSource } from "../spider-source.js";
import type { Rows } from "./examples.js";
import type { Draft } from "./examples-cache.js";

interface Line {
  readonly id: string;
  readonly tables: readonly string[];
  readonly question: string;
  readonly query?: string;
  readonly decline?: true;
  readonly rows?: Rows;
  readonly now?: string;
}

function readLine({ fields, place }: JsonRecord): Line {
  const { id, tables, question, query, decline } = fields;
  const isLabelled = typeof query === "string" || decline === true;
  if (typeof id === "string" && typeof question === "string" && Array.isArray(tables) && isLabelled) {
    return fields as unknown as Line;
  }
  throw new DenotateError("input", `${place} needs "id", "tables", "question", and "query" or "decline".`);
}

async function readZipped(paths: readonly string[]): Promise<TableSource> {
  const read = paths.map(async (path) =>
    parseTables(gunzipSync(await readBytes(path)), { name: basename(path, ".gz") }),
  );
  return tableSource((await Promise.all(read)).flat());
}

/** The questions of each set in a folder: by default, the repository's own. */
export function labelledDrafts(
  folder: string = fileURLToPath(new URL("../training", modelFileUrl("model.json"))),
): Draft[] {
  if (!existsSync(folder)) throw new DenotateError("input", `The labelled questions are not at ${folder}.`);
  const sources = memoised<Promise<TableSource>>();
  return readdirSync(folder)
    .sort()
    .filter((set) => existsSync(join(folder, set, "questions.jsonl")))
    .flatMap((set) =>
      readJsonRecords(join(folder, set, "questions.jsonl")).map((record): Draft => {
        const { id, tables, question, query, decline, rows: gold, now } = readLine(record);
        const group = `${set}/${tables.map((path) => basename(path, ".csv.gz")).join("+")}`;
        const ordered = /\((up|down) /.test(query ?? "");
        return {
          id,
          source: "labelled",
          group,
          question,
          now,
          decline,
          origin: JSON.stringify([group, query, gold]),
          gold: gold === undefined ? "own" : undefined,
          open: () => sources(group, () => readZipped(tables.map((path) => join(folder, set, path)))),
          candidates: ({ world }) => (query === undefined ? [] : [parseQuery(query, world)]),
          isRight(rows, own) {
            const expected = gold ?? own;
            return expected !== undefined && sameRows(rows, expected, ordered);
          },
        };
      }),
    );
}
