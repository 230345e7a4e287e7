import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createTools } from "../src/server/tools.js";
import { bin, denotate, file, isBuilt, LEXICON, sales, unruly, until } from "./servers.js";

/** The client checks each result against the tool's output schema, once it has listed the tools. */
async function connected(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  const { tools } = await client.listTools();
  const use = (name, args = {}, options = {}) => client.callTool({ name, arguments: args }, undefined, options);
  const result = async (name, args = {}) => JSON.parse(JSON.stringify((await use(name, args)).structuredContent));
  return { client, tools, use, result };
}

describe.skipIf(!isBuilt)("mcp", () => {
  const lines = Array.from({ length: 2000 }, (_, i) => `${i},${"word ".repeat(20)}${i},2\n`);
  const parcels = file("parcels.csv", `serial,remark,weight\n${lines.join("")}`);
  let session: Awaited<ReturnType<typeof connected>>;
  let log = "";
  beforeAll(async () => {
    const args = [bin, "mcp", sales, parcels, ...LEXICON, "--parser", unruly];
    const transport = new StdioClientTransport({ command: process.execPath, args, stderr: "pipe" });
    transport.stderr.on("data", (chunk) => {
      log += chunk;
    });
    session = await connected(transport);
  }, 60_000);
  afterAll(() => session.client.close());

  test("the tools are read-only, with typed results", () => {
    const promised = { annotations: { readOnlyHint: true, openWorldHint: false }, outputSchema: { type: "object" } };
    expect(session.tools).toMatchObject([
      { name: "ask", inputSchema: { required: ["question"] }, ...promised },
      { name: "schema", ...promised },
    ]);
  });

  test("an answer comes as structure and as text, and a declined question is no error", async () => {
    const { structuredContent, content } = await session.use("ask", { question: "total revenue in the South" });
    expect(structuredContent).toMatchObject({ rows: [[1111.9]], page: { total: 1, next: null } });
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    expect(await session.result("ask", { question: "total revenue for Atlantis" })).toMatchObject({
      status: "declined",
    });
  });

  test("long answers are paged, by rows and by size", async () => {
    const question = "serial and remark where weight is 2";
    expect((await session.result("ask", { question })).page).toEqual({ offset: 0, total: 2000, next: 50 });
    const large = await session.result("ask", { question, offset: 50, limit: 2000 });
    expect(JSON.stringify(large).length).toBeLessThanOrEqual(40_000);
    expect([large.rows[0][0], large.page.next]).toEqual([50, 50 + large.rows.length]);
  });

  test("the schema is given whole or by table", async () => {
    expect((await session.result("schema")).tables.map(({ name }) => name)).toEqual(["sales", "parcels"]);
    expect((await session.result("schema", { table: "Parcels" })).tables).toMatchObject([
      { name: "parcels", rows: 2000 },
    ]);
  });

  test.each([
    ["schema", { table: "parcel" }, /Did you mean/],
    ["ask", { question: "" }, /question/],
    ["ask", { question: "q", path: "other.csv" }, /path/],
    ["ask", { question: "q", previous: "count(" }, /bad_previous/],
    ["ask", { question: "exit" }, /failed/],
  ])("%s with %j is an error that the assistant can read", async (name, args, message) => {
    expect(await session.use(name, args)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(message) }],
    });
  });

  test("a cancelled call stops its work", async () => {
    const controller = new AbortController();
    const call = session.use("ask", { question: "work" }, { signal: controller.signal });
    await until(() => expect(log).toContain("began work"));
    controller.abort();
    await expect(call).rejects.toThrow();
    await until(() => expect(log).toContain("ended work"));
  });

  test("standard output has only the protocol, and calls are answered before the end", () => {
    const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const input = [
      { id: 1, method: "initialize", params: hello },
      { id: 2, method: "tools/call", params: { name: "ask", arguments: { question: "nap" } } },
    ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    const { status, stdout, stderr } = denotate(["mcp", sales, "--parser", unruly], input.join("not JSON\n"));
    const replies = stdout.trim().split("\n");
    expect(replies.map((line) => JSON.parse(line))).toMatchObject([
      { id: 1 },
      { id: 2, result: { structuredContent: {} } },
    ]);
    expect([status, stderr]).toEqual([0, expect.stringContaining("noise")]);
  });

  test("a bad source exits with 2", () => {
    expect(denotate(["mcp", "missing.csv"])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("missing.csv"),
    });
  });
});

test("a large schema comes in pages", async () => {
  const columns = Array.from({ length: 30 }, (_, i) => ({ name: `column ${i}`, type: "text" as const }));
  const tables = Array.from({ length: 200 }, (_, i) => ({ name: `table ${i}`, rows: null, columns, keys: [] }));
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createTools({ ask: async () => "", schema: { tables, relations: [] } }).connect(far);
  const { client, result } = await connected(near);
  const pages = [await result("schema")];
  while (pages.at(-1).page.next !== null) pages.push(await result("schema", { offset: pages.at(-1).page.next }));
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.flatMap((page) => page.tables)).toEqual(tables);
  await client.close();
});
