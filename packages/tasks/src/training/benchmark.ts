import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Parser } from "@denotate/core";
import { typeFaultOf } from "@denotate/core/internal";
import { percent } from "@denotate/datasets/internal";
import type { AnswerRows } from "@denotate/learning";
import { DenotateError, printTerm, sameTerm, type Term } from "@denotate/logic";
import { neuralParser } from "@denotate/neural-parser";
import { loadModel } from "@denotate/neural-parser/node";
import type { EvaluateOptions, QuestionResult } from "../task.js";
import { trainedOnce } from "./cache.js";
import { rowsOf } from "./examples.js";
import { holdsLexicon, openLearnedLexicon } from "./lexicon.js";
import { type Course, identityOf, trainNeural } from "./neural.js";
import { holdsParaphraseModel, openParaphraseParser, type ParaphraseCourse } from "./paraphrase.js";

export interface GoldQuestion {
  readonly id: string;
  readonly question: string;
  /** A file to score may give none. */
  readonly form?: Term;
}

/** One world of a benchmark whose questions have forms: what to learn from, and how answers are compared. */
export interface Domain<Question extends GoldQuestion, Answer> extends Course, Pick<ParaphraseCourse, "start"> {
  /** Names its cached models. */
  readonly name: string;
  answerOf(form: Term, rows: AnswerRows): Answer;
  /** The published answer, if there is one. Otherwise the gold form is run. */
  publishedAnswer?(question: Question): Answer | undefined;
  same(predicted: Answer, gold: Answer): boolean;
}

export interface DomainScores {
  /** Answer accuracy and exact match, in percent. */
  readonly score: number;
  readonly exactMatch: number;
  /** How many of the parser's first forms do not type-check. */
  readonly illTyped: number;
}

export function hasModel(folder: string): boolean {
  return existsSync(join(folder, "model.json"));
}

/** The folder of a model trained with these settings, which it trains if no earlier run did. */
async function cachedModel(
  domain: Course & { readonly name: string },
  { training = {} }: EvaluateOptions,
): Promise<string> {
  const name = `${domain.name}-${identityOf(domain, training)}`;
  return trainedOnce(name, training, (folder) => trainNeural([[domain, folder]], training));
}

async function openParser(
  domain: Course & { readonly name: string },
  options: EvaluateOptions,
): Promise<Parser & { release?(): Promise<void> }> {
  const isOwn =
    options.model !== undefined && options.parsers === undefined && (await holdsParaphraseModel(options.model));
  const {
    parsers,
    parser = isOwn ? "paraphrase" : "neural",
    model,
    training: { constrained, log: _log, ...training } = {},
  } = options;
  const [unused] = Object.entries(training).find(([, value]) => value !== undefined) ?? [];
  if (unused !== undefined && (model !== undefined || parsers !== undefined || parser === "lexicon")) {
    throw new DenotateError("usage", `"${unused}" is a setting for training, and this parser needs no training.`);
  }
  if (parsers !== undefined) {
    if (parsers.length === 1) return parsers[0];
    throw new DenotateError("usage", "This task scores one parser at a time.");
  }
  if (model !== undefined && (parser === "lexicon" || (!options.parser && !hasModel(model) && holdsLexicon(model))))
    return openLearnedLexicon(model, domain.source);
  if (parser === "lexicon") return (await import("@denotate/lexicon-parser")).lexiconParser();
  if (parser === "paraphrase") return openParaphraseParser(domain, options);
  if (parser !== "neural") {
    throw new DenotateError(
      "usage",
      `This task takes "neural", "lexicon", "paraphrase", or a plugin's path, not "${parser}".`,
    );
  }
  const loaded = await loadModel(model ?? (await cachedModel(domain, options)));
  return neuralParser(loaded, { constrained: constrained ?? loaded.settings.constrained });
}

/** Scores the parser's first form for each question. */
export async function scoreDomain<Question extends GoldQuestion, Answer>(
  domain: Domain<Question, Answer>,
  questions: readonly Question[],
  options: EvaluateOptions,
  record: (result: QuestionResult) => void,
): Promise<DomainScores> {
  const { source } = domain;
  if (questions.length === 0) return { score: 0, exactMatch: 0, illTyped: 0 };
  const run = async (form: Term | undefined): Promise<Answer | undefined> => {
    const rows = form && (await rowsOf(source, form));
    return form && rows && domain.answerOf(form, rows);
  };
  const parser = await openParser(domain, options);
  const counts = { right: 0, exact: 0, illTyped: 0 };
  try {
    for (const item of questions) {
      const { id, question } = item;
      const form: Term | undefined = (await parser.parse(question, source.world)).candidates[0]?.form;
      const [answer, gold] = [await run(form), domain.publishedAnswer?.(item) ?? (await run(item.form))];
      const right = answer !== undefined && gold !== undefined && domain.same(answer, gold);
      if (right) counts.right++;
      if (form !== undefined && item.form !== undefined && sameTerm(form, item.form)) counts.exact++;
      if (form !== undefined && typeFaultOf(form, source.world.signature) !== undefined) counts.illTyped++;
      record({
        id,
        question,
        answer: answer ?? null,
        right,
        gold,
        form: form && printTerm(form),
        goldForm: item.form && printTerm(item.form),
      });
    }
  } finally {
    await parser.release?.();
  }
  const { length } = questions;
  return { score: percent(counts.right, length), exactMatch: percent(counts.exact, length), illTyped: counts.illTyped };
}
