// Twenty English questions on TPC-H, through Trino with a coordinator and two workers:
//   TRINO_PREFIX=DIR node tooling/servers/with.js trino -- npm run source -- tooling/bench/src/accuracy/sql-tpch.ts [--schema sf1] [--lexicon]
import { parseArgs } from "node:util";
import { type Cell, lexiconParser, open } from "denotate";
import { onTrino, SERVERS } from "../../../../packages/sql/test/databases.js";
import { TPCH_QUESTIONS } from "./sql-tpch-questions.js";

const { values } = parseArgs({
  options: { schema: { type: "string", default: "tiny" }, lexicon: { type: "boolean" } },
});
if (SERVERS.trino === undefined) throw new Error("Run this under: node tooling/servers/with.js trino --");

function spell(cell: Cell): string {
  return typeof cell === "number" ? cell.toPrecision(10) : String(cell);
}

/** The answer may have more columns than the SQL, such as the figure that it ranked by. */
function agrees(rows: readonly (readonly Cell[])[], gold: readonly (readonly Cell[])[], ordered: boolean): boolean {
  const text = (table: typeof rows, columns: readonly number[]): string => {
    const lines = table.map((row) => columns.map((at) => spell(row[at])).join("\t"));
    return (ordered ? lines : lines.sort()).join("\n");
  };
  const wanted = [...gold[0].keys()];
  const columns = wanted.map(
    (at) => [...(rows[0] ?? []).keys()].find((own) => text(rows, [own]) === text(gold, [at])) ?? -1,
  );
  return !columns.includes(-1) && text(rows, columns) === text(gold, wanted);
}

const started = performance.now();
const database = await open(`${SERVERS.trino}/tpch/${values.schema}`, {
  timeoutMs: 3_600_000,
  ...(values.lexicon ? { parsers: [lexiconParser()] } : {}),
});
const [[workers]] = await onTrino("select count(*) from system.runtime.nodes where not coordinator");
const parsers = database.parsers.map(({ name }) => name).join(" and ");
console.log(
  `tpch.${values.schema}, ${workers} workers, parsers ${parsers}, opened in ${Math.round(performance.now() - started)} ms`,
);
console.log(database.notes.join("\n"));

const tally = { right: 0, rightAndAnswered: 0, wrongButAnswered: 0 };
for (const [question, sql] of TPCH_QUESTIONS) {
  const answer = await database.ask(question);
  const isRight =
    answer.status !== "declined" &&
    agrees(answer.rows, await onTrino(sql, values.schema, "tpch"), /\blimit\b/.test(sql));
  if (isRight) tally.right++;
  if (answer.status === "answered") tally[isRight ? "rightAndAnswered" : "wrongButAnswered"]++;
  console.log(
    `${isRight ? "right" : "WRONG"} ${answer.status.padEnd(8)} ${String(Math.round(answer.ms)).padStart(6)} ms  ${question}`,
  );
  if (!isRight || answer.status !== "answered") console.log(`      ${answer.reading ?? ""} ${answer.reason ?? ""}`);
}
console.log(tally);
