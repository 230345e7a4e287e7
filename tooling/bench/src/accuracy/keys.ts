// Measures inferred keys against those that Spider's training databases declare, reading only their CSV files.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "@denotate/datasets";
import { parseTables } from "@denotate/tables";
import { inferForeignKeys, type Table } from "@denotate/worlds";
import { createDatabase } from "@denotate/worlds/internal";

interface Schema {
  readonly db_id: string;
  readonly table_names_original: readonly string[];
  readonly column_names_original: readonly [table: number, name: string][];
  readonly foreign_keys: readonly [from: number, to: number][];
}

const root = dataFolder("spider");
const json = <Value>(name: string): Value => JSON.parse(readFileSync(join(root, name), "utf8"));
const training = new Set(json<{ db_id: string }[]>("train_spider.json").map(({ db_id }) => db_id));
const present = new Set(readdirSync(join(root, "csv")));

/** Each key that is a function, with its two ends in alphabetical order. */
function joinsOf(tables: readonly Table[]): Set<string> {
  const { tables: declared, signature } = createDatabase(tables);
  const path = (...names: string[]): string => names.map((name) => signature.get(name)?.phrases[0]).join(".");
  const ends = declared.flatMap(({ name, references }) =>
    references.flatMap(({ column, target, targetColumn }) =>
      target === name ? [] : [[path(name, column), path(target, targetColumn)]],
    ),
  );
  return new Set(ends.map((pair) => pair.sort().join(" = ")));
}

for (const namesOnly of [false, true]) {
  let [right, found, wanted] = [0, 0, 0];
  for (const schema of json<Schema[]>("tables.json").filter(({ db_id }) => training.has(db_id) && present.has(db_id))) {
    const folder = join(root, "csv", schema.db_id);
    const tables: Table[] = [];
    for (const name of readdirSync(folder))
      tables.push(...(await parseTables(readFileSync(join(folder, name)), { name }).catch(() => [])));
    const end = (at: number): string[] => {
      const [table, column] = schema.column_names_original[at];
      return [schema.table_names_original[table], column];
    };
    const keys = schema.foreign_keys.map(([from, to]) => [...end(from), ...end(to)]);
    const gold = joinsOf(
      tables.map((one) => ({
        ...one,
        foreignKeys: keys
          .filter(([owner]) => owner.toLowerCase() === one.name.toLowerCase())
          .map(([, column, table, targetColumn]) => ({ column, table, targetColumn })),
      })),
    );
    const ours = joinsOf(
      inferForeignKeys(tables, { namesOnly }).map((foreignKeys, at) => ({ ...tables[at], foreignKeys })),
    );
    right += [...ours].filter((key) => gold.has(key)).length;
    found += ours.size;
    wanted += gold.size;
    if (!process.argv.includes("--list") || namesOnly) continue;
    for (const key of ours) if (!gold.has(key)) console.log(`undeclared ${schema.db_id}: ${key}`);
    for (const key of gold) if (!ours.has(key)) console.log(`missed ${schema.db_id}: ${key}`);
  }
  const percent = (whole: number): string => `${((100 * right) / whole).toFixed(1)}% of ${whole}`;
  console.log(
    `${namesOnly ? "names alone" : "names and values"}: precision ${percent(found)}, recall ${percent(wanted)}`,
  );
}
