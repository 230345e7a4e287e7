import { strToU8, zipSync } from "fflate";
import type { Case, Workload } from "../harness/case.js";
import { type Dice, madeUpName } from "../harness/dice.js";
import { WITH_GRAMMAR } from "./asking.js";
import { byHand } from "./duckdb.js";
import { countQuestion, type Order, ordersOf } from "./inputs/orders.js";
import { csvOf } from "./inputs/records.js";
import { wideWorkload } from "./inputs/wide-table.js";

/** The slow kinds of cell, which hardly ever repeat: long keys, people's names, times and formatted amounts. */
function distinctCsv(orders: readonly Order[], { below }: Dice): string {
  const hex = (): string => (2 ** 24 + below(2 ** 28)).toString(16);
  return csvOf(
    orders.map((order) => ({
      ...order,
      order_id: `${hex()}-${hex()}-${hex()}`,
      date: `${order.date} ${10 + below(14)}:${10 + below(50)}:${10 + below(50)}`,
      city: `${madeUpName(below(300))} ${madeUpName(below(4000))}`,
      revenue: `$${order.revenue.toFixed(2)}`,
    })),
  );
}

function workbook(orders: readonly Order[]): Uint8Array {
  const cell = (value: string | number): string =>
    typeof value === "number" ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = [Object.keys(orders[0]), ...orders.map(Object.values)].map(
    (row) => `<row>${row.map(cell).join("")}</row>`,
  );
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets><sheet name="orders" sheetId="1" r:id="r"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="r" Type="${type}/worksheet" Target="s.xml"/></Relationships>`,
    "xl/s.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}

function writtenAs(
  name: string,
  write: (orders: readonly Order[], dice: Dice) => string | Uint8Array,
): Case["workload"] {
  return (count, dice): Workload => {
    const orders = ordersOf(count, dice);
    return { files: { [name]: write(orders, dice) }, round: () => [countQuestion(orders, dice)] };
  };
}

const jsonLines = (orders: readonly Order[]): string => orders.map((order) => JSON.stringify(order)).join("\n");
const { library, command } = WITH_GRAMMAR;
const LOADING = { feature: "load a file", fromFiles: true, library, sizes: [1000, 10_000, 100_000] } as const;

export const cases: readonly Case[] = [
  {
    ...LOADING,
    ...WITH_GRAMMAR,
    grows: "CSV rows",
    workload: writtenAs("orders.csv", csvOf),
    demo: "lexicon",
    duckdb: byHand,
  },
  { ...LOADING, command, grows: "CSV rows of distinct cells", workload: writtenAs("orders.csv", distinctCsv) },
  { ...LOADING, grows: "CSV columns", sizes: [20, 200, 2000], workload: wideWorkload },
  { ...LOADING, command, grows: "JSON Lines rows", workload: writtenAs("orders.jsonl", jsonLines) },
  { ...LOADING, command, grows: "xlsx rows", sizes: [500, 5000, 50_000], workload: writtenAs("orders.xlsx", workbook) },
];
