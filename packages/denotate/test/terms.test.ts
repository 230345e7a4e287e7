import { chmod, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { fromFiles, fromRecords, lexiconParser, open, termsInMemory } from "../src/index.js";
import { ORDERS, STAFF } from "./tables.js";

const parsers = [lexiconParser()];
const orders = await fromFiles({ name: "orders.csv", data: ORDERS }, { parsers });
const staff = await fromFiles({ name: "staff.csv", data: STAFF }, { parsers });

async function talk(lines, text = "", engine = orders) {
  const store = termsInMemory(text);
  const conversation = engine.conversation({ terms: store });
  let turn: unknown;
  for (const line of lines) turn = await conversation.say(line);
  return { ...turn, store, conversation };
}

describe("definitions", () => {
  it.each([
    [["revenue is unit price times quantity", "total revenue in Goa"], 268.8],
    [["density = Weight (kg) / quantity", "max density"], 7],
    [["net = (total - 10%) * 2", "min net"], 11.8],
    [["define big orders as total over 90", "how many big orders in Pune"], 1],
    [["big orders are orders with total over 90", "how many orders", "excluding big orders"], 5],
    [["define big as total over 90", "how many orders", "excluding big orders", "only big orders"], 3],
    [["Poona means Pune", "how many orders in Poona"], 4],
    [["define tickets as orders", "how many tickets"], 8],
    [["gain = quantity * 2", "define lucky as gain over 10", "gain = quantity * 4", "how many lucky orders"], 4],
    [["price = total * 2", "max unit price"], 99.9],
  ])("%j", async (lines, value) => {
    const { answer } = await talk(lines);
    expect(answer.status).toBe("answered");
    expect(answer.rows[0][0]).toBeCloseTo(value);
    expect((await orders.run(answer.term)).rows).toEqual(answer.rows);
  });

  it.each([
    [["alpha = quantity * 2", "beta = alpha * 2", "alpha = beta * 2"], /circle/],
    [["gain = prize * quantity"], /matches "prize"/],
    [["gain = (total - quantity"], /needs a "\)"/],
    [["gain = total * city"], /"city" does not hold numbers/],
    [["total is unit price times quantity"], /already a column/],
    [["define Goa as total over 5"], /already a value/],
    [["define the as total"], /needed for asking/],
    [["alpha = quantity * 2", "beta = alpha * 2", "forget alpha"], /"beta" \(line 4\) depends/],
    [["forget gain"], /no term "gain"/],
  ])("refuses %j", async (lines, message) => {
    await expect(talk(lines)).rejects.toThrow(message);
  });

  it.each([
    "team = Sales",
    "Zed is in Sales",
    "Ann is older than Bob",
    "salary is over 50000",
    "what is salary times age",
    "who is Ann",
    "salary means by team",
    "average salary is 40000 + 10",
    "which code means remote",
    "staff where bonus = salary / 52",
    "staff are staff",
  ])("takes no definition from: %s", async (line) => {
    expect(await talk([line], "", staff)).toMatchObject({ kind: "answer", store: { text: "" } });
  });

  it("is never made by ask", async () => {
    const { conversation, store } = await talk([]);
    await conversation.ask("define gain as total times 2");
    expect(store.text).toBe("");
  });

  it("reaches the default engine's parsers", async () => {
    const terms = termsInMemory("revenue = unit price * quantity\nPoona = Pune");
    const engine = await fromFiles({ name: "orders.csv", data: ORDERS }, { terms });
    expect((await engine.ask("total revenue in Poona")).guess.rows).toEqual([[140.9]]);
  });

  it("computes formulas as arithmetic does", async () => {
    const engine = fromRecords([{ width: 6, depth: 4 }], { parsers });
    const signs = fc.array(fc.tuple(fc.constantFrom("+", "-", "*"), fc.integer({ min: 1, max: 9 })), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.asyncProperty(signs, async (steps) => {
      const addends = [6];
      for (const [sign, n] of steps) addends.push(sign === "*" ? addends.pop() * n : sign === "-" ? -n : n);
      const { answer } = await talk([`gain = width ${steps.flat().join(" ")}`, "max gain"], "", engine);
      expect(answer.rows).toEqual([[addends.reduce((a, b) => a + b)]]);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe("clarifying questions", () => {
  const prices = fromRecords(
    [
      { item: "Rope", "List price": 10, "Sale price": 8, from: "Pune", to: "Goa" },
      { item: "Tent", "List price": 30, "Sale price": 20, from: "Goa", to: "Agra" },
    ],
    { parsers },
  );

  it("asks which column a word means", async () => {
    const { answer } = await talk(["average price"], "", prices);
    expect(answer.status).toBe("unsure");
    expect(answer.clarification.question).toBe('Does "price" mean List price?');
    expect(answer.clarification.choices.map(({ label }) => label)).toEqual(["List price", "Sale price"]);
  });

  it.each([[["2"]], [["no", "yes"]], [["sale price"]], [["price means Sale price"]]])(
    "takes the reply %j, once",
    async (reply) => {
      const { answer, store } = await talk(["average price", ...reply], "", prices);
      expect(answer).toMatchObject({ status: "answered", rows: [[14]] });
      const later = await talk(["max price"], store.text, prices);
      expect(later.answer).toMatchObject({ status: "answered", rows: [[20]], clarification: undefined });
      expect((await talk(["max list price"], store.text, prices)).answer.rows).toEqual([[30]]);
    },
  );

  it("offers columns for an unknown word, but not for an absent value", async () => {
    const { conversation, answer } = await talk(["how many orders by outpost"]);
    expect(answer.status).toBe("declined");
    const at = answer.clarification.choices.findIndex(({ label }) => label === "City");
    expect((await conversation.clarify(at)).rows).toContainEqual(["Pune", 4]);
    expect((await talk(["how many orders in Atlantis"])).clarification).toBeUndefined();
  });

  it("does not ask again after none", async () => {
    expect(await talk(["average price", "neither", "max price"], "", prices)).toMatchObject({
      clarification: undefined,
      store: { text: "" },
    });
  });
});

describe("the file", () => {
  it("keeps comments, line ends and lines for other tables", async () => {
    const text = "# mine\r\nversion 1\r\ngain = salary * 2\r\n\r\ngain = total * 2  # rough\r\nPoona = Pune\r\n";
    const { store } = await talk(["gain = total * 3", "forget Poona", "loss = total / 2"], text);
    expect(store.text).toBe(
      "# mine\r\nversion 1\r\ngain = salary * 2\r\n\r\ngain = total * 3  # rough\r\nloss = total / 2\r\n",
    );
    expect((await talk(["max gain"], store.text, staff)).answer.rows).toEqual([[182000]]);
  });

  it("does not guess at a word whose line does not apply", async () => {
    const { answer } = await talk(["total revenue"], "version 1\nrevenue = prize * quantity");
    expect(answer).toMatchObject({ status: "declined", reason: expect.stringMatching(/line 2.*"prize"/) });
    expect((await talk(["max quantity"], "quantity = Units sold")).answer.rows).toEqual([[10]]);
  });

  it.each([
    ["version 2", /line 1: This is version 2/],
    ["\ngain total", /line 2: Write "word = meaning"/],
    ["gain =", /line 1: "gain" has no meaning/],
  ])("cites the line of %j", async (text, message) => {
    await expect(talk(["max total"], text)).rejects.toThrow(message);
  });

  it("is made by the first definition, and read afresh", async () => {
    const folder = await mkdtemp(join(tmpdir(), "terms-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const [data, terms] = [join(folder, "orders.csv"), join(folder, "my.terms")];
    await writeFile(data, ORDERS);
    const engine = await open(data, { parsers, terms });
    await engine.ask("max total");
    expect(await readdir(folder)).toEqual(["orders.csv"]);
    await Promise.all([engine.terms.define("gain", "quantity * 2"), engine.terms.define("Poona", "Pune")]);
    const text = await readFile(terms, "utf8");
    expect(text).toMatch(/^#.*\nversion 1\ngain = quantity \* 2\nPoona = Pune\n$/);
    await writeFile(terms, text.replace("* 2", "* 3"));
    expect((await engine.ask("max gain in Poona")).rows).toEqual([[30]]);
    expect((await readdir(folder)).sort()).toEqual(["my.terms", "orders.csv"]);
    await chmod(terms, 0o666);
    await engine.terms.forget("gain");
    expect((await stat(terms)).mode & 0o777).toBe(0o666);
  });
});
