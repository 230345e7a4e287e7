import type { Limits, Source } from "@denotate/core";
import { DenotateError, normalize, type Term, TermMap } from "@denotate/logic";
import { type Database, type Model, memoryExecutor } from "@denotate/worlds";
import { type AnswerMatcher, type AnswerRows, answerMatcher, plainText } from "./answers.js";
import { applies, type Cell, Chart, formsOf } from "./chart.js";
import { readClues } from "./clues.js";
import type { Context } from "./context.js";
import { type Ending, endings } from "./endings.js";
import { Extents } from "./extents.js";
import { vocabularyOf } from "./vocabulary.js";

export interface SynthesisOptions extends Limits {
  /** The most forms to return. The default is 16. */
  readonly maxForms?: number;
  /** Bounds their size. A name, value or operation costs 1 if the question has words for it, or else 2 or 3. The default is 12. */
  readonly maxCost?: number;
  /** How many distinct sets of each cost are kept. The default is 100. */
  readonly width?: number;
}

export interface Synthesizer {
  /**
   * Well-typed normal forms that give the answer, the most plausible first. The search ends at `timeoutMs`, 5 seconds
   * by default, with what it has; short of that, the same question always gets the same forms.
   */
  synthesize(sentence: string, answer: AnswerRows, options?: SynthesisOptions): Promise<Term[]>;
}

/** What is remembered between questions is dropped past this many 32-bit words. */
const MAX_REMEMBERED = 30_000_000;
/** What a form pays for each word that it leaves unexplained. */
const UNEXPLAINED = 2.5;
/** How much worse than the best a form may be and still be returned. */
const SLACK = 3;

interface Hit {
  readonly cell: Cell;
  readonly ending: Ending;
  readonly penalty: number;
}

/** The best distinct forms, each run once more as it will be returned. */
function bestForms(hits: readonly Hit[], extents: Extents, matcher: AnswerMatcher, maxForms: number): Term[] {
  const ranked = hits
    .toSorted((a, b) => a.penalty - b.penalty)
    .slice(0, 4 * maxForms)
    .flatMap((hit) =>
      formsOf(hit.cell).map(({ term, cost }) => ({ ...hit, term, penalty: hit.penalty + cost - hit.cell.cost })),
    )
    .sort((a, b) => a.penalty - b.penalty);
  const tried = new TermMap<true>();
  const forms: Term[] = [];
  let limit = Infinity;
  for (const { term, ending, cell, penalty } of ranked) {
    if (forms.length === maxForms || penalty > limit) break;
    const form = normalize(ending.build(term, cell.role === "entity"));
    if (tried.get(form)) continue;
    tried.set(form, true);
    const rows = extents.run(form);
    if (rows === undefined || !matcher.matches(rows)) continue;
    forms.push(form);
    limit = Math.min(limit, penalty + SLACK);
  }
  return forms;
}

/** Finds the forms that give an answer, in tables or a model held in memory. It gets faster as it is used. */
export function createSynthesizer({ world, situation, executor }: Source): Synthesizer {
  if (executor.name !== memoryExecutor.name) {
    throw new DenotateError("usage", `Learning from answers needs data in memory, not the ${executor.name} executor.`);
  }
  const data = situation as Database | Model;
  const vocabulary = vocabularyOf(world.signature);
  const tables = new Set(data.kind === "database" ? data.tables.map(({ name }) => name) : []);
  let extents = new Extents(data);

  return {
    async synthesize(sentence, answer, { maxForms = 16, maxCost = 12, width = 100, timeoutMs = 5000, signal } = {}) {
      const clues = await readClues(sentence, world);
      const deadline = performance.now() + timeoutMs;
      const outOfTime = (): boolean => signal?.aborted === true || performance.now() >= deadline;
      if (extents.weight > MAX_REMEMBERED) extents = new Extents(data);
      extents.begin({ timeoutMs, signal });

      const negative = answer.every((row) => row.every((cell) => !cell || ["0", "no"].includes(plainText(cell))));
      const context: Context = { vocabulary, clues, extents, tables, negative };
      const matcher = answerMatcher(answer, world.signature);
      const lastSteps = endings(context, answer, matcher);
      const chart = new Chart(context, width);
      const hits: Hit[] = [];
      let best = Infinity;
      for (let cost = 1; cost <= Math.min(maxCost, best + 1) && !outOfTime(); cost++) {
        for (const cell of chart.grow(outOfTime)) {
          for (const ending of lastSteps) {
            const penalty = cost + ending.cost + UNEXPLAINED * clues.weight(clues.all & ~(cell.words | ending.words));
            if (penalty > best + SLACK || !applies(ending, cell, context)) continue;
            if (!ending.decided) {
              const rows = extents.rowsOf(cell.extent, ending.key, (set) => ending.build(set, false));
              if (rows === undefined || !matcher.matches(rows)) continue;
            }
            hits.push({ cell, ending, penalty });
            best = Math.min(best, penalty);
          }
        }
      }
      // Checking what was found gets a clock of its own, so that a search which ran out of time still returns it.
      extents.begin({ timeoutMs, signal });
      return bestForms(hits, extents, matcher, maxForms);
    },
  };
}
