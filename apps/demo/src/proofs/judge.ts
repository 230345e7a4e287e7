import { isDenotateError } from "@denotate/core";
import { openReader } from "@denotate/discourse";
import { createEntailer, createKnowledge, type Entailment, type Fact, parseFacts } from "@denotate/entailment";
import { printTerm, type Term } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import type { Inputs, Outcome, ShownVerdict } from "./protocol.js";

/** Z3's threads need response headers that a static site cannot set, so the tableau proves alone here. */
const entailer = lazy(async () => createEntailer({ reader: await openReader(), timeoutMs: 3000 }));

function formula(form: Term): string {
  return printTerm(form, { style: "unicode" });
}

function shown(verdict: Entailment, premises: readonly string[]): ShownVerdict {
  const { label, status, partial, countermodel, forms, boxes } = verdict;
  return {
    label,
    status,
    partial,
    countermodel,
    used: verdict.premises.map((position) => premises[position]),
    axioms: verdict.axioms.map(({ name, source, form }) => ({ name, source, formula: formula(form) })),
    missing: verdict.missing.map(({ text, form }) => ({ text, line: `# ${text}\n${printTerm(form)}` })),
    readings: [
      { title: "Premises", drs: boxes.premises, formulas: forms.premises.map(formula) },
      { title: "Hypothesis", drs: boxes.hypothesis, formulas: [formula(forms.hypothesis)] },
    ],
  };
}

export async function judge({ premises: text, hypothesis, knowledge }: Inputs): Promise<Outcome> {
  let facts: Fact[];
  try {
    facts = parseFacts(knowledge, "Knowledge");
  } catch (error) {
    if (isDenotateError(error)) return { knowledgeFault: error.message };
    throw error;
  }
  const premises = text.split("\n").filter((line) => line.trim() !== "");
  if (hypothesis.trim() === "") return {};
  const verdict = await (await entailer()).entail(premises, hypothesis, { knowledge: createKnowledge(facts) });
  return { verdict: shown(verdict, premises) };
}
