import type { Link, Span } from "@denotate/core";
import type { TableWorld } from "@denotate/worlds";
import type { Stretch } from "../protocol.js";

function glossOf({ role, constant }: Link, words: string, { signature, tables }: TableWorld): string {
  if (constant === undefined) return role === "rows" ? "rows" : "value";
  const label = signature.get(constant)?.phrases[0];
  if (label === undefined) return "your term";
  const owner = tables.find(({ columns }) => columns.some(({ name }) => name === constant));
  const qualified = owner !== undefined && tables.length > 1 ? `${owner.data.name} · ${label}` : label;
  if (role === "value") return `in ${qualified}`;
  if (qualified.toLowerCase() !== words.toLowerCase()) return qualified;
  return owner === undefined ? "table" : "column";
}

/** Cuts a question where its links and unplaced words begin and end. Of two that overlap, the first is shown. */
export function stretchesOf(
  question: string,
  links: readonly Link[],
  unplaced: readonly Span[],
  world: TableWorld,
): Stretch[] {
  const marks = [
    ...links
      .filter(({ role }) => role !== "grammar")
      .map((link) => ({ ...link, gloss: glossOf(link, question.slice(link.start, link.end), world) })),
    ...unplaced.map((span) => ({ ...span, role: "unplaced" as const, gloss: "not placed" })),
  ].sort((a, b) => a.start - b.start || b.end - a.end);
  const stretches: Stretch[] = [];
  let at = 0;
  const addPlain = (end: number): void => {
    if (end > at) stretches.push({ start: at, text: question.slice(at, end), role: "grammar" });
  };
  for (const { start, end, role, gloss } of marks) {
    if (start < at || end <= start) continue;
    addPlain(start);
    stretches.push({ start, text: question.slice(start, end), role, gloss });
    at = end;
  }
  addPlain(question.length);
  return stretches;
}
