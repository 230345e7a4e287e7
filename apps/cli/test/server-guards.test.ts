import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fromRecords, lexiconParser } from "denotate";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { readAccess } from "../src/server/access.js";
import { createApp } from "../src/server/app.js";
import { workerCount } from "../src/server/crew.js";
import { listen } from "../src/server/listen.js";
import { reply } from "../src/server/reply.js";
import { call, file, inRepo, isBuilt } from "./servers.js";

const TOKEN = "a-token-for-this-test";
const BODY = '{"question":"q"}';

/** The routes alone, with no socket, over a pool that gives one answer. */
async function appWith(values = {}, token = undefined, answer = "{}") {
  const pool = { ask: async () => answer, schema: { tables: [], relations: [] }, load: { workers: 1, waiting: 0 } };
  return createApp(pool, await readAccess(values, token));
}

async function outcome(app, url, init = {}) {
  const response = await app.request(url, init);
  return (await response.json()).error?.code ?? response.status;
}

describe("access", () => {
  test.each(["0.0.0.0", "::", "192.0.2.1", "data.example", "127.0.0.1.example"])("%s needs a token", async (host) => {
    await expect(readAccess({ host }, "")).rejects.toThrow(/needs a token/);
    expect((await readAccess({ host }, TOKEN)).isLocal).toBe(false);
  });

  test.each([undefined, "localhost", "127.0.0.2", "::1", "[::1]"])("%s needs none", async (host) => {
    expect((await readAccess({ host }, undefined)).isLocal).toBe(true);
  });

  test.each([
    [{ host: "" }, /--host/],
    [{ "token-file": file("empty", "\n") }, /at least 16/],
    [{ "token-file": file("short", "secret") }, /^(?!.*secret).*at least 16/],
    [{ "token-file": "no-such-file" }, /no-such-file/],
    [{ "allow-host": ["data.example:80"] }, /no port/],
    [{ "allow-origin": ["*"] }, /one site/],
    [{ "allow-origin": ["null"] }, /one site/],
  ])("%j is refused", (values, message) => expect(readAccess(values, undefined)).rejects.toThrow(message));

  test("the token guards all but the health route", async () => {
    const app = await appWith({ host: "0.0.0.0", "token-file": file("token", `${TOKEN}\r\n`) });
    const post = (Authorization) =>
      outcome(app, "http://192.0.2.1/ask", { method: "POST", body: BODY, headers: { Authorization } });
    for (const wrong of ["", TOKEN, "Bearer", `Bearer ${TOKEN}x`, `Bearer ${TOKEN.slice(0, -1)}`, `Basic ${TOKEN}`])
      expect(await post(wrong)).toBe("unauthorized");
    expect(await post(`bearer ${TOKEN}`)).toBe(200);
    for (const path of ["/schema", "/openapi.json", "/other"]) expect(await outcome(app, path)).toBe("unauthorized");
    expect([await outcome(app, "/health"), await outcome(app, "http://other.example/health")]).toEqual([
      200,
      "bad_host",
    ]);
  });

  test.each([
    ["localhost:4280", 200],
    ["127.0.0.1", 200],
    ["[::1]:4280", 200],
    ["DATA.example", 200],
    ["other.example", "bad_host"],
    ["localhost.other.example", "bad_host"],
    ["127.0.0.1.other.example", "bad_host"],
    ["0.0.0.0:4280", "bad_host"],
  ])("Host %s gives %s", async (host, expected) => {
    expect(await outcome(await appWith({ "allow-host": ["Data.Example"] }), `http://${host}/schema`)).toBe(expected);
  });

  test("only pages of the named origins may ask", async () => {
    const site = "http://localhost:5173";
    const [closed, open] = [await appWith(), await appWith({ "allow-origin": [`${site}/`] }, TOKEN)];
    const from = (Origin) => ({ method: "POST", body: BODY, headers: { Origin, Authorization: `Bearer ${TOKEN}` } });
    expect(await outcome(closed, "/ask", from(site))).toBe("bad_origin");
    for (const other of ["null", "", "https://other.example", "http://localhost:5174"])
      expect(await outcome(open, "/ask", from(other))).toBe("bad_origin");
    for (const [init, status] of [
      [from(site), 200],
      [{ method: "OPTIONS", headers: { Origin: site } }, 204],
    ] as const) {
      const response = await open.request("/ask", init);
      expect([response.status, response.headers.get("Access-Control-Allow-Origin")]).toEqual([status, site]);
    }
  });
});

describe("requests", () => {
  test.each([
    "",
    "{",
    "null",
    "[]",
    '{"question":1}',
    '{"question":" "}',
    '{"question":"q","limit":0}',
    '{"question":"q","offset":1.5}',
    '{"question":"q","now":"yesterday"}',
    '{"question":"q","path":"other.csv"}',
    Buffer.from('{"question":"café"}', "latin1"),
  ])("the body %s is refused", async (body) => {
    expect(await outcome(await appWith(), "/ask", { method: "POST", body })).toBe("bad_request");
  });

  test("other routes and methods are errors in JSON", async () => {
    const app = await appWith();
    expect([await outcome(app, "/ask"), await outcome(app, "/sales.csv")]).toEqual(["wrong_method", "not_found"]);
  });
});

describe("connections", () => {
  async function start(answer = "{}") {
    const place = { address: "127.0.0.1", port: 0, maxConnections: 10, clientMs: 300 };
    const { url, close } = await listen(await appWith({}, undefined, answer), place);
    onTestFinished(() => close(Promise.resolve()));
    const send = (bytes) => {
      const socket = connect(Number(new URL(url).port), "127.0.0.1");
      socket.write(bytes);
      return socket;
    };
    return { url, send };
  }
  const HEAD = `POST /ask HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${BODY.length}\r\n\r\n`;

  test.each([
    ["", "slow_request"],
    [HEAD.slice(0, 30), "slow_request"],
    [`${HEAD}{`, "slow_request"],
    ["hello\r\n\r\n", "bad_request"],
    ["GET /schema HTTP/1.1\r\nConnection: close\r\n\r\n", "bad_request"],
  ])("%j is dropped as %s", async (bytes, code) => {
    expect(await text((await start()).send(bytes))).toContain(`{"error":{"code":"${code}"`);
  });

  test("a body of no stated length is bounded too", async () => {
    const { url } = await start();
    const send = (body) => call(url, "/ask", { body, headers: { "Transfer-Encoding": "chunked" } });
    expect([(await send(BODY)).status, (await send(BODY + " ".repeat(70_000))).status]).toEqual([200, 413]);
  });

  test("a client that does not read is dropped", async () => {
    const size = 32 * 2 ** 20;
    const socket = (await start(" ".repeat(size))).send(HEAD + BODY);
    await once(socket, "readable");
    await sleep(1500);
    expect((await text(socket)).length).toBeLessThan(size);
  });
});

describe("bounds", () => {
  const records = Array.from({ length: 60 }, (_, i) => ({
    serial: i,
    remark: `${"é".repeat((i * 37) % 200)}.`,
    weight: 2,
  }));
  const engine = fromRecords(records, { parsers: [lexiconParser()] });
  const question = "serial and remark where weight is 2";
  const ask = async (fields, bounds) => reply(engine, { question, ...fields }, bounds, new AbortController().signal);

  test("pages keep within them, and together are the whole answer", async () => {
    const { rows: whole } = await engine.ask(question);
    expect(whole).toHaveLength(60);
    const sizes = [
      fc.integer({ min: 1, max: 70 }),
      fc.integer({ min: 1, max: 70 }),
      fc.integer({ min: 1500, max: 20_000 }),
    ] as const;
    const property = fc.asyncProperty(...sizes, async (limit, rows, bytes) => {
      const found = [];
      for (let offset = 0; offset !== null; ) {
        const json = await ask({ limit, offset }, { rows, bytes });
        const answer = JSON.parse(json);
        expect(Buffer.byteLength(json)).toBeLessThanOrEqual(bytes);
        expect(answer.rows.length).toBeLessThanOrEqual(Math.min(limit, rows));
        found.push(...answer.rows);
        offset = answer.page.next;
      }
      expect(found).toEqual(whole);
    });
    await fc.assert(property, { seed: 7, numRuns: 8 });
  });

  test("what cannot fit is refused", async () => {
    await expect(ask({}, { rows: 100, bytes: 3000 })).rejects.toThrow(/more than 3000 bytes/);
    await expect(ask({ limit: 5 }, { rows: 100, bytes: 100 })).rejects.toThrow(/Even one row/);
  });

  test("there are fewer workers where cores or memory are short", () => {
    expect([
      workerCount(1, 64, 1000),
      workerCount(1, 2, 1000),
      workerCount(400, 8, 1000),
      workerCount(400, 8, 0),
    ]).toEqual([4, 2, 2, 1]);
  });
});

test.skipIf(!isBuilt)("the light bundle holds none of the servers' libraries", () => {
  expect(
    /piscina|hono\b|modelcontextprotocol|zod/i.test(readFileSync(inRepo("apps/cli/dist/light/cli.cjs"), "utf8")),
  ).toBe(false);
});
