import { existsSync, readFileSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rm, utimes, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import * as nn from "../src/index.js";
import { loadBert, modelFolder } from "../src/node.js";

const TINY = fileURLToPath(new URL("fixtures/tiny-bert", import.meta.url));
const MINILM = "sentence-transformers/all-MiniLM-L6-v2";
const reference = JSON.parse(readFileSync(join(TINY, "../reference.json"), "utf8"));
const scratch = await mkdtemp(join(tmpdir(), "denotate-bert-"));
afterAll(() => rm(scratch, { recursive: true }));

/** The greatest difference from the reference, with all its sequences in one packed batch. */
async function worstError({ config, weights }, cases, { int8 = false, runtime = undefined } = {}) {
  const graph = new nn.Graph();
  const [ids, positions] = ["ids", "positions"].map((name) => graph.input(name, ["tokens"], "int32"));
  const sequences = nn.packedSequences(graph, "tokens");
  const states = nn.bertLayers(config, nn.bertEmbeddings(config, ids, positions), { sequences });
  const session = await nn.createSession(nn.toOnnx({ states }, { weights, int8 }), { runtime });
  const results = await session.run({
    ids: nn.ints(cases.flatMap((one) => one.ids)),
    positions: nn.ints(cases.flatMap((one) => [...one.ids.keys()])),
    ...nn.sequenceFeeds(
      "tokens",
      cases.map((one) => one.ids.length),
    ),
  });
  const errors = cases
    .flatMap((one) => one.states)
    .flatMap((row, token) => row.map((value, i) => Math.abs(value - results.states.data[token * config.width + i])));
  return Math.max(...errors);
}

test.each(["native", "wasm"])("a BERT gives the output that transformers gives, on the %s runtime", async (runtime) => {
  expect(await worstError(await loadBert(TINY), reference.tiny, { runtime })).toBeLessThan(1e-4);
});

describe.skipIf(!existsSync(modelFolder(MINILM)))("all-MiniLM-L6-v2, once it has been downloaded", () => {
  test("gives its own output, and nearly that in int8", async () => {
    const bert = await loadBert(MINILM);
    expect(await worstError(bert, reference.minilm)).toBeLessThan(1e-4);
    expect(await worstError(bert, reference.minilm, { int8: true })).toBeLessThan(0.2);
  });
});

test("a damaged folder is refused with the file's name", async () => {
  for (const file of ["config.json", "model.safetensors"]) {
    const folder = join(scratch, `damaged-${file}`);
    await cp(TINY, folder, { recursive: true });
    await writeFile(join(folder, file), "<!DOCTYPE html><html>Sign in</html>");
    await expect(loadBert(folder)).rejects.toThrow(join(folder, file));
  }
  await expect(loadBert(join(scratch, "absent"))).rejects.toThrow("config.json cannot be read");
  expect(() => nn.readBert({ model_type: "gpt2" }, new Map())).toThrow('the model_type "gpt2"');
});

test("a hub model is downloaded once, and a failed download leaves nothing behind", async () => {
  let requests = 0;
  const server = createServer(({ url }, response) => {
    requests++;
    if (url.startsWith("/ours/absent")) response.statusCode = 404;
    response.end(url.startsWith("/ours/tiny") ? readFileSync(join(TINY, basename(url))) : "<html>");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const options = { cache: join(scratch, "cache"), endpoint: `http://127.0.0.1:${server.address().port}` };
  const killed = join(options.cache, "ours", ".partial-1");
  await mkdir(killed, { recursive: true });
  await utimes(killed, 0, 0);
  try {
    await loadBert("ours/tiny", options);
    expect((await loadBert("ours/tiny", options)).config.layers).toBe(2);
    expect(requests).toBe(4);
    await expect(loadBert("ours/absent", options)).rejects.toThrow("status 404");
    await expect(loadBert("ours/portal", options)).rejects.toThrow("config.json is not JSON");
    expect(await readdir(join(options.cache, "ours"))).toEqual(["tiny"]);
  } finally {
    server.close();
  }
});
