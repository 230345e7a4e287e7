// Trains with a checkpoint after every batch, and dies without warning at the step given.
import { train } from "../src/index.js";
import { checkpointFile } from "../src/node.js";
import { heldOut, toyLearner, withAnswers } from "./toy-learner.js";

const [path, lastStep] = process.argv.slice(2);
await train(toyLearner(), withAnswers, {
  epochs: 8,
  batchSize: 4,
  dev: heldOut,
  checkpoints: checkpointFile(path),
  checkpointMs: 0,
  onProgress: ({ step }) => step === Number(lastStep) && process.kill(process.pid, "SIGKILL"),
});
