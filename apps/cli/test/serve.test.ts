import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { beforeAll, describe, expect, test } from "vitest";
import { denotate, file, inRepo, isBuilt, LEXICON, sales, serve, shop, unruly, until } from "./servers.js";

const codeOf = ({ status, json }) => [status, json.error?.code];
const COUNT = "How many rows are there?";

describe.skipIf(!isBuilt)("answers", () => {
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve([sales, ...LEXICON, "--workers", "2", "--max-rows", "20", "--synonym", "loot=Revenue"]);
  }, 60_000);

  test("are those of ask --json", async () => {
    const questions = [COUNT, "total loot by region", "total revenue for Atlantis", "price of lamps in Leds"];
    const { stdout } = denotate(
      ["ask", sales, ...LEXICON, "--synonym", "loot=Revenue", "--json"],
      questions.join("\n"),
    );
    const lines = stdout.trim().split("\n");
    for (const [i, question] of questions.entries()) {
      const { status, json } = await server.ask(question);
      expect([status, JSON.stringify({ ...json, ms: 0 })]).toEqual([
        200,
        JSON.stringify({ ...JSON.parse(lines[i]), ms: 0 }),
      ]);
    }
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);
  });

  test("go to the client that asked", async () => {
    const ids = Array.from({ length: 72 }, (_, i) => 1001 + (i % 36));
    const replies = await Promise.all(ids.map((id) => server.ask(`How many rows have an Order ID above ${id}?`)));
    expect(replies.map(({ json }) => json.rows)).toEqual(ids.map((id) => [[1036 - id]]));
  });

  test("that are too long are refused, or come in pages", async () => {
    const question = "rows with quantity above 0";
    expect(codeOf(await server.ask(question))).toEqual([422, "answer_too_large"]);
    const first = (await server.ask(question, { limit: 1000 })).json;
    const second = (await server.ask(question, { offset: first.page.next })).json;
    expect([first.page, second.page]).toEqual([
      { offset: 0, total: 36, next: 20 },
      { offset: 20, total: 36, next: null },
    ]);
    const whole = JSON.parse(denotate(["ask", sales, question, ...LEXICON, "--json"]).stdout);
    expect([...first.rows, ...second.rows]).toEqual(whole.rows);
    expect((await server.ask(question, { offset: 99 })).json).toMatchObject({ rows: [], page: { next: null } });
  });

  test("count from `now`, and bring their supporting rows", async () => {
    const { json } = await server.ask("total revenue last year", { now: "2024-01-01T00:30:00+14:00", support: 2 });
    expect(json.rows).toEqual((await server.ask("total revenue in 2023")).json.rows);
    expect([json.support.rows.length, json.support.total > 2]).toEqual([2, true]);
  });

  test("every response is as the OpenAPI description says", async () => {
    const { paths, components } = (await server.get("/openapi.json")).json;
    const faultOf = ({ content }, value) =>
      new AjvJsonSchemaValidator().getValidator({ ...content["application/json"].schema, components })(value)
        .errorMessage;
    const { form } = (await server.ask("total revenue in the South")).json;
    const cases = [
      ["/ask", 200, { body: { question: COUNT } }],
      ["/ask", 200, { body: { question: "who wrote Hamlet", support: 1, previous: null } }],
      [
        "/ask",
        200,
        { body: { question: "rows in the North", limit: 2, support: 1, previous: form, now: "2024-02-29" } },
      ],
      ["/ask", 200, { body: { question: "average by region" } }],
      ["/ask", 400, { body: { question: COUNT, source: "other.csv" } }],
      ["/ask", 400, { body: { question: COUNT, now: "2023-02-29" } }],
      ["/ask", 400, { body: { question: "a".repeat(1001) } }],
      ["/ask", 413, { body: { question: "a".repeat(70_000) } }],
      ["/ask", 422, { body: { question: "rows with quantity above 0" } }],
      ["/schema", 200, {}],
      ["/schema", 403, { headers: { Host: "other.example" } }],
      ["/health", 200, {}],
      ["/openapi.json", 200, {}],
    ] as const;
    expect(new Set(cases.map(([path]) => path))).toEqual(new Set(Object.keys(paths)));
    for (const [path, expected, options] of cases) {
      const { status, json } = await server.get(path, options);
      const operation = paths[path]["body" in options ? "post" : "get"];
      expect([path, status, faultOf(operation.responses[status], json)]).toEqual([path, expected, undefined]);
      if ("body" in options)
        expect(faultOf(operation.requestBody, options.body) !== undefined).toBe(status === 400 || status === 413);
    }
    expect(faultOf(paths["/ask"].post.responses[200], { question: COUNT })).toBeDefined();
  });

  test.each(["count(", "count(nothing)", "revenue(1)", `${"(".repeat(9000)}sales${")".repeat(9000)}`])(
    "a bad previous form %# is refused",
    async (previous) => expect(codeOf(await server.ask(COUNT, { previous }))).toEqual([400, "bad_previous"]),
  );

  test("a busy port is an error", () => {
    const { status, stdout, stderr } = denotate(["serve", sales, ...LEXICON, "--port", new URL(server.url).port]);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/^denotate: Port \d+ is in use/)]);
  });
});

describe.skipIf(!isBuilt)("sources", () => {
  test("the schema has types and keys, no cells, and needs the token; notes are printed once", async () => {
    const token = "a-token-for-this-test";
    const server = await serve([...shop, ...LEXICON, "--workers", "2"], { DENOTATE_TOKEN: token });
    expect(codeOf(await server.get("/schema"))).toEqual([401, "unauthorized"]);
    const { json } = await server.get("/schema", { headers: { Authorization: `Bearer ${token}` } });
    expect(json.tables[1]).toMatchObject({
      name: "orders",
      columns: expect.arrayContaining([{ name: "date", type: "date" }]),
      keys: expect.arrayContaining([{ column: "customer_id", table: "customers", targetColumn: "id", inferred: true }]),
    });
    expect(JSON.stringify(json)).not.toMatch(/Pune|Asha|examples/);
    expect(server.log()).toBe(denotate(["ask", ...shop, ...LEXICON]).stderr);
  });

  test("follow-ups, terms and the clock are read, and the file of terms is never written", async () => {
    const terms = file("terms.txt", "takings = quantity * unit price\n");
    const server = await serve([sales, ...LEXICON, "--workers", "1", "--terms", terms, "--now", "2024-03-15"]);
    const rows = async (question, fields = {}) => (await server.ask(question, fields)).json.rows;
    const { form } = (await server.ask("total revenue in the North")).json;
    expect(await rows("what about the South?", { previous: form })).toEqual([[1111.9]]);
    expect(await rows("total takings in the South")).toEqual([[1111.9]]);
    expect(await rows("total revenue last year")).toEqual(await rows("total revenue in 2023"));
    await server.ask("loot means revenue");
    expect(readFileSync(terms, "utf8")).toBe("takings = quantity * unit price\n");
  });

  test("a world has relations, and its individuals are not listed", async () => {
    const server = await serve([inRepo("examples/whale.json"), "--workers", "1"]);
    const { json } = await server.get("/schema");
    expect(json.relations.map(({ name }) => name)).toContain("sad");
    expect(JSON.stringify(json)).not.toMatch(/"pat"/i);
    expect((await server.ask("Who likes Sam?")).json.rows).toEqual([["sal"]]);
  });

  test("a database is paged past what its executor holds at once", async () => {
    const path = file("many.csv", `serial,weight\n${Array.from({ length: 20_500 }, (_, i) => `${i},2\n`).join("")}`);
    const server = await serve([path, ...LEXICON, "--executor", "sqlite", "--workers", "1"]);
    const page = async (offset) => (await server.ask("serial where weight is 2", { offset, limit: 2 })).json;
    expect(await page(19_999)).toMatchObject({
      rows: [[19_999], [20_000]],
      page: { total: null, next: 20_001 },
      reason: null,
    });
    expect(await page(20_499)).toMatchObject({ rows: [[20_499]], page: { total: 20_500, next: null } });
    expect(codeOf(await server.ask("serial where weight is 2"))).toEqual([422, "answer_too_large"]);
    server.child.kill("SIGTERM");
    expect(await server.exited).toEqual([0, null]);
  });

  test("a database's schema has the tables that have not been read yet", async () => {
    const { DatabaseSync } = createRequire(inRepo("packages/sql/package.json"))("@photostructure/sqlite");
    const path = file("wide.db", "");
    const database = new DatabaseSync(path);
    const names = Array.from({ length: 14 }, (_, i) => `shelf_${i}`);
    database.exec(names.map((name) => `create table ${name} (id integer primary key, label text);`).join(""));
    database.exec("create table books (title text, place integer)");
    database.close();
    const { tables } = (await (await serve([path, ...LEXICON, "--workers", "1"])).get("/schema")).json;
    expect(tables.map(({ name }) => name).sort()).toEqual(["books", ...names].sort());
    expect(tables.find(({ name }) => name === "books")).toMatchObject({
      rows: null,
      columns: [{ type: "text" }, { type: "number" }],
    });
  });

  test("the model answers by default, also in a worker that replaces another", async () => {
    const server = await serve([sales, "--parser", "neural", ...LEXICON, "--parser", unruly, "--workers", "2"]);
    expect(codeOf(await server.ask("exit"))).toEqual([500, "failed"]);
    await until(async () => expect((await server.get("/health")).json.workers).toBe(2));
    const replies = await Promise.all([COUNT, COUNT, COUNT].map((question) => server.ask(question)));
    expect(replies.map(({ json }) => json.question)).toEqual([COUNT, COUNT, COUNT]);
    server.child.kill("SIGTERM");
    expect(await server.exited).toEqual([0, null]);
    expect((await (await serve([sales, "--workers", "1"])).ask(COUNT)).json).toHaveProperty("confidence");
  });

  test.each([
    [["missing.csv"], /missing\.csv/],
    [[file("broken.json", '[{"a": 1}, {')], /broken\.json/],
    [[sales, "--parser", "./nothing.js"], /no parser/],
    [[sales, ...LEXICON, "--terms", "no-terms.txt"], /no-terms/],
    [[sales, "--workers", "0"], /--workers/],
    [[sales, "--timeout", "soon"], /--timeout/],
    [[], /Name what to serve/],
  ])("a bad start %# exits with 2 and says why", (args, message) => {
    const { status, stdout, stderr } = denotate(["serve", ...args, "--port", "0"]);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/Unexpected|\n +at /);
  });
});

describe.skipIf(!isBuilt)("workers", () => {
  const start = (...args) => serve([sales, "--parser", unruly, "--workers", "1", ...args]);
  const logged = (server, text) => until(() => expect(server.log()).toContain(text));
  const whole = (server, workers = 1) =>
    until(async () => expect((await server.get("/health")).json.workers).toBe(workers));

  test("a client that leaves frees its worker and its place in the queue, which is bounded", async () => {
    const server = await start("--queue", "1");
    const leaving = (question) => {
      const controller = new AbortController();
      server.ask(question, {}, { signal: controller.signal }).catch(() => {});
      return controller;
    };
    const waiting = (count) => until(async () => expect((await server.get("/health")).json.waiting).toBe(count));
    for (const question of ["work", "wait"]) {
      const running = leaving(question);
      await logged(server, `began ${question}`);
      const queued = leaving("never");
      await waiting(1);
      const refused = await server.ask("one too many");
      expect([...codeOf(refused), refused.headers["retry-after"]]).toEqual([503, "busy", "1"]);
      queued.abort();
      await waiting(0);
      running.abort();
      await logged(server, `ended ${question}`);
    }
    const { json } = await server.ask("next", { now: "2024-03-05" });
    expect(JSON.parse(json.reason)).toEqual({ day: 5 });
    expect(server.log()).not.toMatch(/never|denotate:/);
  });

  test("a question is stopped on time, and only a worker that will not stop is replaced", async () => {
    const server = await start("--timeout", "1");
    expect(codeOf(await server.ask("work"))).toEqual([504, "timeout"]);
    await logged(server, "ended work");
    expect(server.log()).not.toContain("replaced");
    expect(codeOf(await server.ask("spin"))).toEqual([504, "timeout"]);
    await logged(server, "replaced. It ran past the time limit");
    await whole(server);
    expect((await server.ask("next")).status).toBe(200);
  });

  test("a failure costs one question, and a worker that dies is replaced", async () => {
    const server = await start();
    expect((await server.ask("throw")).json.error).toEqual({
      code: "failed",
      message: expect.stringMatching(/out of order/),
    });
    expect((await server.ask("exit later")).status).toBe(200);
    await logged(server, "replaced");
    expect(codeOf(await server.ask("exit"))).toEqual([500, "failed"]);
    expect((await server.ask("next")).status).toBe(200);
  });

  test("if the file has gone the others go on, and if it has changed they all read it again", async () => {
    const path = file("changing.csv", "name,age\nAnn,30\n");
    const server = await serve([path, ...LEXICON, "--parser", unruly, "--workers", "2"]);
    const counts = async () =>
      (await Promise.all([1, 2, 3, 4].map(() => server.ask(COUNT)))).map(({ json }) => json.rows[0][0]);
    rmSync(path);
    await server.ask("exit");
    await logged(server, "could not load");
    expect(await counts()).toEqual([1, 1, 1, 1]);
    writeFileSync(path, "name,age\nAnn,30\nBen,40\n");
    await whole(server, 2);
    expect([await counts(), (await server.get("/schema")).json.tables[0].rows]).toEqual([[2, 2, 2, 2], 2]);
  });

  test.each(["SIGINT", "SIGTERM"] as const)("%s lets questions finish, and exits with 0", async (signal) => {
    const server = await start();
    const reply = server.ask("nap");
    await logged(server, "began nap");
    server.child.kill(signal);
    expect([(await reply).status, await server.exited]).toEqual([200, [0, null]]);
  });

  test("a worker that is stuck does not keep the server from stopping", async () => {
    const server = await start();
    const reply = server.ask("spin");
    await logged(server, "began spin");
    server.child.kill("SIGTERM");
    expect([codeOf(await reply), await server.exited]).toEqual([
      [503, "unavailable"],
      [0, null],
    ]);
  });
});
