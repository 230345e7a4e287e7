import type { Cell } from "@denotate/core";

export const DECLINE = "CANNOT";

export interface PromptTable {
  readonly columns: readonly { readonly name: string; readonly type: string; readonly values?: readonly Cell[] }[];
  readonly sample: readonly (readonly Cell[])[];
}

const SYSTEM =
  "You translate a question about the table t into one SQLite query. Reply with the query alone, on one line. " +
  `Reply ${DECLINE} if the table lacks a column or value that the question needs, or if the question is off topic, ` +
  "asks why, asks for a forecast, or asks to change the data.";

const EXAMPLE_TABLE: PromptTable = {
  columns: [
    { name: "title", type: "text" },
    { name: "genre", type: "text", values: ["Crime", "Poetry", "Travel"] },
    { name: "pages", type: "number" },
    { name: "published", type: "date" },
  ],
  sample: [["Salt Roads", "Travel", 212, "2019-04-02"]],
};

const EXAMPLES = [
  [
    "how many crime books came out in 2020",
    "SELECT COUNT(*) FROM t WHERE genre = 'Crime' AND strftime('%Y', published) = '2020';",
  ],
  ["average price by genre", DECLINE],
  ["Which genre has the most pages in total?", "SELECT genre FROM t GROUP BY genre ORDER BY SUM(pages) DESC LIMIT 1;"],
  ["books per month", "SELECT strftime('%Y-%m', published), COUNT(*) FROM t GROUP BY 1;"],
  ["why is poetry unpopular?", DECLINE],
  ["what percent of books are travel", "SELECT 100.0 * SUM(genre = 'Travel') / COUNT(*) FROM t;"],
  ["Is any book longer than 900 pages?", "SELECT COUNT(*) > 0 FROM t WHERE pages > 900;"],
];

function literal(cell: Cell): string {
  return typeof cell === "string" ? `'${cell.replaceAll("'", "''")}'` : String(cell ?? "NULL");
}

function describe({ columns, sample }: PromptTable): string {
  const lines = columns.map(
    ({ name, type, values }) => `${name} ${type},${values ? ` -- one of ${values.map(literal).join(", ")}` : ""}`,
  );
  const rows = sample.map((row) => row.map(literal).join(", "));
  return `CREATE TABLE t (\n${lines.join("\n")}\n);\nFirst rows:\n${rows.join("\n")}\n\n`;
}

/** In ChatML, the format of SmolLM and Qwen. The question comes last, so that all before it is evaluated once. */
export function sqlPrompt(table: PromptTable, question: string): string {
  const turn = (role: string, text: string): string => `<|im_start|>${role}\n${text}<|im_end|>\n`;
  const shots = EXAMPLES.map(
    ([asked, reply], at) =>
      turn("user", `${at === 0 ? describe(EXAMPLE_TABLE) : ""}Question: ${asked}`) + turn("assistant", reply),
  );
  const asked = turn("user", `Now t is another table.\n${describe(table)}Question: ${question}`);
  return `${turn("system", SYSTEM)}${shots.join("")}${asked}<|im_start|>assistant\n`;
}
