import type { FormValue } from "@denotate/learning";
import { constant, DenotateError, parseTerm, printTerm } from "@denotate/logic";
import { isOperatorName } from "@denotate/logic/internal";
import { priorWeights } from "./priors.js";
import STARTING from "./starting-model.json" with { type: "json" };
import { WEIGHT_COUNT } from "./tape.js";
import type { Usage, WordUsage } from "./usage.js";

/** A value that training saw in forms whose questions did not mention it. */
export type UnspokenValue = Pick<FormValue, "term" | "part" | "owner">;

/** Nothing changes a model: training and teaching give a new one. */
export interface ParaphraseModel {
  readonly weights: Float32Array;
  readonly usage: Usage;
  readonly unspoken: readonly UnspokenValue[];
}

/** The `format` in the JSON of a paraphrase model. */
export const PARAPHRASE_FORMAT = "denotate-paraphrase-model";
/** Features are stored as hashes, so any change to one is a new version. */
const VERSION = 1;

interface Stored {
  readonly format: string;
  readonly version: number;
  /** Each weight is a whole number of these. */
  readonly step: number;
  /** Base 64 of variable-length integers: for each weight but 0, the gap from the last, and then twice its size plus its sign. */
  readonly weights: string;
  readonly usage: readonly (readonly [string, WordUsage])[];
  readonly unspoken: readonly Partial<Record<"individual" | "literal" | "part" | "owner", string>>[];
}

function encodeWeights(weights: Float32Array, step: number): string {
  let bytes = "";
  const write = (integer: number): void => {
    let rest = integer;
    for (; rest > 127; rest >>>= 7) bytes += String.fromCharCode(128 | (rest & 127));
    bytes += String.fromCharCode(rest);
  };
  for (let index = 0, last = 0; index < weights.length; index++) {
    const steps = Math.round(Math.abs(weights[index]) / step);
    if (steps === 0) continue;
    write(index - last);
    write(2 * steps + Number(weights[index] < 0));
    last = index;
  }
  return btoa(bytes);
}

function decodeWeights(text: string, step: number): Float32Array {
  const [bytes, weights] = [atob(text), new Float32Array(WEIGHT_COUNT)];
  let at = 0;
  const read = (): number => {
    for (let [integer, shift] = [0, 0]; at < bytes.length && shift < 28; shift += 7) {
      const byte = bytes.charCodeAt(at++);
      integer |= (byte & 127) << shift;
      if (byte < 128) return integer;
    }
    throw new RangeError("The weights are cut short.");
  };
  for (let index = 0; at < bytes.length; ) {
    index += read();
    const signed = read();
    weights[index] = (signed >> 1) * (signed & 1 ? -step : step);
    if (!(Math.abs(weights[index]) < 100)) throw new RangeError("A weight is out of range.");
  }
  return weights;
}

function fromStored({ step, weights, usage, unspoken }: Omit<Stored, "format" | "version">): ParaphraseModel {
  const values = unspoken.map(({ individual, literal = "", part, owner }): UnspokenValue => {
    const term = individual === undefined ? parseTerm(literal) : constant(individual);
    const isValue = term.kind === "constant" || term.kind === "literal";
    if (!isValue || (part !== undefined && !isOperatorName(part))) throw new RangeError(`${literal} is not a value.`);
    return { term, part, owner };
  });
  const words = usage.map(([stem, { seen, loose, beside }]): [string, WordUsage] => {
    if (![seen, loose, ...Object.values(beside)].every((count) => count >= 0))
      throw new RangeError("A count is not one.");
    return [stem, { seen, loose, beside }];
  });
  return { weights: decodeWeights(weights, step), usage: new Map(words), unspoken: values };
}

/** A model as JSON. Weights are rounded to multiples of `step`, so a larger one gives a smaller file. */
export function writeParaphraseModel({ weights, usage, unspoken }: ParaphraseModel, step = 1 / 512): string {
  const stored: Stored = {
    format: PARAPHRASE_FORMAT,
    version: VERSION,
    step,
    usage: [...usage],
    unspoken: unspoken.map(({ term, ...rest }) =>
      term.kind === "constant" ? { individual: term.name } : { ...rest, literal: printTerm(term) },
    ),
    weights: encodeWeights(weights, step),
  };
  return JSON.stringify(stored);
}

/** `name` is what to call the text in a message. */
export function readParaphraseModel(text: string, name = "The model"): ParaphraseModel {
  try {
    const stored: Stored = JSON.parse(text);
    if (stored.format !== PARAPHRASE_FORMAT)
      throw new DenotateError("input", `${name} is not a paraphrase parser's model.`);
    if (stored.version !== VERSION) {
      const message = `${name} is a model of version ${stored.version}, and this Denotate reads version ${VERSION}.`;
      throw new DenotateError("input", `${message} Train it again.`);
    }
    return fromStored(stored);
  } catch (cause) {
    if (cause instanceof DenotateError && cause.code === "input") throw cause;
    throw new DenotateError("input", `${name} is damaged, or is not a model.`, { cause });
  }
}

/** The shipped weights. They hold what carries over from one world to another, and nothing of any one world. */
export function startingModel(): ParaphraseModel {
  return fromStored(STARTING as unknown as Stored);
}

/** A few weights set by hand, which have seen no question. */
export function blankModel(): ParaphraseModel {
  return { weights: priorWeights(), usage: new Map(), unspoken: [] };
}
