// Trains word vectors on the Wikipedia sample beside gensim's word2vec, and scores each the same way.
// Usage: vectors.ts [PYTHON_WITH_GENSIM [cbow] [skipgram]]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readSimilarity, similarityFile, spearman, wikipediaFiles } from "@denotate/datasets/internal";
import { trainVectors, type VectorModel, vectorSimilarity } from "@denotate/vectors";
import { corpusOf, loadVectors } from "@denotate/vectors/node";

const [python, ...kinds] = process.argv.slice(2);

async function report(name: string, train: () => Promise<() => Promise<VectorModel>>): Promise<void> {
  const started = performance.now();
  const load = await train();
  const figures = [`${((performance.now() - started) / 1000).toFixed(0)} s`];
  const similarity = vectorSimilarity(await load());
  for (const set of ["men", "wordsim", "simlex"] as const) {
    const data = readSimilarity(similarityFile(set));
    const pairs = "pairs" in data ? data.pairs : [];
    const cosines = await Promise.all(
      pairs.map(async ({ left, right }) => (await similarity(left[0].word, [right[0].word]))[0]),
    );
    figures.push(
      `${set} ${spearman(
        cosines,
        pairs.map(({ rating }) => rating),
      ).toFixed(3)}`,
    );
  }
  console.log(`${name}: ${figures.join(", ")}`);
}

await report("Denotate", async () => {
  const model = await trainVectors(corpusOf(wikipediaFiles()), { tensors: false });
  return async () => model;
});
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1000)} MB`);

const scratch = mkdtempSync(join(tmpdir(), "denotate-gensim-"));
for (const kind of kinds) {
  await report(`gensim ${kind}`, async () => {
    const out = join(scratch, kind);
    execFileSync(python, [fileURLToPath(new URL("gensim-peer.py", import.meta.url)), out, kind, ...wikipediaFiles()]);
    return () => loadVectors(out);
  });
}
rmSync(scratch, { recursive: true });
