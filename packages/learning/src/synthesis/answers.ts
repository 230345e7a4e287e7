import type { Cell, Source } from "@denotate/core";
import { fold } from "@denotate/english";
import { type Declaration, type Signature, type Term, TermMap } from "@denotate/logic";

export type AnswerRows = readonly (readonly Cell[])[];

/** A test of rows against a known answer, as a person would write it down. */
export interface AnswerMatcher {
  /** The number of distinct rows in the answer. */
  readonly size: number;
  matches(rows: AnswerRows): boolean;
  /** Whether the answer holds this value anywhere. */
  holds(cell: Cell): boolean;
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

/**
 * Order, repeats and missing values do not count. An answer with decimals may have been rounded, to two or more.
 * It may call an individual by one of its phrases, unless that is another individual's own name.
 */
export function answerMatcher(answer: AnswerRows, signature: Signature): AnswerMatcher {
  const written = answer.flat().reduce((most: number, cell) => Math.max(most, decimalsOf(cell)), 0);
  const places = written === 0 ? 9 : Math.min(Math.max(written, 2), 9);
  const spell = (cell: Cell): string => plainText(typeof cell === "number" ? Number(cell.toFixed(places)) : cell);
  const individual = (cell: Cell): Declaration | undefined => {
    const declared = typeof cell === "string" ? signature.get(cell) : undefined;
    return declared?.type.kind === "entity" ? declared : undefined;
  };
  const cells = new Set(answer.flat().map(spell));
  const loose = new Set(
    answer
      .flat()
      .filter((cell) => individual(cell) === undefined)
      .map(spell),
  );
  const asInAnswer = (cell: Cell): string => {
    const spelt = spell(cell);
    if (cells.has(spelt) || loose.size === 0) return spelt;
    return (
      individual(cell)
        ?.phrases.map(plainText)
        .find((phrase) => loose.has(phrase)) ?? spelt
    );
  };
  const keyOf = (row: readonly Cell[]): string => row.map(asInAnswer).join("\t");
  const isPresent = (row: readonly Cell[]): boolean => row.some((cell) => cell !== null);
  const wanted = new Set(answer.filter(isPresent).map(keyOf));
  return {
    size: wanted.size,
    holds: (cell) => cells.has(asInAnswer(cell)),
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
  { world, executor, situation }: Source,
  answer: AnswerRows,
): (forms: readonly Term[]) => Promise<number[]> {
  const matcher = answerMatcher(answer, world.signature);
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
