import { describe } from "@denotate/english";
import { type Derivation, derivationToSvg, parseLexicon, parseSentence } from "@denotate/lexicon-parser";
import { printTerm, subterms, type Term, typeOf } from "@denotate/logic";
import { checkFormula, type Model, memoryExecutor, modelSource, parseModel } from "@denotate/worlds";
import { messageOf } from "../shell/messages.js";
import { explain } from "./explain.js";
import { pictureOf } from "./picture.js";
import type { Analysis, Inputs, Picture, ShownReading, Step } from "./protocol.js";

type Value = Pick<ShownReading, "value" | "remark" | "reason" | "individuals" | "facts">;

const MOST_READINGS = 8;
const MOST_ANSWERS = 20;
const LIMITS = { timeoutMs: 2000 };

function stepOf({ edge, rule, category, term, children }: Derivation, words: readonly string[]): Step {
  const steps = children.map((child) => stepOf(child, words));
  return {
    start: edge?.start ?? steps[0].start,
    category: category.text,
    meaning: printTerm(term, { style: "unicode" }),
    words: edge === undefined ? "" : words.slice(edge.start, edge.end).join(" "),
    rule: rule && { symbol: rule.symbol, name: rule.name },
    children: steps,
  };
}

async function evaluate(term: Term, model: Model): Promise<Value> {
  const none = { individuals: [], facts: [] };
  if (typeOf(term, model.signature).kind === "truth") {
    const { value, witness, counterexample, reason, explanation } = checkFormula(term, model, LIMITS);
    if (reason === undefined) return { ...none, value, remark: explanation };
    return { value, individuals: (witness ?? counterexample ?? []).map(String), ...explain(reason, model) };
  }
  const [outcome] = await memoryExecutor.execute([term], model, LIMITS);
  if (!outcome.ok) return { ...none, value: null, remark: outcome.reason };
  const { rows } = memoryExecutor.view(outcome.denotation);
  const shown = rows.slice(0, MOST_ANSWERS).map((row) => row.map((cell) => cell ?? "no value").join(" "));
  const value = shown.join(", ") + (rows.length > shown.length ? ", …" : "");
  return { ...none, value: value || "None", individuals: shown };
}

/** Reads a sentence with a lexicon, and evaluates each reading in a world. A fault is reported under its input. */
export async function analyse(inputs: Inputs): Promise<Analysis> {
  let reached: keyof Inputs = "world";
  let picture: Picture | undefined;
  try {
    const model = parseModel(inputs.world);
    const { signature } = model;
    picture = pictureOf(model);
    reached = "lexicon";
    const lexicon = inputs.lexicon.trim() === "" ? undefined : parseLexicon(inputs.lexicon, { signature });
    reached = "sentence";
    if (inputs.sentence.trim() === "") return { faults: {}, picture, readings: [], more: 0 };

    const { world } = modelSource(model);
    const { readings, words, failure } = await parseSentence(inputs.sentence, { ...LIMITS, lexicon, world });
    const weightOf = ({ score }: { readonly score: number }): number => Math.exp(score - readings[0].score);
    const total = readings.reduce((sum, reading) => sum + weightOf(reading), 0);
    const shown: ShownReading[] = [];
    for (const reading of readings.slice(0, MOST_READINGS)) {
      const { term, derivation } = reading;
      shown.push({
        form: printTerm(term, { signature, style: "unicode" }),
        english: describe(term, signature),
        share: weightOf(reading) / total,
        ...(await evaluate(term, model)),
        constants: subterms(term).flatMap((part) => (part.kind === "constant" ? part.name : [])),
        derivation: stepOf(derivation, words),
        svg: derivationToSvg(derivation, words),
      });
    }
    return { faults: { sentence: failure?.reason }, picture, readings: shown, more: readings.length - shown.length };
  } catch (error) {
    return { faults: { [reached]: messageOf(error) }, picture, readings: [], more: 0 };
  }
}
