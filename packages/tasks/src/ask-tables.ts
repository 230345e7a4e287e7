import type { Answer, Engine, EngineOptions, Source } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { createEngine, lexiconParser, loadTableModel, readTables, type TableModel } from "denotate";
import type { EvaluateOptions } from "./task.js";

type Readers = Partial<Pick<EngineOptions, "parsers" | "ranker">> & { readonly model?: TableModel };

/** With nothing named, the engine's own default: the lexicon parser and the shipped model together. */
async function chooseReaders({ parsers, ranker, parser, model: folder }: EvaluateOptions): Promise<Readers> {
  if (parsers !== undefined) return { parsers, ranker };
  if (parser === "lexicon") {
    if (folder !== undefined) throw new DenotateError("usage", "The lexicon parser takes no model on this task.");
    return { parsers: [lexiconParser()] };
  }
  if (parser !== undefined && parser !== "neural") {
    throw new DenotateError(
      "usage",
      `This task has no parser "${parser}". Use "lexicon", "neural", or a plugin's path.`,
    );
  }
  const model = await loadTableModel({ folder });
  return parser === undefined ? { model } : { parsers: [model.parser], ranker: model.ranker };
}

/** A function that asks a question of a table file, or a loaded source, as a user would. Each file is read once. */
export async function tableAsker(
  options: EvaluateOptions,
): Promise<(table: string | Source, question: string, isLast?: boolean) => Promise<Answer>> {
  const readers = await chooseReaders(options);
  const engines = new Map<string | Source, Engine>();
  return async (table, question, isLast = false) => {
    const open = async (): Promise<Source> => (typeof table === "string" ? readTables(table) : table);
    const engine = engines.get(table) ?? createEngine({ ...(await open()), ...readers });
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
