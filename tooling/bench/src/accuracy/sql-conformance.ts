// Whether the forms of real questions give the same rows in memory and in each database:
//   node tooling/servers/with.js postgres -- npm run source -- tooling/bench/src/accuracy/sql-conformance.ts [spider] [everyday]
// Spider's forms come from its dev set's SQL, and those of `everyday` from the lexicon parser. The tables are written to
// real databases, which are then opened as a user's would be.
import { isDenotateError, type Outcome, type View } from "@denotate/core";
import { loadEveryday, loadSpiderItems, sqlToQuery } from "@denotate/datasets";
import { lexiconParser } from "@denotate/lexicon-parser";
import { printTerm, type Term } from "@denotate/logic";
import { copyToDatabase, type DatabaseSource, openDatabase } from "@denotate/sql/node";
import { readTables } from "@denotate/tables/node";
import { lowerQuery, memoryExecutor } from "@denotate/worlds";
import { createDatabase, isAbsent, removeTemporary, statementsFor } from "../../../../packages/sql/test/databases.js";
import { spiderOpener, type TableSource } from "../../../../packages/tasks/src/spider-source.js";

type Forms = Map<TableSource, Term[]>;

const TARGETS = ["sqlite", "duckdb", "postgres"] as const;

function add(forms: Forms, source: TableSource, ...more: Term[]): void {
  forms.set(source, [...(forms.get(source) ?? []), ...more]);
}

async function spiderForms(): Promise<Forms> {
  const [forms, open]: [Forms, ReturnType<typeof spiderOpener>] = [new Map(), spiderOpener()];
  for (const item of await loadSpiderItems("dev")) {
    const source = await open(item);
    try {
      add(forms, source, lowerQuery(sqlToQuery(item.query, source.world), source.world).form);
    } catch (error) {
      if (!isDenotateError(error)) throw error;
    }
  }
  return forms;
}

async function everydayForms(): Promise<Forms> {
  const [forms, sources, parser] = [new Map() as Forms, new Map<string, TableSource>(), lexiconParser()];
  for (const { table, question } of loadEveryday("all")) {
    const source = sources.get(table) ?? (await readTables(table));
    sources.set(table, source);
    const [best] = (await parser.parse(question, source.world)).candidates;
    if (best !== undefined) add(forms, source, best.form);
  }
  return forms;
}

/** SQLite and DuckDB get the copy that `--executor` makes. PostgreSQL's tables are read back through its catalogue. */
async function place(source: TableSource, target: (typeof TARGETS)[number]): Promise<DatabaseSource> {
  const limits = { timeoutMs: 600_000, maxRows: 1_000_000 };
  if (target !== "postgres") return copyToDatabase(source, target, limits);
  const { tables, signature } = source.situation;
  const [address, options] = await createDatabase(
    target,
    ...tables.flatMap(({ data }) => statementsFor(data, target)),
    "analyze",
  );
  const label = (name: string): string => signature.get(name)?.phrases[0] as string;
  const keys = tables.flatMap(({ name, references }) =>
    references.map((key) => [`${label(name)}.${label(key.column)}`, `${label(key.target)}.${label(key.targetColumn)}`]),
  );
  return openDatabase(address, { ...options, ...limits, keys: Object.fromEntries(keys) });
}

function summary<Denotation>(
  outcome: Outcome<Denotation>,
  view: (denotation: Denotation) => View,
  ordered: boolean,
): string {
  if (!outcome.ok) return outcome.code === "unsupported" ? outcome.reason : outcome.code;
  const lines = view(outcome.denotation).rows.map((row) =>
    JSON.stringify(row.map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(12)) : cell))),
  );
  return (ordered ? lines : lines.sort()).join("\n");
}

async function check(name: string, all: Forms): Promise<void> {
  for (const target of TARGETS.filter((one) => !isAbsent(one) && (process.env.TARGET ?? one) === one)) {
    const counts = { forms: 0, sameRows: 0, sameNotes: 0 };
    for (const [source, forms] of all) {
      const database = await place(source, target);
      const expected = await memoryExecutor.execute(forms, source.situation);
      for (const [i, found] of (await database.executor.execute(forms, database.situation)).entries()) {
        const ordered = found.ok && found.denotation.sorted;
        const [ours, theirs] = [
          summary(found, database.executor.view, ordered),
          summary(expected[i], memoryExecutor.view, ordered),
        ];
        const [ourNotes, theirNotes] = [found, expected[i]].map((one) =>
          one.ok ? one.notes?.toSorted().join(" ") : "",
        );
        counts.forms++;
        if (ours === theirs) counts.sameRows++;
        else
          console.log(
            `${target}: ${printTerm(forms[i])}\n  gives ${JSON.stringify(ours.slice(0, 150))}\n  and not ${JSON.stringify(theirs.slice(0, 150))}`,
          );
        if (ourNotes === theirNotes) counts.sameNotes++;
        else if (process.env.NOTES)
          console.log(`${target}: ${printTerm(forms[i])}\n  notes "${ourNotes}"\n  and not "${theirNotes}"`);
      }
      await database.close();
    }
    console.log(name, target, counts);
    if (counts.sameRows < counts.forms) process.exitCode = 1;
  }
}

const chosen = process.argv.slice(2);
for (const [name, load] of Object.entries({ spider: spiderForms, everyday: everydayForms }))
  if (chosen.length === 0 || chosen.includes(name)) await check(name, await load());
removeTemporary();
