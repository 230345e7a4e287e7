// Training throughput of a BERT encoder (forward, backward, clipping and AdamW) beside PyTorch on the same batch.
// Usage: neural-throughput.ts [PYTHON], where PYTHON has torch and transformers. Both sides freeze the embeddings.
// One thread is timed in CPU time, which a busy machine disturbs less, and two by the clock.
import { execFileSync } from "node:child_process";
import * as nn from "@denotate/onnx";
import { loadBert, modelFolder } from "@denotate/onnx/node";
import { cpuMs, median } from "../harness/clock.js";

const MODEL = "sentence-transformers/all-MiniLM-L6-v2";
const RUNS = 7;
const BATCHES = [
  [16, 12],
  [32, 32],
];

const PEER = `
import statistics, sys, time, torch, transformers
folder, (batch, length, threads, runs) = sys.argv[1], map(int, sys.argv[2:])
torch.set_num_threads(threads)
clock = time.process_time if threads == 1 else time.perf_counter
model = transformers.BertModel.from_pretrained(folder, add_pooling_layer=False, attention_probs_dropout_prob=0).train()
model.embeddings.requires_grad_(False)
learned = list(model.encoder.parameters())
optimizer = torch.optim.AdamW(learned, lr=1e-5, weight_decay=0, fused=True)
ids, times = torch.arange(batch * length).reshape(batch, length) + 1000, []
for _ in range(2 * runs):
    start = clock()
    optimizer.zero_grad()
    model(ids).last_hidden_state.square().mean().backward()
    torch.nn.utils.clip_grad_norm_(learned, 1)
    optimizer.step()
    times.append(clock() - start)
print(1000 * statistics.median(times[runs:]))
`;

async function stepMs(step: () => Promise<unknown>, clock: () => number): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 2 * RUNS; run++) {
    const start = clock();
    await step();
    times.push(clock() - start);
  }
  return median(times.slice(RUNS));
}

const { config, weights } = await loadBert(MODEL);
const graph = new nn.Graph();
const [ids, positions] = ["ids", "positions"].map((name) => graph.input(name, ["tokens"], "int32"));
const states = nn.bertLayers(config, nn.bertEmbeddings(config, ids, positions), {
  sequences: nn.packedSequences(graph, "tokens"),
  dropout: { rate: 0.1, noise: graph.input("noise", [2], "int32") },
});
const loss = nn.mean(nn.multiply(states, states));
const python = process.argv[2];

for (const threads of [1, 2]) {
  const trainer = await nn.createTrainer(loss, {
    weights,
    threads,
    rateOf: (name) => Number(name.startsWith("encoder")),
  });
  for (const [batch, length] of BATCHES) {
    const tokens = Array.from({ length: batch * length }, (_, i) => i);
    const feeds = {
      ids: nn.ints(tokens.map((i) => i + 1000)),
      positions: nn.ints(tokens.map((i) => i % length)),
      noise: nn.ints([1, 2]),
      ...nn.sequenceFeeds("tokens", new Array(batch).fill(length)),
    };
    const ours = await stepMs(() => trainer.step(feeds, 1e-5), threads === 1 ? cpuMs : () => performance.now());
    const rate = (ms: number): string => `${Math.round((1000 * tokens.length) / ms)} tokens/s`;
    let line = `${threads} thread(s), ${batch} x ${length} tokens: ${rate(ours)}`;
    if (python !== undefined) {
      const settings = [batch, length, threads, RUNS].map(String);
      const peer = Number(execFileSync(python, ["-c", PEER, modelFolder(MODEL), ...settings], { stdio: "pipe" }));
      line += `; PyTorch ${rate(peer)}; ${(peer / ours).toFixed(2)}x`;
    }
    console.log(line);
  }
  await trainer.release();
}
