import { DenotateError, type Term } from "@denotate/logic";
import type {
  Candidate,
  Hearing,
  Limits,
  Parse,
  ParseContext,
  Parser,
  Ranker,
  Ranking,
  Source,
  World,
} from "./contracts.js";
import { blame, isDenotateError } from "./plugin-errors.js";
import type { Result } from "./pools.js";

// The engine's only calls into plugins. Whatever a plugin throws or returns amiss is reported under its name.

function isLimit(error: unknown): error is DenotateError {
  return isDenotateError(error) && error.code === "limit";
}

export function stopIfAborted({ signal }: Limits): void {
  if (signal?.aborted) throw new DenotateError("limit", "The question was cancelled.", { cause: signal.reason });
}

function isCandidate(candidate: Candidate | undefined): boolean {
  return (
    typeof candidate?.form?.kind === "string" && Number.isFinite(candidate.score) && Array.isArray(candidate.links)
  );
}

/** A parser that runs out of time or room has no reading; the other parsers still may. */
export async function callParser(
  parser: Parser,
  sentence: string,
  world: World,
  context: ParseContext,
): Promise<Parse> {
  try {
    const parse = await parser.parse(sentence, world, context);
    if (Array.isArray(parse?.candidates) && parse.candidates.every(isCandidate)) return parse;
    throw new Error("it must return { candidates }, each with a form, a finite score and links.");
  } catch (error) {
    stopIfAborted(context);
    if (isLimit(error)) return { candidates: [], failure: { reason: error.message, unplaced: [] } };
    throw blame(`parser "${parser.name}"`, error);
  }
}

export function callSupports({ executor }: Source, form: Term): boolean {
  try {
    return executor.supports(form);
  } catch (error) {
    throw blame(`executor "${executor.name}"`, error);
  }
}

export async function callRanker(ranker: Ranker, hearing: Hearing): Promise<Ranking> {
  try {
    const ranking = await ranker.rank(hearing);
    const { shares, confidence, unanswerable } = ranking;
    if (shares.length === hearing.rivals.length && [...shares, confidence, unanswerable].every(Number.isFinite))
      return ranking;
    throw new Error("it must give a share for each rival, a confidence and the chance that there is no answer.");
  } catch (error) {
    throw blame("ranker", error);
  }
}

export async function callExecutor(
  source: Omit<Source, "world">,
  forms: readonly Term[],
  limits: Limits,
): Promise<Result[]> {
  const { executor, situation } = source;
  try {
    const outcomes = await executor.execute(forms, situation, limits);
    stopIfAborted(limits);
    if (outcomes?.length !== forms.length) throw new Error("it must return one outcome for each form.");
    return outcomes.map((outcome) =>
      outcome.ok ? { ok: true, outcome, view: executor.view(outcome.denotation) } : outcome,
    );
  } catch (error) {
    stopIfAborted(limits);
    if (isLimit(error)) return forms.map(() => ({ ok: false, code: "limit", reason: error.message }));
    throw blame(`executor "${executor.name}"`, error);
  }
}
