import { parseTerm } from "denotate";
import type { Case, Workload } from "../harness/case.js";
import { type Dice, madeUpName, times } from "../harness/dice.js";
import { asking, WITH_GRAMMAR } from "./asking.js";
import { byHand } from "./duckdb.js";
import { ordersOf, ordersWorkload, REGIONS } from "./inputs/orders.js";
import { countRows, csvOf, sum, totalsBy } from "./inputs/records.js";
import { wideWorkload } from "./inputs/wide-table.js";
import { openSources } from "./platform.js";

function namesWorkload(count: number, { below, pick }: Dice): Workload {
  const accounts = times(count, (at) => ({
    customer: `${madeUpName(at % 300)} ${madeUpName(at + 300)}`,
    balance: below(9000),
  }));
  return {
    files: { "accounts.csv": csvOf(accounts) },
    round() {
      const [{ customer, balance }, other] = [pick(accounts), pick(accounts)];
      // A surname that has lost a letter, which only a search of all the names can mend.
      const misspelt = other.customer.slice(0, -1);
      return [
        { text: `What is the balance of ${customer}?`, expected: [[balance]] },
        { text: `What is the balance of ${misspelt}?`, expected: [[other.balance]] },
      ];
    },
  };
}

/** Forms in which each row is compared with others, and which a naive executor runs in quadratic time. */
function nestedFormsWorkload(count: number, dice: Dice): Workload {
  const orders = ordersOf(count, dice);
  const sizes = new Map(
    totalsBy(
      orders,
      ({ city }) => city,
      () => 1,
    ),
  );
  const totals = new Map(
    totalsBy(
      orders,
      ({ city }) => city,
      ({ revenue }) => revenue,
    ),
  );
  const revenues = Float64Array.from(orders, ({ revenue }) => revenue)
    .sort()
    .reverse();
  return {
    files: { "orders.csv": csvOf(orders) },
    round() {
      const [region, rank] = [dice.pick(REGIONS), 2 + dice.below(50)];
      const local = orders.filter((order) => order.region === region);
      const isLocal = `orders(r) & region(r) = "${region}"`;
      return [
        {
          text: `count(\\r.(${isLocal} & revenue(r) > mean(\\s.(orders(s) & city(s) = city(r)), revenue)))`,
          expected: countRows(
            local,
            ({ city, revenue }) => revenue > Number(totals.get(city)) / Number(sizes.get(city)),
          ),
        },
        {
          text: `count(\\r.(orders(r) & count(\\s.(orders(s) & revenue(s) > revenue(r))) < ${rank}))`,
          expected: [[sum(orders, ({ revenue }) => Number(revenue >= revenues[rank - 1]))]],
        },
        {
          text: `count(distinct(map(\\r.(${isLocal}), revenue)))`,
          expected: [[new Set(local.map(({ revenue }) => revenue)).size]],
        },
      ];
    },
  };
}

const ENGINES = [
  { feature: "table, default engine", ...asking() },
  { feature: "table, grammar", ...WITH_GRAMMAR },
];

export const cases: readonly Case[] = [
  ...ENGINES.flatMap(({ feature, library, ...others }): Case[] => [
    {
      feature,
      library,
      ...others,
      grows: "rows",
      sizes: [10_000, 100_000, 1_000_000],
      workload: ordersWorkload,
      duckdb: byHand,
    },
    { feature, library, ...others, grows: "columns", sizes: [10, 100, 1000], workload: wideWorkload },
    { feature, library, grows: "distinct names", sizes: [500, 5000, 50_000], workload: namesWorkload },
    {
      feature,
      library,
      grows: "conditions",
      sizes: [2, 4, 10],
      workload: (size, dice) => wideWorkload(20, dice, size),
    },
  ]),
  {
    feature: "table, nested form",
    grows: "rows",
    sizes: [3000, 30_000, 300_000],
    workload: nestedFormsWorkload,
    async library(sources) {
      const engine = await openSources(sources, { parsers: [] });
      return async ({ text }) => (await engine.run(parseTerm(text, { signature: engine.world.signature }))).rows;
    },
  },
];
