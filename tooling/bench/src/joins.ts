// Times loading and asking several tables with the lexicon parser, as the number of tables and the number of rows grow.
import { lexiconParser } from "@denotate/lexicon-parser";
import { fromRecords } from "denotate";
import { median } from "./timing.js";

const CITIES = ["Pune", "Leeds", "Haifa", "Lyon", "Quito"];
const QUESTIONS = [
  "total amount by customer city",
  "how many orders did customers in Pune place",
  "how many customers have no orders",
  "which customer has the most orders",
];

function rows<Row>(length: number, row: (at: number) => Row): Row[] {
  return Array.from({ length }, (_, at) => row(at));
}

/** A name of letters only, as digits would not tell tables apart. */
function wordOf(at: number): string {
  return `x${[...at.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join("")}q`;
}

async function cpu(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

for (const [tableCount, orderCount] of [
  [2, 1000],
  [20, 1000],
  [500, 1000],
  [2, 1_000_000],
]) {
  const owners = orderCount / 10;
  const records: Record<string, object[]> = {
    customers: rows(owners, (id) => ({ id, name: `Customer ${wordOf(id)}`, city: CITIES[id % 5] })),
    orders: rows(orderCount, (id) => ({ id, customer_id: (id * id) % (owners - 3), amount: (id % 997) / 4 })),
  };
  for (let table = 2; table < tableCount; table++) {
    const [own, parent] = [wordOf(table), `${wordOf(table - 1)}_id`];
    records[own] = rows(50, (id) => ({
      id,
      [parent]: id % 7,
      name: `${own} ${id}`,
      amount: id / 2,
      city: CITIES[id % 5],
    }));
  }
  let asker = fromRecords([{ warm: 1 }]);
  const load = await cpu(() => {
    asker = fromRecords(records, { parsers: [lexiconParser()] });
  });
  console.log(`${tableCount} tables, ${orderCount} orders: loads in ${load.toFixed(0)} ms of CPU`);
  for (const question of QUESTIONS) {
    const times: number[] = [];
    for (let run = 0; run < 15; run++) times.push(await cpu(() => asker.ask(question)));
    const { status } = await asker.ask(question);
    console.log(
      `  ${question.padEnd(48)}${median(times.slice(1)).toFixed(1).padStart(6)} ms   first ${times[0].toFixed(0)} ms   ${status}`,
    );
  }
}
