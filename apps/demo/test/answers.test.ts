import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { chooseChart, ticksFor } from "../src/ask/answer/choose-chart.js";
import { ROW_HEIGHT, windowAt } from "../src/ask/data/window.js";
import { toCsv } from "../src/ask/engine/export.js";
import { Parsers } from "../src/ask/engine/parsers.js";
import { AskService } from "../src/ask/engine/service.js";
import { showCell, summarise } from "../src/ask/format.js";
import type { Field } from "../src/ask/protocol.js";
import { SAMPLES, type SampleId } from "../src/ask/samples/catalog.js";

async function open(files: File[] | SampleId) {
  const service = new AskService(new Parsers());
  const chosen = typeof files === "string" ? await service.sample(files) : files;
  const tables = await service.open(chosen.map((file, id) => ({ id, file, options: {} })));
  return { service, tables, ask: (question: string) => service.ask(question, "lexicon") };
}

const orders = await open("orders");

test.each(SAMPLES)("each question offered with $title is answered", async ({ id, questions }) => {
  const { ask } = await open(id);
  for (const question of questions) {
    const { status, stretches } = await ask(question);
    expect([stretches.map(({ text }) => text).join(""), status]).toEqual([question, "answered"]);
  }
});

describe("charts", () => {
  test.each([
    ["revenue by city", "bars"],
    ["revenue by year", "bars"],
    ["revenue by city and channel", "bars"],
    ["top 5 months by revenue", "bars"],
    ["revenue per month", "lines"],
    ["revenue per quarter and category", "lines"],
    ["quantity and revenue of orders in Boston", "scatter"],
    ["total revenue", undefined],
    ["orders over 100", undefined],
    ["city and revenue of orders with revenue over 150", undefined],
  ])("%s: %s", async (question, kind) => {
    const result = await orders.ask(question);
    expect(result.status).not.toBe("declined");
    expect(chooseChart(result)?.kind).toBe(kind);
  });

  test("bars are ranked unless another order was asked for", async () => {
    expect(chooseChart(await orders.ask("revenue by channel"))).toMatchObject({ labels: ["Online", "Shop", "Market"] });
    const asked = await orders.ask("total revenue by channel, lowest first");
    expect(chooseChart(asked)).toMatchObject({ labels: ["Market", "Shop", "Online"] });
  });

  test("ticks span their values", () => {
    const amount = fc.integer({ min: -1e9, max: 1e9 }).map((cents) => cents / 100);
    const spans = (values: number[]) => {
      const ticks = ticksFor(values);
      return ticks.length <= 7 && values.every((value) => ticks[0] <= value && value <= ticks[ticks.length - 1]);
    };
    fc.assert(fc.property(fc.array(amount, { minLength: 1 }), spans), { seed: 1 });
  });
});

describe("figures", () => {
  test.each([
    ["highest revenue", /^\$158\.00$/],
    ["how many orders", /^2,336$/],
    ["ratio of revenue in Boston to Austin", /^1\.080$/],
    ["revenue by year", /^2024: \$48,045\.50 · 2025: /],
  ])("%s", async (question, shown) => {
    expect(summarise(await orders.ask(question))).toMatch(shown);
  });

  test("a sign leads a currency, and a small number is not shown as zero", () => {
    expect(showCell(-5, { title: "", kind: "number", unit: "$", decimals: 2 })).toBe("-$5.00");
    expect(showCell(0.000123456, { title: "", kind: "number", decimals: 2 })).toBe("0.000123");
  });
});

test("suggestions are different questions that are answered, and a preferred one that is not is left out", async () => {
  const suggested = await orders.service.suggest(["revenue in Atlantis", "revenue by city"], "lexicon");
  expect([suggested[0], new Set(suggested).size]).toEqual(["revenue by city", 4]);
  for (const question of suggested) expect((await orders.ask(question)).status).toBe("answered");
});

test("a follow-up changes the answer that it comes after, and stays a guess if that was one", async () => {
  const { service, ask } = orders;
  const [first, guess] = [await ask("total revenue in Boston"), await ask("which city is the biggest")];
  const next = await service.ask("now only 2024", "lexicon", first.id);
  expect(next).toMatchObject({ followsUp: true, rows: (await ask("total revenue in Boston in 2024")).rows });
  expect((await service.ask("now only 2024", "lexicon", guess.id)).status).toBe("unsure");
});

test("completions finish headers and values, over several words", () => {
  const complete = (text: string) => orders.service.complete(text).map((one) => text.slice(0, one.start) + one.text);
  expect(complete("average unit p")).toEqual(["average Unit price"]);
  expect(complete("orders of espr")).toEqual(["orders of Night Shift Espresso"]);
  expect([...complete("orders in"), ...complete("orders in Boston")]).toEqual([]);
});

test("supporting rows are found in the right one of two tables with the same headers", async () => {
  const files = [
    new File(["Item,Cost\npen,1\nink,9"], "bought.csv"),
    new File(["Item,Cost\ncup,8\nmug,2"], "rented.csv"),
  ];
  const { service, ask } = await open(files);
  const { id } = await ask("cost of mug");
  expect(await service.evidence(id)).toMatchObject({ table: 1, count: 1, first: 1 });
  expect(service.rows({ of: "table", table: 1, result: id }, 0, 9).map((row) => row.supports)).toEqual([false, true]);
});

describe("exported CSV", () => {
  const written = (cell: string | number, kind: Field["kind"]) =>
    Papa.parse<string[]>(toCsv({ columns: ["a"], rows: [[cell]] }, [{ title: "a", kind }]), { delimiter: "," })
      .data[1][0];

  test.each([
    "=1+1",
    " =A1",
    "+44 20",
    "-x",
    "@SUM(A1)",
    "\t=1",
    "=1\n+2",
    "007",
    "1e5",
    "1-2",
    "$5",
    "TRUE",
    "MARCH1",
  ])("marks %j as text", (text) => expect(written(text, "text")).toBe(`'${text}`));

  test("leaves words, numbers and dates as they are", () => {
    for (const text of ['a "b", c', "May", "R-1001", "Zoë"]) expect(written(text, "text")).toBe(text);
    expect([written(-5, "number"), written("2024-03-01", "date")]).toEqual(["-5", "2024-03-01"]);
    expect(written("=A1", "date")).toBe("'=A1");
  });
});

test("the drawn rows always cover the view, and the last row can be reached", () => {
  const viewport = 10 * ROW_HEIGHT;
  const covers = (rowCount: number, share: number) => {
    const heightOf = ({ start, end, above, below }: ReturnType<typeof windowAt>) =>
      above + (end - start) * ROW_HEIGHT + below;
    const height = heightOf(windowAt(0, rowCount, viewport));
    const top = Math.round(share * Math.max(height - viewport, 0));
    const drawn = windowAt(top, rowCount, viewport);
    expect(heightOf(drawn)).toBe(height);
    expect(Math.min(drawn.above, drawn.below)).toBeGreaterThanOrEqual(0);
    // Past the cap on height, the first and last few pixels may show part of a row less.
    expect(drawn.above).toBeLessThan(top + ROW_HEIGHT);
    expect(height - drawn.below).toBeGreaterThan(Math.min(top + viewport, height) - ROW_HEIGHT);
    expect(windowAt(height, rowCount, viewport).end).toBe(rowCount);
  };
  const rowCounts = fc.oneof(fc.nat(100), fc.nat(5_000_000));
  fc.assert(fc.property(rowCounts, fc.double({ min: 0, max: 1, noNaN: true }), covers), { seed: 1 });
});
