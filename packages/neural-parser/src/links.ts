import type { Link } from "@denotate/core";
import { stem } from "@denotate/english";
import { sameTerm, subterms, type Term } from "@denotate/logic";
import { isValue } from "./input/offers.js";
import type { Prepared } from "./input/prepare.js";

/**
 * The words that training placed with no name or value behind them, by stem, each with the built-ins and constants
 * that came with it: "largest" with `argmax`, "how" with nothing. Only such a word is ever linked as grammar.
 */
export type Usage = ReadonlyMap<string, readonly string[]>;

type Question = Pick<Prepared, "reading" | "offers" | "names">;

/** A word that names something in the form more often than this may not be passed over. */
const MOSTLY_A_NAME = 0.9;
/** A word needs a symbol if this share of its forms have it. */
const NEARLY_ALWAYS = 0.95;
/** A symbol in more forms than this, such as `and`, says nothing about any one word. */
const COMMONPLACE = 0.5;

function symbolsOf(form: Term): Set<string> {
  return new Set(
    subterms(form).flatMap((part) =>
      part.kind === "operator" || part.kind === "constant" ? [`${part.kind} ${part.name}`] : [],
    ),
  );
}

/** Links for the names and values that the form really uses, and which tokens they cover. */
function pointedLinks(
  { reading: { tokens }, offers, names }: Question,
  form: Term,
): { links: Link[]; covered: boolean[] } {
  const parts = subterms(form);
  const covered = tokens.map(() => false);
  const used = offers.filter(({ term }) => parts.some((part) => sameTerm(part, term)));
  const sightings = used.flatMap((offer) => offer.sightings);
  // Surer sightings of every offer go first, so that a correction never claims a word that is spelled right.
  const ordered = [true, false].flatMap((exact) =>
    sightings.filter(({ match }) => (match === "whole" || match === "written") === exact),
  );
  const links = ordered.flatMap(({ from, to, term, match, label, owner }): Link[] => {
    if (!covered.slice(from, to).includes(false)) return [];
    covered.fill(true, from, to);
    const constant = term.kind === "constant" ? term.name : owner;
    return [
      {
        start: tokens[from].start,
        end: tokens[to - 1].end,
        role: term.kind === "constant" ? "name" : "value",
        ...(constant !== undefined && { constant }),
        ...(label !== undefined &&
          (match === "typo" || (match === "part" && isValue({ term }, names))) && { correction: label }),
      },
    ];
  });
  return { links, covered };
}

/** The words that a form accounts for. An unknown word, an unused value or a word whose usual meaning is absent has no link. */
export function linksFor(question: Question, form: Term, usage: Usage): Link[] {
  const { links, covered } = pointedLinks(question, form);
  const symbols = symbolsOf(form);
  question.reading.tokens.forEach(({ word, start, end }, at) => {
    if (!covered[at] && usage.get(stem(word))?.every((symbol) => symbols.has(symbol)))
      links.push({ start, end, role: "grammar" });
  });
  return links.sort((left, right) => left.start - right.start);
}

function countInto(counts: Map<string, number>, keys: Iterable<string>): void {
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
}

export function learnUsage(pairs: readonly { readonly question: Question; readonly form: Term }[]): Usage {
  const [seen, loose, overall] = [0, 1, 2].map(() => new Map<string, number>());
  const company = new Map<string, Map<string, number>>();
  for (const { question, form } of pairs) {
    const { covered } = pointedLinks(question, form);
    const stems = question.reading.tokens.map(({ word }) => stem(word));
    const symbols = symbolsOf(form);
    const unlinked = new Set(stems.filter((_, at) => !covered[at]));
    countInto(seen, new Set(stems));
    countInto(loose, unlinked);
    countInto(overall, symbols);
    // Individuals vary with the question, unless nothing else in it stands for them.
    const named = question.offers.filter(({ standing }) => !standing);
    for (const { term } of named) if (term.kind === "constant") symbols.delete(`constant ${term.name}`);
    for (const word of unlinked) {
      company.set(word, company.get(word) ?? new Map());
      countInto(company.get(word) as Map<string, number>, symbols);
    }
  }
  const usage = new Map<string, string[]>();
  for (const [word, count] of loose) {
    if (count < (1 - MOSTLY_A_NAME) * (seen.get(word) as number)) continue;
    const needed = [...(company.get(word) ?? [])].filter(
      ([symbol, together]) =>
        together >= NEARLY_ALWAYS * count && (overall.get(symbol) as number) <= COMMONPLACE * pairs.length,
    );
    usage.set(
      word,
      needed.map(([symbol]) => symbol),
    );
  }
  return usage;
}
