import { loadEntailer } from "@denotate/entailment/node";
import { readTextFile } from "@denotate/inference/node";
import { parseLexicon } from "@denotate/lexicon-parser";
import { createListener, type Implicature, proofSemantics, readRequest } from "@denotate/pragmatics";
import { defineCommand, JSON_OPTION, usageError } from "../command.js";
import { oneLine, print, printJson } from "../output/terminal.js";

const MAX_LEXICON_BYTES = 20_000_000;

const chance = (probability: number): string => `${Math.round(100 * probability)}%`;

function lineOf({ denied, probability, cancelled }: Implicature): string {
  return oneLine(`implied to be false (${cancelled ? "cancelled" : chance(probability)}): ${denied}`);
}

export const command = defineCommand({
  usage: ['"sentence or question" [options]', '"premise" "hypothesis" [options]'],
  options: {
    scale: { value: '"warm < hot"', multiple: true, help: "A scale of your own, weakest first. May be repeated." },
    lexicon: { value: "FILE", help: "A lexicon whose scale lines are added." },
    ...JSON_OPTION,
  },
  async run([text, hypothesis, extra], { scale = [], lexicon: name, json }) {
    if (!text?.trim() || extra !== undefined)
      throw usageError("Give one sentence, or a premise and a hypothesis, each in quotes.");
    const goals = readRequest(text);
    if (hypothesis === undefined && goals.length > 1) {
      const lines = goals.map(({ question, probability }) =>
        oneLine(`wants to know (${chance(probability)}): ${question}`),
      );
      await (json ? printJson({ goals }) : print(lines.join("\n")));
      return 0;
    }
    const written = name === undefined ? [] : parseLexicon(readTextFile(name, MAX_LEXICON_BYTES), { name }).scales;
    const semantics = proofSemantics(await loadEntailer({ suggest: false }));
    const listener = createListener(semantics, { scales: [...scale, ...written] });
    if (hypothesis === undefined) {
      const implicatures = await listener.implicatures(text);
      await (json
        ? printJson({ implicatures })
        : print(implicatures.map(lineOf).join("\n") || "It implies nothing more on any known scale."));
    } else {
      const verdict = await listener.entail(text, hypothesis);
      await (json ? printJson(verdict) : print(`${verdict.label}${verdict.implied ? " (implied, not said)" : ""}`));
    }
    return 0;
  },
});
