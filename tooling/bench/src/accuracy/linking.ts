import { loadEveryday, loadSpider } from "@denotate/datasets";
import { linkWords, type ScoredLink } from "@denotate/lexicon-parser";
import { loadTables } from "@denotate/tables/node";
import { type TableWorld, tableSource } from "@denotate/worlds";

// Measures linking by itself, against the columns that each question's gold SQL reads.

interface Case {
  readonly table: string;
  readonly question: string;
  readonly sql: string;
}

const worlds = new Map<string, TableWorld>();

function readsColumn(sql: string, header: string): boolean {
  const escaped = header.replace(/[^\w ]/g, "\\$&");
  return new RegExp(`(?<![\\w])${escaped}(?![\\w])`, "i").test(sql.replace(/'[^']*'|\bFROM \w+/gi, " "));
}

/** The best link of each stretch of words that no better link overlaps. */
function bestLinks(links: readonly ScoredLink[]): ScoredLink[] {
  const kept: ScoredLink[] = [];
  for (const link of links) if (!kept.some(({ start, end }) => start < link.end && link.start < end)) kept.push(link);
  return kept.filter(({ constant }) => constant !== undefined);
}

async function measure(name: string, cases: readonly Case[]): Promise<void> {
  let [needed, proposed, best, bestRight] = [0, 0, 0, 0];
  for (const { table, question, sql } of cases) {
    const world = worlds.get(table) ?? tableSource(await loadTables([table])).world;
    worlds.set(table, world);
    const gold = world.tables[0].columns.filter(({ phrases }) => readsColumn(sql, phrases[0])).map(({ name }) => name);
    const links = linkWords(question, world);
    needed += gold.length;
    proposed += gold.filter((column) => links.some(({ constant }) => constant === column)).length;
    for (const { constant } of bestLinks(links)) {
      best++;
      if (gold.includes(constant as string)) bestRight++;
    }
  }
  const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
  console.log(
    `${name}: ${percent(proposed, needed)} of gold columns proposed; ${percent(bestRight, best)} of best links gold`,
  );
}

for (const split of ["dev", "test"] as const) {
  const cases = loadEveryday(split).flatMap(({ table, question, sql }) => (sql ? [{ table, question, sql }] : []));
  await measure(`everyday ${split}`, cases);
}
await measure(
  "spider dev",
  (await loadSpider("dev")).map(({ table, question, query }) => ({ table, question, sql: query })),
);
