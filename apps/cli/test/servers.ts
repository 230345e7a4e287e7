// Workers load built files, so these tests run the command as built, and are skipped until it is.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll, vi } from "vitest";

export const inRepo = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const bin = inRepo("apps/cli/bin/denotate.cjs");
export const isBuilt = existsSync(inRepo("apps/cli/dist/worker.js"));
export const sales = inRepo("examples/sales.csv");
export const shop = ["customers", "orders", "products"].map((name) => inRepo(`examples/shop/${name}.csv`));
export const LEXICON = ["--parser", "lexicon"];

const env = { ...process.env, DENOTATE_TOKEN: "" };
const folder = mkdtempSync(join(tmpdir(), "denotate-serve-"));
const children = [];
afterAll(() => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});

export function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** A parser that misbehaves on request, tells what it is doing, and otherwise finds nothing. */
export const unruly = file(
  "unruly.mjs",
  `import { writeSync } from "node:fs";
  const say = (text) => writeSync(2, text + "\\n");
  console.log("noise at load");
  export default {
    name: "unruly",
    async parse(sentence, world, { signal, now }) {
      console.log("noise");
      say("began " + sentence);
      if (sentence === "spin") for (;;);
      if (sentence === "exit") process.exit(1);
      if (sentence === "exit later") setTimeout(() => process.exit(1), 50);
      if (sentence === "throw") throw new Error("out of order");
      if (sentence === "work") while (!signal.aborted);
      if (sentence === "wait") await new Promise((resolve) => signal.addEventListener("abort", resolve));
      if (sentence === "nap") await new Promise((resolve) => setTimeout(resolve, 500));
      say("ended " + sentence);
      const reason = JSON.stringify({ day: now?.getDate() });
      return { candidates: [], failure: { reason, unplaced: [] } };
    },
  };`,
);

export const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 25 });

export const denotate = (args, input = "") =>
  spawnSync(process.execPath, [bin, ...args], { encoding: "utf8", input, env, timeout: 50_000 });

/** Unlike `fetch`, it sends any Host. It always connects to the given server. */
export async function call(
  url,
  path,
  { body, method = body === undefined ? "GET" : "POST", ...options }: CallOptions = {},
) {
  const sent = request(url + path, { method, agent: false, ...options });
  const [response] = await once(sent.end(typeof body === "string" ? body : JSON.stringify(body)), "response");
  const reply = await text(response);
  return { status: response.statusCode, headers: response.headers, json: reply && JSON.parse(reply) };
}

interface CallOptions {
  body?: unknown;
  method?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export async function serve(args, variables = {}) {
  const child = spawn(process.execPath, [bin, "serve", ...args, "--port", "0"], { env: { ...env, ...variables } });
  children.push(child);
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const exited = once(child, "close");
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (url === undefined) throw new Error(`The server did not start: ${log}`);
  return {
    url,
    child,
    exited,
    log: () => log,
    get: (path, options = {}) => call(url, path, options),
    ask: (question, fields = {}, options = {}) => call(url, "/ask", { body: { question, ...fields }, ...options }),
  };
}
