import { DenotateError } from "@denotate/logic";
import type { Reader, Target } from "./target.js";

const PLACE = /\b(?:line|row|triple|item) \d|\n *\^/i;
/** A fault of ours is no better for having been caught and reworded. */
const RAW = /Maximum call stack|Cannot read propert|is not a function|is not iterable|Invalid (?:\w+ )+length/;

/** What is wrong with the way that a parser took an input, if anything. */
export async function faultOf(read: Reader, input: string, { placed }: Target): Promise<string | undefined> {
  try {
    await read(input);
  } catch (error) {
    if (!(error instanceof DenotateError)) return `raw ${(error as Error).stack?.split("\n", 4).join("\n") ?? error}`;
    const { code, message } = error;
    if (RAW.test(message) || code === "plugin") return `reworded ${message}`;
    // A limit on the size of the whole has no one place.
    if (code !== "limit" && !PLACE.test(message) && !placed?.test(message)) return `no place in: ${message}`;
  }
  const [polluted] = Object.keys(Object.prototype);
  return polluted === undefined ? undefined : `Object.prototype gained "${polluted}"`;
}

/** For a step after parsing, whose refusals are about a meaning and so have no place in the text. */
export async function unlessRefused(use: () => unknown): Promise<void> {
  try {
    await use();
  } catch (error) {
    if (!(error instanceof DenotateError) || error.code === "plugin" || RAW.test(error.message)) throw error;
  }
}
