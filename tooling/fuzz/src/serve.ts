import { type MessagePort, parentPort } from "node:worker_threads";
import { faultOf } from "./judge.js";
import { inputsOf } from "./mutate.js";
import type { Order, Progress } from "./sandbox.js";
import { TARGETS } from "./targets/index.js";

const port = parentPort as MessagePort;
const tell = (progress: Progress): void => port.postMessage(progress);

async function fuzz({ name, seed, from, until }: Order): Promise<void> {
  const target = TARGETS[name];
  const read = await target.open();
  // A sample that is refused would leave its mutations testing nothing.
  for (const sample of target.samples) await read(sample);
  for (const [index, input] of inputsOf(target, until === undefined ? "quick" : "long", seed, from)) {
    if (until !== undefined && Date.now() > until) break;
    tell({ kind: "trying", index, input });
    tell({ kind: "tried", fault: await faultOf(read, input, target) });
  }
  tell({ kind: "done" });
}

port.on("message", fuzz);
tell({ kind: "ready", names: Object.keys(TARGETS) });
