import type { Link } from "@denotate/core";
import type { TableWorld } from "@denotate/worlds";
import { queryLexicon } from "./grammar/index.js";
import { linkQuestion } from "./linking/link.js";

export interface ScoredLink extends Link {
  /** About 0 for a name spelled out whole, and lower for a looser match. */
  readonly score: number;
}

/** Every column, value and row noun that a question's words could name, best first, before any parsing. */
export function linkWords(question: string, { tables }: TableWorld): ScoredLink[] {
  const links = tables.flatMap((table) => {
    const { tokens, edges } = linkQuestion(question, table, queryLexicon());
    return edges.flatMap(({ start, end, score, source }) => {
      if (source === undefined || (source.constant === undefined && source.role !== "rows")) return [];
      const { role, constant, correction } = source;
      return [{ start: tokens[start].start, end: tokens[end - 1].end, role, constant, correction, score }];
    });
  });
  const isSame = (a: Link, b: Link): boolean =>
    a.start === b.start && a.end === b.end && a.role === b.role && a.constant === b.constant;
  return links
    .sort((a, b) => b.score - a.score)
    .filter((link, i) => links.findIndex((other) => isSame(link, other)) === i);
}
