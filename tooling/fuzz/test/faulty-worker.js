import { parentPort } from "node:worker_threads";

// Stands in for the worker, with a parser that hangs on its first input and fills the heap on its second.
parentPort.on("message", ({ from }) => {
  parentPort.postMessage({ kind: "trying", index: from, input: "" });
  const hoard = [];
  while (from < 2) if (from === 1) hoard.push(new Array(1e6).fill(0));
  parentPort.postMessage({ kind: "done" });
});
parentPort.postMessage({ kind: "ready", names: [] });
