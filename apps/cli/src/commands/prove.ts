import { isDenotateError, type Problem } from "@denotate/core";
import { missingFacts, type ProveOptions, prove, type SzsStatus, szsFault, szsStatus } from "@denotate/inference";
import { readTptp } from "@denotate/inference/node";
import { printTerm } from "@denotate/logic";
import { defineCommand, JSON_OPTION, usageError } from "../command.js";
import { oneLine, print, printError, printJson } from "../output/terminal.js";
import { modelLines, PROVER_OPTIONS, proverSettings } from "../provers.js";

interface Settled {
  readonly status: SzsStatus;
  /** What `--json` adds to the file and the status. */
  readonly details: object;
  readonly lines: readonly string[];
}

async function settle(problem: Problem, options: ProveOptions, explain: boolean): Promise<Settled> {
  const verdict = await prove(problem, options);
  const status = szsStatus(problem, verdict);
  if (verdict.status === "unknown") return { status, details: {}, lines: [] };
  if (verdict.status !== "refuted") {
    const { used } = verdict;
    const inconsistent = verdict.status === "inconsistent" && problem.goal !== undefined;
    const lines = inconsistent ? ["The axioms contradict each other, so they would prove anything."] : [];
    if (used.length > 0) lines.push(oneLine(`Used: ${used.join(", ")}`));
    return { status, details: { used, ...(inconsistent && { inconsistent }) }, lines };
  }
  if (!explain) return { status, details: {}, lines: [] };
  const { model } = verdict;
  const missing = missingFacts(problem).map((fact) => printTerm(fact));
  const lines = missing.map((fact) => oneLine(`It would follow from: ${fact}`));
  return { status, details: { model, missing }, lines: [...(model === undefined ? [] : modelLines(model)), ...lines] };
}

export const command = defineCommand({
  usage: ["FILE.p... [options]       (first-order problems in TPTP's fof or cnf)"],
  options: {
    ...PROVER_OPTIONS,
    explain: { help: "Where there is no proof, show a model, and a fact that would complete the proof." },
    ...JSON_OPTION,
  },
  async run(files, values) {
    if (files.length === 0) throw usageError("Name one or more TPTP files.");
    const options = proverSettings(values);
    let exitCode = 0;
    for (const file of files) {
      try {
        const { status, details, lines } = await settle(readTptp(file), options, values.explain === true);
        const text = [`${oneLine(file)}: ${status}`, ...lines].join("\n  ");
        await (values.json ? printJson({ file, status, ...details }) : print(text));
      } catch (error) {
        // One bad file does not cost the others their answers.
        if (!isDenotateError(error) || error.code === "plugin") throw error;
        printError(error.message);
        if (values.json) await printJson({ file, status: szsFault(error), reason: error.message });
        exitCode = 2;
      }
    }
    return exitCode;
  },
});
