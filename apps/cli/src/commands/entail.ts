import { isDenotateError } from "@denotate/core";
import { parseJson } from "@denotate/core/internal";
import type { Entailment, EntailOptions } from "@denotate/entailment";
import { loadEntailer, readKnowledge } from "@denotate/entailment/node";
import { readTextFile } from "@denotate/inference/node";
import { DenotateError, printTerm } from "@denotate/logic";
import { defineCommand, JSON_OPTION, usageError } from "../command.js";
import { oneLine, print, printError, printJson } from "../output/terminal.js";
import { modelLines, PROVER_OPTIONS, proverSettings } from "../provers.js";

interface Pair {
  readonly id?: unknown;
  readonly premises: readonly string[];
  readonly hypothesis: string;
  /** Its file and line, for messages. */
  readonly place?: string;
}

const MAX_PAIRS_BYTES = 200_000_000;

const HEADLINES: Readonly<Record<Entailment["status"], string>> = {
  proved: "proved",
  likely: "likely, not proved",
  countermodel: "neither it nor its denial follows",
  inconsistent: "the premises contradict each other",
  unknown: "unknown: the prover did not finish",
};

function pairOf(json: unknown, place: string): Pair {
  const { id, premise, premises = premise, hypothesis } = (json ?? {}) as Record<string, unknown>;
  const texts = [premises].flat();
  if (typeof hypothesis === "string" && texts.every((text) => typeof text === "string")) {
    return { id, premises: texts, hypothesis, place };
  }
  throw new DenotateError("input", `${place} needs {"premises": ["…"], "hypothesis": "…"}.`);
}

function readPairs(path: string): Pair[] {
  const lines = readTextFile(path, MAX_PAIRS_BYTES).split(/\r\n?|\n/);
  const pairs = lines.flatMap((line, i) =>
    line.trim() === "" ? [] : pairOf(parseJson(line, path, i + 1), `${path}, line ${i + 1}`),
  );
  if (pairs.length === 0) throw new DenotateError("input", `${path} holds no pairs.`);
  return pairs;
}

function shareOf(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw usageError(`--${name} takes a number from 0 to 1, not "${text}".`);
}

function jsonOf({
  label,
  status,
  premises,
  axioms,
  assumed,
  countermodel,
  missing,
  forms,
  partial,
}: Entailment): object {
  return {
    label,
    status,
    used: premises,
    axioms: axioms.map(({ name, source, form, isGuess = false }) => ({
      name,
      source,
      formula: printTerm(form),
      isGuess,
    })),
    assumed,
    countermodel,
    missing: missing.map(({ text, form }) => ({ text, formula: printTerm(form) })),
    forms: { premises: forms.premises.map((form) => printTerm(form)), hypothesis: printTerm(forms.hypothesis) },
    partial,
  };
}

function textOf(verdict: Entailment, pair: Pair, explain: boolean): string {
  const { label, status, premises, axioms, assumed = [], countermodel, missing, forms, partial } = verdict;
  const cited = axioms.map(({ name, source, isGuess }) => `${isGuess ? "guess" : "axiom"} (${source}): ${name}`);
  const lines = [
    ...premises.map((position) => `premise ${position + 1}: ${pair.premises[position]}`),
    ...new Set(cited),
    ...(assumed.length > 0 ? [`taken on trust: ${assumed.join(", ")}`] : []),
    ...missing.map(({ text }) => `it would follow from: ${text}`),
    ...(partial ? ["note: a sentence was read only in fragments"] : []),
  ];
  if (explain) {
    lines.push(...forms.premises.map((form, i) => `form of premise ${i + 1}: ${printTerm(form)}`));
    lines.push(`form of the hypothesis: ${printTerm(forms.hypothesis)}`);
    if (countermodel !== undefined) lines.push("countermodel:", ...modelLines(countermodel).map((line) => `  ${line}`));
  }
  return [`${label} (${HEADLINES[status]})`, ...lines.map(oneLine)].join("\n  ");
}

export const command = defineCommand({
  usage: ['"premise"... "hypothesis" [options]', "--pairs FILE [options]"],
  options: {
    pairs: { value: "FILE", help: "JSON Lines of {premises, hypothesis}. One verdict is printed for each." },
    knowledge: {
      value: "FILE",
      multiple: true,
      help: "Facts about the world: sentences or formulas, one a line; or triples, or a world file.",
    },
    similarity: {
      value: "NAME",
      help: 'Let similar words stand for each other, in a "likely" verdict: vectors, minilm, or an encoder\'s folder or hub name.',
    },
    threshold: { value: "N", help: "How similar two words must be, from 0 to 1." },
    tolerance: {
      value: "N",
      help: 'How much of the hypothesis may be taken on trust in a "likely" verdict, from 0 to 1.',
    },
    scene: { help: 'The sentences describe one scene, so "a man" in each is the same man.' },
    ...PROVER_OPTIONS,
    explain: { help: "Also show the formulas, and the countermodel if there is one." },
    ...JSON_OPTION,
  },
  async run(args, values) {
    if (values.pairs === undefined ? args.length < 2 : args.length > 0) {
      throw usageError("Give one or more premises and then a hypothesis, each in quotes; or give --pairs FILE.");
    }
    const single = { premises: args.slice(0, -1), hypothesis: args[args.length - 1] };
    const pairs: Pair[] = values.pairs === undefined ? [single] : readPairs(values.pairs);
    const options: EntailOptions = {
      scene: values.scene,
      threshold: shareOf("threshold", values.threshold),
      tolerance: shareOf("tolerance", values.tolerance),
      ...proverSettings(values),
      knowledge: values.knowledge && (await readKnowledge(values.knowledge)),
      similarity:
        values.similarity === undefined
          ? undefined
          : await (await import("@denotate/tasks")).loadSimilarity(values.similarity),
    };
    const entailer = await loadEntailer(options);
    let exitCode = 0;
    for (const pair of pairs) {
      try {
        const verdict = await entailer.entail(pair.premises, pair.hypothesis);
        await (values.json
          ? printJson({ id: pair.id, ...jsonOf(verdict) })
          : print(textOf(verdict, pair, values.explain === true)));
      } catch (error) {
        // One bad pair does not cost the others their answers, or their places.
        if (!isDenotateError(error) || pair.place === undefined || error.code === "plugin") throw error;
        printError(`${pair.place}: ${error.message}`);
        if (values.json) await printJson({ id: pair.id, label: null, reason: error.message });
        exitCode = 2;
      }
    }
    return exitCode;
  },
});
