import { pathToFileURL } from "node:url";
import { llamaEntry } from "./install.js";

/** Longer than any query that the questions need. */
const MAX_TOKENS = 100;

/** Greedy completion up to a semicolon, on one thread. The start that a prompt shares with the last is not evaluated again. */
export async function completer(modelPath: string): Promise<(prompt: string) => Promise<string>> {
  const { getLlama } = await import(pathToFileURL(llamaEntry()).href);
  const llama = await getLlama({ gpu: false, build: "never", maxThreads: 1, logLevel: "error" });
  const model = await llama.loadModel({ modelPath });
  const sequence = (await model.createContext({ contextSize: 2048, threads: 1 })).getSequence();
  return async (prompt) => {
    const tokens: number[] = model.tokenize(prompt, true);
    await sequence.adaptStateToTokens(tokens.slice(0, -1), false);
    const written: number[] = [];
    for await (const token of sequence.evaluate(tokens.slice(sequence.nextTokenIndex), { temperature: 0 })) {
      if (written.push(token) === MAX_TOKENS || model.detokenize([token]).includes(";")) break;
    }
    return model.detokenize(written);
  };
}
