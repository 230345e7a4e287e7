import type { ParseFailure, Span } from "@denotate/core";
import { nearestNames } from "@denotate/english";
import type { TableSchema } from "@denotate/worlds";
import type { Linking } from "./linking/link.js";

const REFUSALS: Readonly<Record<string, string>> = {
  change: "This asks to change the data. Asking only ever reads it.",
  why: "This asks why. A table says what happened, not why it did.",
  forecast: "This asks for a forecast or for advice. A table only holds what is recorded.",
};
/** Values are suggested only from columns with few enough to read through quickly. */
const MAX_VALUES_TO_SUGGEST = 2000;

/** Neighbouring tokens as one stretch of text. */
function spansOf({ tokens, unknown }: Linking): Span[] {
  const spans: Span[] = [];
  for (const at of unknown) {
    const start = unknown.includes(at - 1) ? (spans.pop() as Span).start : tokens[at].start;
    spans.push({ start, end: tokens[at].end });
  }
  return spans;
}

function suggestionsFor(phrases: readonly string[], tables: readonly TableSchema[]): string[] {
  const columns = tables.flatMap((table) => table.columns);
  const headers = columns.map(({ phrases: [header] }) => header);
  const values = columns.flatMap(({ data }) =>
    data.kind === "text" && data.dictionary.length <= MAX_VALUES_TO_SUGGEST
      ? data.dictionary.filter(({ length }) => length < 40)
      : [],
  );
  const near = phrases.slice(0, 3).flatMap((phrase) => nearestNames(phrase, [...headers, ...values]));
  return [...new Set(near.length > 0 ? near : headers)].slice(0, 12);
}

/** Why a question has no reading, from the table that explains the most of it. */
export function explainFailure(
  text: string,
  linking: Linking,
  tables: readonly TableSchema[],
  objection: string | undefined,
  longestSpans: () => readonly Span[],
): ParseFailure {
  const unplaced = spansOf(linking);
  if (linking.refusal !== undefined) return { reason: REFUSALS[linking.refusal], unplaced };
  const quote = (spans: readonly Span[]): string[] => spans.map(({ start, end }) => `"${text.slice(start, end)}"`);
  if (unplaced.length > 0) {
    const phrases = unplaced.map(({ start, end }) => text.slice(start, end));
    return {
      reason: `No column or value matches ${quote(unplaced).join(" or ")}.`,
      unplaced,
      suggestions: suggestionsFor(phrases, tables),
    };
  }
  if (objection !== undefined) return { reason: objection, unplaced };
  const parts = quote(longestSpans());
  const understood = parts.length > 1 ? ` These parts were understood: ${parts.join(", ")}.` : "";
  return {
    reason: `The words are known, but they do not make a question about this data.${understood}`,
    unplaced,
    suggestions: suggestionsFor([], tables),
  };
}
