import { appendFileSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { objectionTo } from "../src/domain/check-rewording.js";
import {
  applyDomain,
  type Domain,
  domainForms,
  draftDomain,
  exportSheet,
  importSheet,
  initDomain,
  parseDomain,
  readDomain,
  readSheet,
  rewordForms,
  type Sheet,
  trainStoredDomain,
  writeSheet,
} from "../src/domain/index.js";
import { fromFiles, fromRecords, lexiconParser, open } from "../src/index.js";
import { memoryStore, revise } from "../src/store.js";

// It stands in for a server that wants its password, so that nothing is connected to.
vi.mock("@denotate/sql/node", async (original) => {
  const real = await original();
  const openDatabase = async (paths, options) => {
    if (!paths[0].includes("://")) return real.openDatabase(paths, options);
    if (!paths[0].includes("s3cret")) throw new Error("No password.");
    return fromFiles({ name: "stk.csv", data: STOCK });
  };
  return { ...real, openDatabase };
});

const example = (path: string) => fileURLToPath(new URL(`../../../examples/${path}`, import.meta.url));
const root = mkdtempSync(join(tmpdir(), "denotate-domain-"));
afterAll(() => rmSync(root, { recursive: true }));

/** A new folder with some files in it, and a function that gives their paths. */
function folderWith(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return (name: string) => join(folder, name);
}
const read = (path: string) => readFileSync(path, "utf8");
const edit = (path: string, old: string | RegExp, fresh: string) => writeFileSync(path, read(path).replace(old, fresh));
const GRAMMAR = { parsers: [lexiconParser()] };
const STOCK = "itm,whse,c7,qty\nRope,BRS,12.5,40\nTent,LDS,180,3\nStove,BRS,45,7\n";
const BOOKS =
  "subject,predicate,object\nEmma,type,book\nEmma,p50,Austen\nEmma,pp,474\nIvanhoe,type,book\nIvanhoe,p50,Scott\nIvanhoe,pp,401\n";

describe("a domain file", () => {
  test("gives a table's columns, rows and cells their words", async () => {
    const at = folderWith({ "stk.csv": STOCK });
    const { path } = await initDomain(at("stk.csv"));
    expect(read(path)).toMatch(/data: stk.csv\n.*qty: quantity +# number/s);
    edit(path, /stk: stk.*c7: [^#]*/s, "stk: item\nproperties:\n  itm: name\n  whse: warehouse, depot\n  c7: price ");
    edit(path, "\nnames:\n", "\nnames:\n  BRS: Bristol\n");
    const engine = await open(path, GRAMMAR);
    expect((await engine.ask("name of the cheapest item")).rows).toEqual([["Rope"]]);
    expect(await engine.ask("total price in the Bristol depot")).toMatchObject({
      rows: [[57.5]],
      reading: expect.stringMatching(/price.*warehouse/),
    });
    expect((await engine.ask("highest c7")).rows).toEqual([[180]]);
  });

  test("gives triples their words, and a database", async () => {
    const at = folderWith({ "books.csv": BOOKS });
    edit((await initDomain(at("books.csv"))).path, "p50: p50", "p50: author, written by");
    expect((await (await open(at("books.domain.yaml"))).ask("Which books are written by Scott?")).rows).toEqual([
      ["Ivanhoe"],
    ]);

    copyFileSync(example("shop.sqlite"), at("shop.sqlite"));
    const { path } = await initDomain(at("shop.sqlite"));
    edit(path, /: city /, ": hometown ");
    edit(path, "\nnames:\n", "\nnames:\n  Leeds: Loidis\n");
    const shop = await open(path, GRAMMAR);
    expect(await shop.ask("how many customers have hometown Loidis")).toMatchObject({
      rows: [[2]],
      reading: expect.stringContaining("hometown"),
    });
    await shop.lessons.teach("locals of Leeds", { means: "how many customers in Leeds" });
    expect((await shop.ask("locals of York")).status).toBe("answered");
    await shop.close();
  });

  test("changes no answer until it is edited, and keeps the options that the data was read with", async () => {
    const tables = ["customers", "orders", "products"].map((name) => example(`shop/${name}.csv`));
    const { path } = await initDomain(tables, {
      out: folderWith()("shop.domain.yaml"),
      missing: ["n.a."],
      keys: { "orders.quantity": null },
    });
    expect(parseDomain(read(path)).options).toEqual({ missing: ["n.a."], keys: { "orders.quantity": null } });
    const [plain, drafted] = [await open(tables, GRAMMAR), await open(path, GRAMMAR)];
    for (const question of [
      "total amount by city",
      "which customer has the highest credit limit",
      "how many orders of Teapot",
      "customers with no orders",
    ]) {
      const { status, rows } = await plain.ask(question);
      expect(await drafted.ask(question)).toMatchObject({ status, rows });
    }
  });

  test("is drafted so that it can be read, whatever the headers", async () => {
    const header = fc.oneof(
      fc.constantFrom("__proto__", "a: b", "# of", "no", "1e3", "x, y", "*z", "[q]", '"', "- a", "名前"),
      fc.string({ minLength: 1, unit: "grapheme" }),
    );
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(header, { minLength: 1, maxLength: 5 }), async (headers) => {
        const source = fromRecords([Object.fromEntries([["key", 1], ...headers.map((name) => [name, 1])])]);
        const file = parseDomain(await draftDomain(source));
        expect(file.properties).toHaveLength(applyDomain(file, source).topics.length - 1);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test.each([
    ["version: 2\n", /line 1: This is version 2/],
    ["types:\n", /has no line "version: 1"/],
    ["version: 1\npropertys:\n  pp: pages\n", /line 2: There is no section "propertys". Did you mean "properties"\?/],
    ["version: 1\nproperties:\n\tpp: pages\n", /line 3: Indent with spaces/],
    ["version: 1\nproperties:\n  pp: pages\n  pp: length\n", /line 4: "pp" is already on line 3/],
    ["version: 1\nproperties:\n  pp pages\n", /line 3: Write "name: phrase/],
    ["version: 1\noptions:\n  dateOrder: ymd\n", /line 3: dateOrder must be "dmy" or "mdy"/],
    [
      "version: 1\ntypes:\n  bok: novel\nnames:\n  Austin: Jane\nskip: p5O\n",
      /line 3: .*"book"\?\n.*line 5: .*"Austen"\?\n.*line 6: .*"p50"\?/,
    ],
  ])("reports the fault in %j with its line", async (text, fault) => {
    const source = await fromFiles({ name: "books.csv", data: BOOKS });
    expect(() => applyDomain(parseDomain(text), source)).toThrow(fault);
  });

  test("only gains lines when it is drafted again", async () => {
    const at = folderWith({ "books.csv": BOOKS, "other.csv": STOCK });
    const path = at("books.domain.yaml");
    const mine =
      "version: 1  # mine\r\ndata: books.csv\r\nproperties:\r\n    p50: author   # keep\r\n\r\n# the end\r\n";
    writeFileSync(path, mine);
    expect(await initDomain(at("books.csv"))).toMatchObject({ created: false, added: ["pp", "book"] });
    expect(read(path).replace(/ +(?:pp|book):.*\r\n|\r\ntypes:\r\n/g, "")).toBe(mine);
    expect((await initDomain(path)).added).toEqual([]);
    await expect(initDomain(at("other.csv"), { out: path })).rejects.toThrow(/already there, for other data/);
  });

  test.each([
    "postgres://ann:s3cret%40x@db.invalid/shop",
    "postgres://ann@db.invalid/shop?password=s3cret&sslpassword=s3cret",
  ])("keeps no password from %s, and can be drafted again with it", async (address) => {
    const out = folderWith()("shop.domain.yaml");
    expect((await initDomain(address, { out })).notes).toEqual([expect.stringContaining("password was left out")]);
    edit(out, /^ +qty:.*\n/m, "");
    expect((await initDomain(address, { out })).added).toEqual(["qty"]);
    expect(read(out)).toContain("data: postgres://ann@db.invalid/shop\n");
    expect(read(out)).not.toContain("s3cret");
  });

  test("keeps an edit that is saved while its data is being read", async () => {
    const store = memoryStore("drafted");
    await revise(store, async (before) => {
      if (before === "drafted") store.text = "edited";
      return { text: `${before} and extended`, result: undefined };
    });
    expect(store.text).toBe("edited and extended");
  });
});

/** An xlsx file with one sheet of text. */
function workbookOf(lines: string[][]) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const cells = (line, row) =>
    line
      .map((text, at) => (text ? `<c r="${"ABCD"[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>` : ""))
      .join("");
  const rows = lines
    .map((line, at) => (line.length > 0 ? `<row r="${at + 1}">${cells(line, at + 1)}</row>` : ""))
    .join("");
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${type}"><sheets><sheet name="S" sheetId="1" r:id="r"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="r" Type="${type}/worksheet" Target="s.xml"/></Relationships>`,
    ),
    "xl/s.xml": strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });
}

describe("the sheet", () => {
  let domain: Domain;
  let sheet: Sheet;
  let rows: string[][];
  beforeAll(async () => {
    domain = await readDomain(example("trails/trails.domain.yaml"));
    sheet = await writeSheet(domain, [], { count: 80 });
    rows = Papa.parse<string[]>(sheet.text, { skipEmptyLines: true }).data.slice(1);
  });
  const take = (data, known = sheet.records) => readSheet({ name: "sheet.csv", data }, domain, known);
  const filled = () => rows.slice(0, 3).map(([id, canonical]) => [id, canonical, `so, tell me ${canonical}`]);

  test.each([
    [
      "semicolons and a byte order mark",
      (lines) => `\uFEFF${Papa.unparse([["id", "canonical", "rewording 1"], ...lines], { delimiter: ";" })}`,
    ],
    [
      "tabs, a title and blank rows",
      (lines) =>
        Papa.unparse(
          [["Ann's sheet"], [], ["ID", "Canonical", "Rewording"], ...lines.flatMap((line) => [line, ["", "", ""]])],
          { delimiter: "\t" },
        ),
    ],
    [
      "other columns in another order",
      (lines) =>
        Papa.unparse([["Rewording 2", "by", "id"], ...lines.map(([id, , words]) => [words, "Ann", id.toUpperCase()])]),
    ],
  ])("is read with %s", async (_, save) => {
    const { records, report } = await take(new TextEncoder().encode(save(filled())));
    expect(report).toMatchObject({ added: 3, bad: [] });
    expect(records.flatMap(({ questions }) => questions)).toEqual(filled().map((line) => line[2]));
  });

  test("is read from xlsx, with its empty cells and its own row numbers", async () => {
    const [[id, canonical, words], second] = filled();
    const data = workbookOf([
      ["Ann's sheet"],
      [],
      ["id", "canonical", "rewording 1", "rewording 2"],
      [id, canonical, "", words],
      ["", ...second.slice(1)],
    ]);
    const { records, report } = await readSheet({ name: "sheet.xlsx", data }, domain, sheet.records);
    expect(report).toMatchObject({ added: 1, bad: [{ line: 5, reason: "The row has no id." }] });
    expect(records.flatMap(({ questions }) => questions)).toEqual([words]);
  });

  test.each([
    ["the huts that do not serve meals", "\\x.(hut(x) & -meals(x))", "cabins with food", /^bad .*"not" was dropped/],
    ["the huts that do not serve meals", "\\x.(hut(x) & -meals(x))", "cabins that don't do food", /^$/],
    ["the huts that do not serve meals", "\\x.(hut(x) & -meals(x))", "cabins lacking food", /^$/],
    ["the huts that do not serve meals", "\\x.(hut(x) & -meals(x))", "self catering huts", /^doubtful/],
    [
      "the trails whose opening date is no later than 1 June 2019",
      "\\x.(trail(x) & exists d.(since(x,d) & d <= 2019-06-01))",
      "walks opened by 1 June 2019",
      /^$/,
    ],
    ["the huts that serve meals", "\\x.(hut(x) & meals(x))", "cabins without food", /^bad .*"without" was added/],
    [
      "the huts whose capacity is at most 9",
      "\\x.(hut(x) & exists n.(cap(x,n) & n <= 9))",
      "huts for no more than 9",
      /^$/,
    ],
    [
      "the huts whose capacity is more than 9",
      "\\x.(hut(x) & exists n.(cap(x,n) & n > 9))",
      "huts for no more than 9",
      /^bad .*"no" was added/,
    ],
  ])("weighs the negation of %s, %s, against %j", async (canonical, form, words, outcome) => {
    const { report } = await take(`id,rewording\nq1,${words}\n`, [{ id: "q1", form, canonical, questions: [] }]);
    expect(["bad", "doubtful"].flatMap((kind) => report[kind].map(({ reason }) => `${kind} ${reason}`)).join()).toMatch(
      outcome,
    );
    expect(report.added).toBe(1 - report.bad.length);
  });

  test("takes a cell that says no for a negation", async () => {
    const source = await fromFiles({ name: "orders.csv", data: "item,returned\nRope,no\nTent,yes\nStove,maybe\n" });
    const known = [
      {
        id: "q1",
        form: '\\x.(orders(x) & returned(x) = "no")',
        canonical: 'the rows where returned is "no"',
        questions: [],
      },
    ];
    const data = "id,rewording\nq1,orders that weren't returned\nq1,returned orders\n";
    const { report } = await readSheet(
      { name: "s.csv", data },
      applyDomain(parseDomain("version: 1\n"), source),
      known,
    );
    expect(report).toMatchObject({ added: 1, bad: [{ text: "returned orders" }] });
  });

  test("names each bad row and why, and keeps the good ones", async () => {
    const [id, canonical] = rows.find(([, text]) => /^the length of [A-Z]\w+ [A-Z]\w+$/.test(text));
    const trail = canonical.replace("the length of ", "");
    const other = trail === "Fern Gorge" ? "Heron Loop" : "Fern Gorge";
    const lines = [
      [id, canonical, `how far is ${trail.toLowerCase()}`],
      [id, canonical, "how far is it"],
      [id, canonical, `how far is ${other}`],
      [id, canonical, `how far is ${trail} in 2020`],
      [id, canonical, `${canonical.toUpperCase()}?`],
      [`${id}x`, canonical, `length of ${trail}`],
      [id, rows[0][1], "all of them"],
      [id, canonical, "#NAME?"],
      [...rows[0].slice(0, 2), ""],
    ];
    const { report } = await take(Papa.unparse([["id", "canonical", "rewording"], ...lines]));
    expect(report).toMatchObject({ added: 1, blank: 1 });
    expect(report.bad.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      `3 The value "${trail}" was dropped.`,
      `4 The value "${trail}" was changed to "${other}".`,
      '5 The value "2020" was added.',
      "6 This is the canonical text, unchanged.",
      `7 There is no id "${id}x" in this domain's sheets. Did you mean "${id}"?`,
      expect.stringMatching(/^8 .*sorted without the others/),
      expect.stringMatching(/^9 .*for a formula/),
    ]);
  });

  test("keeps a cell that begins like a formula as text, both ways", async () => {
    const source = await fromFiles({ name: "books.csv", data: BOOKS });
    const books = applyDomain(parseDomain("version: 1\n"), source);
    const known = [{ id: "q1", form: "book", canonical: "=all books", questions: [] }];
    const { records } = await readSheet(
      { name: "s.csv", data: "id,canonical,rewording\nq1,'=all books,'@ every title\n" },
      books,
      known,
    );
    expect(records[0].questions).toEqual(["@ every title"]);
    expect(sheet.text).not.toMatch(/(?:^|,)"?[=+\-@]/m);
  });

  test("is never written over, and no import loses an earlier one's rows", async () => {
    const at = folderWith({ "books.csv": BOOKS });
    const books = await readDomain((await initDomain(at("books.csv"))).path);
    await exportSheet(books, at("a.csv"), { count: 2 });
    const blank = read(at("a.csv"));
    writeFileSync(at("a.csv"), blank.replace(/^(q\w+,([^,]*)),,/m, "$1,so tell me $2,"));
    writeFileSync(at("b.csv"), blank.replace(/^(q\w+,([^,]*)),,/m, "$1,now give us $2,"));
    await expect(exportSheet(books, at("a.csv"))).rejects.toThrow(/already there/);
    await Promise.all([importSheet(books, at("a.csv")), importSheet(books, at("b.csv"))]);
    expect(await importSheet(books, at("a.csv"))).toMatchObject({ added: 0, known: 1 });
    await exportSheet(books, at("c.csv"), { count: 2 });
    expect(read(at("books.pairs.jsonl"))).toMatch(/(?=.*so tell me)(?=.*now give us)/);
    expect(read(at("c.csv"))).not.toContain(/^q\w+/m.exec(blank)[0]);
  });

  test("would take the automatic rewordings, which keep every value and vary with the seed", async () => {
    const { world } = domain.source;
    const forms = await domainForms(domain, { count: 80 });
    const pairs = rewordForms(forms, world, { each: 1 });
    for (const [at, { question, form }] of pairs.entries())
      expect((await objectionTo(question, forms[at].canonical, form, world))?.reason ?? "unchanged", question).toMatch(
        /unchanged/,
      );
    expect(rewordForms(forms, world, { each: 1 })).toEqual(pairs);
    expect(rewordForms(forms, world, { each: 1, seed: 2 })).not.toEqual(pairs);
  });
});

describe("training", { timeout: 120_000 }, () => {
  async function books() {
    const at = folderWith({ "books.csv": BOOKS });
    const { path } = await initDomain(at("books.csv"));
    edit(path, /p50: p50(.*)pp: pp/s, "p50: author$1pp: length");
    return { at, path, domain: await readDomain(path) };
  }

  test.each(["paraphrase", "lexicon", "neural"] as const)(
    "makes a %s parser that a later open finds",
    async (parser) => {
      const { path, domain } = await books();
      const report = await trainStoredDomain(domain, { parser, count: 20, epochs: 1 });
      expect(report).toMatchObject({
        parser,
        learned: { people: 0 },
        heldOut: { people: undefined, automatic: { n: expect.any(Number) } },
      });
      expect((await (await readDomain(path)).source.domain.trained())?.name).toBe(parser);
      expect((await open(path)).notes).toEqual([]);
      edit(path, "pp: length", "pp: size");
      expect((await open(path)).notes).toEqual([expect.stringContaining("has changed since its parser was trained")]);
    },
  );

  test("trains again after a run that died between saving its lexicon and listing it", async () => {
    const { domain } = await books();
    const options = { parser: "lexicon", count: 5, epochs: 1 } as const;
    vi.spyOn(domain.models.list, "write").mockRejectedValueOnce(new Error("killed"));
    await expect(trainStoredDomain(domain, options)).rejects.toThrow("killed");
    const lines = [];
    await trainStoredDomain(domain, { ...options, log: (line) => lines.push(line) });
    expect(lines).toEqual([expect.stringContaining("resuming from")]);
    expect(await domain.models.latest()).toMatchObject({ parser: "lexicon" });
  });

  test("does not replace a lexicon that has been edited", async () => {
    const { at, domain } = await books();
    const options = { parser: "lexicon", count: 5, epochs: 1 } as const;
    await trainStoredDomain(domain, options);
    await trainStoredDomain(domain, options);
    appendFileSync(at("books.trained/lexicon/lexicon.lex"), "# mine\n");
    await expect(trainStoredDomain(domain, options)).rejects.toThrow(/has been edited/);
    rmSync(at("books.trained/lexicon"), { recursive: true });
    expect(await domain.models.latest()).toBeUndefined();
  });
});
