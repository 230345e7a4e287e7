import type { Answer, Span } from "@denotate/core";
import { nearestNames, scalesOf, tokenize } from "@denotate/english";
import { subterms, type Term } from "@denotate/logic";
import type { ColumnSchema, TableWorld } from "@denotate/worlds";
import { keyOf } from "./terms/file.js";
import { isReserved, namedBy, writtenName } from "./terms/names.js";

export interface Choice {
  /** To show. */
  readonly label: string;
  /** To remember it: `terms.define(word, meaning)`. */
  readonly meaning: string;
}

/** A question back to the user, about one of their words. */
export interface Clarification {
  /** Asks about the first choice: `Does "revenue" mean Total?` */
  readonly question: string;
  readonly word: string;
  /** The likeliest first. */
  readonly choices: readonly Choice[];
}

const MAX_CHOICES = 6;
const BEFORE_MEASURE = /^(?:total|sum|average|avg|mean|median|max|maximum|min|minimum|highest|lowest|much)$/;
const BEFORE_CATEGORY = /^(?:by|per|each|which|different|distinct)$/;

export function clarification(word: string, choices: readonly Choice[]): Clarification | undefined {
  return choices.length === 0 ? undefined : { question: `Does "${word}" mean ${choices[0].label}?`, word, choices };
}

function columnChoices(names: readonly string[], world: TableWorld): Choice[] {
  return names.flatMap((name) =>
    world.tables.flatMap((table) =>
      table.columns.flatMap((column) => {
        const label = column.name === name ? writtenName({ table, column }, world) : undefined;
        return label === undefined ? [] : { label, meaning: `[${label}]` };
      }),
    ),
  );
}

/** The columns and the texts in a form. */
function leavesOf(term: Term, { tables }: TableWorld): Record<"columns" | "values", string[]> {
  const parts = subterms(term);
  const isColumn = (name: string): boolean => tables.some(({ columns }) => columns.some((one) => one.name === name));
  return {
    columns: [...new Set(parts.flatMap((part) => (part.kind === "constant" && isColumn(part.name) ? part.name : [])))],
    values: [
      ...new Set(
        parts.flatMap((part) => (part.kind === "literal" && typeof part.value === "string" ? part.value : [])),
      ),
    ],
  };
}

/** If the closest rivals differ from the best reading only in what one word means, asks about that word. */
export function clarifyRivals(
  { question, term, links, alternatives }: Answer,
  world: TableWorld,
): Clarification | undefined {
  if (term === undefined) return undefined;
  const best = leavesOf(term, world);
  const swaps = alternatives.map((rival) => {
    const other = leavesOf(rival.term, world);
    const differences = (["columns", "values"] as const).map((kind) => ({
      kind,
      lost: best[kind].filter((name) => !other[kind].includes(name)),
      gained: other[kind].filter((name) => !best[kind].includes(name)),
    }));
    const changed = differences.filter(({ lost, gained }) => lost.length + gained.length > 0);
    const [{ kind, lost, gained } = differences[0]] = changed;
    return changed.length === 1 && lost.length === 1 && gained.length === 1
      ? { kind, from: lost[0], to: gained[0] }
      : undefined;
  });
  const [first] = swaps;
  if (first === undefined) return undefined;
  const options = [...new Set([first.from, ...swaps.flatMap((swap) => (swap?.from === first.from ? swap.to : []))])];
  const textOf = ({ start, end }: Span): string => question.slice(start, end);
  const isOfAll = (link: Span): boolean =>
    options.every((value) =>
      world.tables.some(({ values }) =>
        values.find(textOf(link), { typos: true }).some((match) => match.values.flat().includes(value)),
      ),
    );
  const linked = links.filter((link) =>
    first.kind === "values"
      ? link.role === "value" && isOfAll(link)
      : link.constant === first.from && link.role !== "grammar",
  );
  const named = linked.filter(({ role }) => role === "name");
  const spans = named.length > 0 ? named : linked;
  if (
    spans.length === 0 ||
    spans.some((span, at) => at > 0 && question.slice(spans[at - 1].end, span.start).trim() !== "")
  )
    return undefined;
  const word = textOf({ start: spans[0].start, end: spans[spans.length - 1].end });
  // A number is not a word to remember, and a column's own header cannot be given to another.
  if (!/\p{L}/u.test(word) || /\d/.test(word[0]) || namedBy(word, world).length === 1) return undefined;
  // "Cheapest" says which end as well as which column, so it is no name for one.
  if (isReserved(word) || tokenize(word).some((token) => scalesOf(token.word).length > 0)) return undefined;
  if (first.kind === "values")
    return clarification(
      word,
      options.map((value) => ({ label: value, meaning: `"${value}"` })),
    );
  const choices = columnChoices(options, world);
  if (named.length > 0) return clarification(word, choices);
  return clarification(
    word,
    choices.map(({ label, meaning }) => ({ label: `the ${label}`, meaning: `${meaning} "${word}"` })),
  );
}

/** For an unknown word: the columns that are spelled like it, or else the few that could stand where it does. */
export function clarifyUnknown(question: string, span: Span, world: TableWorld): Clarification | undefined {
  const word = question.slice(span.start, span.end);
  const before = tokenize(question.slice(0, span.start))
    .filter((token) => !/^(?:the|of|our|my)$/.test(token.word))
    .map((token) => token.word);
  const last = before.at(-1) ?? "";
  // A capital marks a value that the data lacks.
  if (!/^[\p{L} ]+$/u.test(word) || tokenize(word).length > 2 || (span.start > 0 && /^\p{Lu}\p{Ll}/u.test(word)))
    return undefined;
  const isRanked = last === "by" && before.some((one) => /^(?:top|bottom|sort|sorted|rank)$/.test(one));
  const isMeasure =
    isRanked || BEFORE_MEASURE.test(last) || (last === "" && /^\s*(?:by|per) /i.test(question.slice(span.end)));
  const role = isMeasure ? "measure" : BEFORE_CATEGORY.test(last) ? "category" : undefined;
  const isUnsaid = ({ phrases }: ColumnSchema): boolean =>
    !` ${keyOf(question)} `.includes(` ${keyOf(phrases[0])} `) || keyOf(phrases[0]) === last;
  const columns = world.tables.flatMap((table) => table.columns).filter(isUnsaid);
  const near = nearestNames(
    word,
    columns.map(({ phrases }) => phrases[0]),
    2,
  );
  const fitting = columns.filter(({ profile }) => profile.role === role);
  const alike = (role ? fitting : columns).filter(({ phrases }) => near.includes(phrases[0]));
  const likely = [...new Set([...alike, ...(fitting.length <= MAX_CHOICES ? fitting : [])])];
  return clarification(
    word,
    columnChoices(
      likely.map(({ name }) => name),
      world,
    ),
  );
}
