import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { denotate } from "./run.js";

const scratch = mkdtempSync(join(tmpdir(), "denotate-similar-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function file(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

test("vectors trained on one's own text give neighbours", async () => {
  const corpus = file(
    "text.txt",
    "gato come pescado\nperro come carne\ncoche quema gasolina\ncamión quema diésel\n".repeat(5),
  );
  const out = join(scratch, "model");
  expect((await denotate("vectors", "train", corpus, "--out", out, "--words-only", "--keep-inflections")).code).toBe(0);
  const { neighbours } = JSON.parse((await denotate("similar", "gato", "--model", out, "--json")).out);
  const words = neighbours.map(({ word }) => word);
  expect(words.indexOf("perro")).toBeLessThan(words.indexOf("coche"));
});

test("a place that cannot take the model is refused before any training", async () => {
  const corpus = file("short.txt", "too short");
  const manifest = file("model.json", '{"format":"denotate-table-model","version":1}');
  for (const [out, fault] of [
    [scratch, "a model of another kind"],
    [manifest, "Cannot write a model"],
  ])
    expect((await denotate("vectors", "train", corpus, "--out", out)).err).toContain(fault);
});

test("an unknown word is named, and alone is an error", async () => {
  const model = file("glove.txt", "man 1 0 0\r\ndog 0 1 0\r\nbite 1 2 2\r\n");
  expect((await denotate("similar", "qzxv man bites dog", "man bites dog", "--model", model)).out).toMatch(
    /^1\n.*vector: qzxv/s,
  );
  expect(await denotate("similar", "qzxv", "--model", model)).toMatchObject({
    code: 2,
    err: expect.stringContaining("word with a vector"),
  });
});

test("eval similarity scores a file against its mean ratings", async () => {
  const rows = [
    "p1 write author book publish 7 HIGH",
    "p2 write author book publish 5 HIGH",
    "p1 write author book swim 1 LOW",
  ];
  const path = file("ratings.txt", ["participant verb subject object landmark input hilo", ...rows].join("\n"));
  expect(JSON.parse((await denotate("eval", "similarity", "--file", path, "--json")).out)).toMatchObject({
    n: 2,
    score: 100,
  });
});
