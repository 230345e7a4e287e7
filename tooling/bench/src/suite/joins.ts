import type { Case } from "../harness/case.js";
import { asking } from "./asking.js";
import { byHand } from "./duckdb.js";
import { shopWorkload } from "./inputs/shop.js";

const JOINS = { feature: "joins", ...asking() };

export const cases: readonly Case[] = [
  {
    ...JOINS,
    grows: "rows",
    sizes: [1000, 10_000, 100_000],
    workload: (rows, dice) => shopWorkload(rows, 2, dice),
    duckdb: byHand,
  },
  { ...JOINS, grows: "tables", sizes: [3, 30, 300], workload: (tables, dice) => shopWorkload(1000, tables, dice) },
];
