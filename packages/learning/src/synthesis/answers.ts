import type { Cell, Source } from "@denotate/core";
import { fold } from "@denotate/english";
import { type Term, TermMap } from "@denotate/logic";

export type AnswerRows = readonly (readonly Cell[])[];

/** A test of rows against a known answer, as a person would write it down. */
export interface AnswerMatcher {
  /** The number of distinct rows in the answer. */
  readonly size: number;
  matches(rows: AnswerRows): boolean;
}

/** Text without its case, accents and underscores, so that "New York" is the individual `new_york`. True is "yes". */
export function plainText(cell: Cell): string {
  const text = fold(String(cell))
    .replace(/[_\s]+/g, " ")
    .trim();
  return text === "true" ? "yes" : text === "false" ? "no" : text;
}

function decimalsOf(cell: Cell): number {
  return typeof cell === "number" ? (/\.(\d+)$/.exec(String(cell))?.[1].length ?? 0) : 0;
}

/** Order, repeats and missing values do not count. An answer with decimals may have been rounded, to two or more. */
export function answerMatcher(answer: AnswerRows): AnswerMatcher {
  const written = answer.flat().reduce((most: number, cell) => Math.max(most, decimalsOf(cell)), 0);
  const places = written === 0 ? 9 : Math.min(Math.max(written, 2), 9);
  const spell = (cell: Cell): string => plainText(typeof cell === "number" ? Number(cell.toFixed(places)) : cell);
  const keyOf = (row: readonly Cell[]): string => row.map(spell).join("\t");
  const isPresent = (row: readonly Cell[]): boolean => row.some((cell) => cell !== null);
  const wanted = new Set(answer.filter(isPresent).map(keyOf));
  return {
    size: wanted.size,
    matches(rows) {
      if (rows.length < wanted.size) return false;
      const seen = new Set<string>();
      for (const row of rows) {
        if (!isPresent(row)) continue;
        const key = keyOf(row);
        if (!wanted.has(key)) return false;
        seen.add(key);
      }
      return seen.size === wanted.size;
    },
  };
}

/** An untrained parser writes wild forms, and none of them may hold up a run. */
const FORM_TIMEOUT_MS = 2000;

/** An example's `reward`: 1 for a form that gives the answer in the source, and 0 otherwise. Each form is run once. */
export function answerReward(
  { executor, situation }: Source,
  answer: AnswerRows,
): (forms: readonly Term[]) => Promise<number[]> {
  const matcher = answerMatcher(answer);
  const known = new TermMap<number>();
  return async (forms) => {
    for (const form of forms) {
      if (known.get(form) !== undefined) continue;
      const [outcome] = executor.supports(form)
        ? await executor.execute([form], situation, { timeoutMs: FORM_TIMEOUT_MS })
        : [];
      known.set(form, outcome?.ok && matcher.matches(executor.view(outcome.denotation).rows) ? 1 : 0);
    }
    return forms.map((form) => known.get(form) ?? 0);
  };
}
