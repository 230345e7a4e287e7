import {
  constant,
  createSignature,
  DenotateError,
  normalize,
  parseTerm,
  parseType,
  printTerm,
  type Span,
  type Term,
  TermMap,
} from "@denotate/logic";
import type { Candidate, Cell, Executor, Failure, Language, Outcome, Parser, World } from "../contracts.js";

type Table = readonly (readonly Cell[])[];

function wordsOf(sentence: string): Span[] {
  return Array.from(sentence.matchAll(/[\p{L}\p{N}]+/gu), ({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
  }));
}

/** Every word is a content word, and a form's reading is its notation. */
export const mockLanguage: Language = { contentWords: wordsOf, describe: (form) => printTerm(form) };

/** A world from names and their types: `{ pat: "e", sad: "<e,t>" }`. Each name is its own phrase. */
export function mockWorld(types: Readonly<Record<string, string>>): World {
  const signature = createSignature(
    Object.entries(types).map(([name, type]) => ({ name, type: parseType(type), phrases: [name] })),
  );
  return {
    signature,
    lookup: async (phrases) =>
      phrases.flatMap((label, phrase) =>
        signature.get(label) ? [{ phrase, term: constant(label), label, match: "whole" as const }] : [],
      ),
  };
}

/** A form in lambda notation, alone or with any part of a candidate. By default it scores 0 and covers every word. */
export type MockCandidate = string | ({ readonly form: string } & Partial<Omit<Candidate, "form">>);

/** A parser that knows only these sentences. */
export function mockParser(readings: Readonly<Record<string, readonly MockCandidate[]>>): Parser {
  return {
    name: "mock",
    async parse(sentence, _world, context) {
      if (context?.signal?.aborted) throw new DenotateError("limit", "Parsing was cancelled.");
      const known = Object.hasOwn(readings, sentence) ? readings[sentence] : [];
      const words = wordsOf(sentence);
      if (known.length === 0) return { candidates: [], failure: { reason: "I do not know that.", unplaced: words } };
      const links = words.map((word) => ({ ...word, role: "grammar" as const }));
      const candidates = known.map((one): Candidate => {
        const given = typeof one === "string" ? { form: one } : one;
        return { score: 0, links, ...given, form: normalize(parseTerm(given.form)) };
      });
      return { candidates: candidates.sort((a, b) => b.score - a.score) };
    },
  };
}

/** An executor that knows only these forms, each with its rows or its failure. It ignores the situation. */
export function mockExecutor(results: Readonly<Record<string, Table | Omit<Failure, "ok">>>): Executor<unknown, Table> {
  const outcomes = new TermMap<Outcome<Table>>();
  for (const [form, result] of Object.entries(results)) {
    outcomes.set(
      normalize(parseTerm(form)),
      "code" in result ? { ok: false, ...result } : { ok: true, denotation: result },
    );
  }
  const outcomeOf = (form: Term): Outcome<Table> =>
    outcomes.get(form) ?? { ok: false, code: "unsupported", reason: `${printTerm(form)} has no mock result.` };
  return {
    name: "mock",
    cost: "cheap",
    supports: (form) => outcomes.get(form) !== undefined,
    async execute(forms, _situation, limits) {
      if (limits?.signal?.aborted) throw new DenotateError("limit", "Execution was cancelled.");
      return forms.map(outcomeOf);
    },
    view: (rows) => ({
      columns: (rows[0] ?? [null]).map((_, i) => `column ${i + 1}`),
      rows,
      key: JSON.stringify(rows.map((row) => JSON.stringify(row)).sort()),
    }),
  };
}
