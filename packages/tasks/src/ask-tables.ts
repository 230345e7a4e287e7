import { type Answer, createEngine, type Engine, type Parser, type Source } from "@denotate/core";
import { english } from "@denotate/english";
import { DenotateError } from "@denotate/logic";
import { readTables } from "@denotate/tables/node";
import type { EvaluateOptions } from "./task.js";

async function chooseParsers({ parsers, parser = "lexicon", model }: EvaluateOptions): Promise<readonly Parser[]> {
  if (parsers !== undefined) return parsers;
  if (parser !== "lexicon") {
    throw new DenotateError("usage", `This task has no parser "${parser}". Use "lexicon", or a plugin's path.`);
  }
  if (model !== undefined) throw new DenotateError("usage", "The lexicon parser takes no model on this task.");
  const { lexiconParser } = await import("@denotate/lexicon-parser");
  return [lexiconParser()];
}

/** A function that asks a question of a table file, or a loaded source, as a user would. Each file is read once. */
export async function tableAsker(
  options: EvaluateOptions,
): Promise<(table: string | Source, question: string, isLast?: boolean) => Promise<Answer>> {
  const parsers = await chooseParsers(options);
  const engines = new Map<string | Source, Engine>();
  return async (table, question, isLast = false) => {
    const open = async (): Promise<Source> => (typeof table === "string" ? readTables(table) : table);
    const engine = engines.get(table) ?? createEngine({ ...(await open()), parsers, language: english });
    if (isLast) engines.delete(table);
    else engines.set(table, engine);
    return engine.ask(question);
  };
}

/** The parts of an answer that help to explain a mistake. */
export function answerDetails({
  status,
  confidence,
  reading,
  form,
  reason,
  alternatives,
  ms,
}: Answer): Record<string, unknown> {
  return { status, confidence, reading, form, reason, rival: alternatives[0]?.form, ms };
}
