import type { Candidate, Link, Parse, ParseContext, Span } from "@denotate/core";
import { isFunctionWord } from "@denotate/english";
import { DenotateError, TermMap } from "@denotate/logic";
import type { TableSchema, TableWorld } from "@denotate/worlds";
import { type Derivation, leavesOf } from "../ccg/derivation.js";
import { type Chart, parseChart, type Reading } from "../ccg/index.js";
import { explainFailure } from "./explain.js";
import { queryLexicon } from "./grammar/index.js";
import { type Linking, linkQuestion } from "./linking/link.js";
import { type Grounding, GUESS } from "./linking/proposal.js";
import type { Resolved } from "./resolve/resolution.js";
import { resolveSketch } from "./resolve/resolve.js";
import { withoutLookalikes } from "./rivals.js";
import { sensibleOn } from "./sensible.js";
import { readSketch } from "./sketch.js";

/** A reading this far below the best has too little probability to matter. */
const MARGIN = 1.2;
/** Turns the weights of the grammar into log odds. */
const SHARPNESS = 2.2;
const COMPOUND = /^(?:(?:C|Rows) => F\/F|Rows => C.C|Stat => F.F|Num => |Sup => Piece.Rows|T => C\/F)/;
const GAP_COST = 1;
/** How much of each cost that a reading pays also counts as doubt. A reading that is strained in many places is a guess. */
const STRAIN = 0.3;
const BEAM = 40;
const MAX_SKETCHES = 120;

function candidateOf(
  text: string,
  { form, cost, doubt, notes }: Resolved,
  { score, leaves, skipped }: Reading<Grounding>,
  linking: Linking,
): Candidate {
  const { tokens, unknown, corrected } = linking;
  const links: Link[] = [];
  const allNotes = [...notes];
  let doubts = doubt + STRAIN * Math.max(cost - doubt, 0);
  for (const { start, end, source, score: fit } of leaves) {
    const { role, constant, correction, doubt = 0, note } = source as Grounding;
    const words = tokens.slice(start, end).map(({ start, end }) => text.slice(start, end));
    const respelled = words.some((_, i) => corrected.has(start + i))
      ? words.map((word, i) => corrected.get(start + i) ?? word).join(" ")
      : undefined;
    links.push({
      start: tokens[start].start,
      end: tokens[end - 1].end,
      role,
      constant,
      correction: correction ?? respelled,
    });
    doubts += doubt + (role === "grammar" ? STRAIN * Math.max(-fit - 0.4, 0) : 0);
    // A short word is one letter from many others.
    if (respelled !== undefined) doubts += respelled.length <= 4 ? 0.4 : 0.1;
    if (note !== undefined) allNotes.push(note);
  }
  for (const at of skipped) {
    const { start, end, kind, word } = tokens[at];
    doubts += STRAIN * Math.max(-linking.skipCosts[at] - 0.5, 0);
    if (unknown.includes(at)) doubts += GUESS;
    else if (kind !== "punctuation" && !isFunctionWord(word))
      links.push({ start, end, role: "grammar", correction: corrected.get(at) });
  }
  return {
    form,
    score: SHARPNESS * (score - cost),
    plausibility: Math.exp(-doubts),
    links: links.sort((a, b) => a.start - b.start),
    notes: allNotes,
  };
}

/** Counts the compounds whose words stand apart: "cash sales" is one, and "cash was used for sales" is not. */
function brokenCompounds({ children }: Derivation<Grounding>, linking: Linking): number {
  const inside = children.reduce((sum, child) => sum + brokenCompounds(child, linking), 0);
  const rule = children.length < 2 ? undefined : children.find((child) => COMPOUND.test(child.rule?.name ?? ""))?.rule;
  if (rule === undefined) return inside;
  const gap = linking.tokens.slice(leavesOf(children[0]).at(-1)?.end, leavesOf(children[1])[0].start);
  return gap.some(({ word }) => word !== "'s" && word !== "the" && (word !== "of" || rule.name.startsWith("Sup")))
    ? inside + 1
    : inside;
}

interface Attempt {
  readonly linking: Linking;
  readonly chart: () => Chart<Grounding>;
  readonly objections: string[];
}

/** Pulls sketches best first, and stops once no later one could resolve to a serious rival. */
function readTable(
  text: string,
  table: TableSchema,
  { linking, chart, objections }: Attempt,
  found: TermMap<Candidate>,
): void {
  if (linking.refusal !== undefined) return;
  if (
    linking.unknown.some(
      (at) => linking.skipCosts[at] === -Infinity && !linking.edges.some(({ start }) => start === at),
    )
  )
    return;
  let best = Math.max(-Infinity, ...found.values().map(({ score }) => score / SHARPNESS));
  let pulled = 0;
  const readings = chart();
  for (const reading of readings) {
    if (reading.score < best - MARGIN || ++pulled > MAX_SKETCHES) break;
    const gaps = GAP_COST * brokenCompounds(reading.derivation, linking);
    for (const settled of resolveSketch(readSketch(reading.term), table, MARGIN, objections)) {
      const resolved = { ...settled, cost: settled.cost + gaps };
      const score = reading.score - resolved.cost;
      if (score < best - MARGIN || SHARPNESS * score <= (found.get(resolved.form)?.score ?? -Infinity)) continue;
      found.set(resolved.form, candidateOf(text, resolved, reading, linking));
      best = Math.max(best, score);
      readings.raiseFloor(best - MARGIN);
    }
  }
}

/** Reads an English question about a table: link its words, parse them to sketches, and resolve those to forms. */
export function parseQuery(text: string, { tables }: TableWorld, context: ParseContext = {}): Parse {
  const lexicon = queryLexicon();
  const found = new TermMap<Candidate>();
  const attempts = tables.map((table) => {
    const linking = linkQuestion(text, table, lexicon, context.now);
    const attempt: Attempt = {
      linking,
      objections: [],
      chart: () => parseChart(linking, lexicon.grammar, { beam: BEAM, keep: sensibleOn(table), limits: context }),
    };
    readTable(text, table, attempt, found);
    return attempt;
  });
  const candidates = withoutLookalikes(
    found.values().sort((a, b) => b.score - a.score),
    tables,
  );
  if (candidates.length > 0) return { candidates };
  if (attempts.length === 0) throw new DenotateError("usage", "There is no table to ask.");

  const { linking, objections, chart } = attempts.reduce((a, b) =>
    b.linking.unknown.length < a.linking.unknown.length ? b : a,
  );
  const longestSpans = (): Span[] =>
    chart()
      .longestSpans()
      .map(({ start, end }) => ({ start: linking.tokens[start].start, end: linking.tokens[end - 1].end }));
  return { candidates, failure: explainFailure(text, linking, tables, objections[0], longestSpans) };
}
