import { judgeTptp, loadTptp, readTptpItems } from "@denotate/datasets";
import { percent } from "@denotate/datasets/internal";
import { prove, szsStatus } from "@denotate/inference";
import { readTptp, standardProver } from "@denotate/inference/node";
import type { Task } from "./task.js";

const TIMEOUT_MS = 5000;

export const tptp: Task<"all"> = {
  splits: ["all"],
  async evaluate({ file }, record) {
    const prover = standardProver();
    const items = file === undefined ? loadTptp() : readTptpItems(file);
    const counts = { right: 0, wrong: 0, open: 0 };
    for (const item of items) {
      const problem = readTptp(item.path);
      const answer = szsStatus(problem, await prove(problem, { prover, timeoutMs: TIMEOUT_MS }));
      const outcome = judgeTptp(item, answer);
      counts[outcome]++;
      record({ id: item.id, question: item.path, gold: item.status, answer, right: outcome === "right" });
    }
    return { score: percent(counts.right, items.length), ...counts };
  },
};
