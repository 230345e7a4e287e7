import type { Candidate, Link, Parse, ParseContext, Span } from "@denotate/core";
import { DenotateError, TermMap } from "@denotate/logic";
import type { TableSchema, TableWorld } from "@denotate/worlds";
import { type Derivation, leavesOf } from "../ccg/derivation.js";
import { type Chart, parseChart } from "../ccg/index.js";
import { asksAbsentProfit } from "./absent-profit.js";
import { candidateOf, SHARPNESS } from "./candidate.js";
import { withoutCourtesies } from "./courtesies.js";
import { explainFailure } from "./explain.js";
import { queryLexicon } from "./grammar/index.js";
import { chooseViews } from "./joins/choose.js";
import { settleJoins, withOwnLinks } from "./joins/settle.js";
import { isView } from "./joins/view.js";
import { type Linking, linkQuestion } from "./linking/link.js";
import type { Grounding } from "./linking/proposal.js";
import { resolveSketch } from "./resolve/resolve.js";
import { withoutLookalikes } from "./rivals.js";
import { sensibleOn } from "./sensible.js";
import { readSketch } from "./sketch.js";

/** A reading this far below the best has too little probability to matter. */
const MARGIN = 1.2;
const COMPOUND = /^(?:(?:C|Rows) => F\/F|Rows => C.C|Stat => F.F|Num => |Sup => Piece.Rows|T => C\/(?:F|Cell))/;
const GAP_COST = 1;
const GAP_DOUBT = 0.25;
const BEAM = 40;
const MAX_SKETCHES = 120;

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
  const isImpassable = (at: number): boolean =>
    linking.skipCosts[at] === -Infinity && !linking.edges.some(({ start }) => start === at);
  if (linking.refusal !== undefined || linking.unknown.some(isImpassable)) return;
  let best = Math.max(-Infinity, ...found.values().map(({ score }) => score / SHARPNESS));
  let pulled = 0;
  const readings = chart();
  for (const reading of readings) {
    if (reading.score < best - MARGIN || ++pulled > MAX_SKETCHES) break;
    const gaps = GAP_COST * brokenCompounds(reading.derivation, linking);
    const budget = reading.score - gaps - (best - MARGIN);
    const forms = resolveSketch(readSketch(reading.term), table, MARGIN, objections, budget);
    for (const settled of isView(table)
      ? forms.flatMap((one) => settleJoins(one, reading, linking.tokens, table))
      : forms) {
      const resolved = { ...settled, cost: settled.cost + gaps, doubt: settled.doubt + GAP_DOUBT * gaps };
      const score = reading.score - resolved.cost;
      const held = found.get(resolved.form)?.score ?? -Infinity;
      if (score < best - MARGIN || SHARPNESS * score <= held) continue;
      const candidate = candidateOf(text, resolved, reading, linking);
      if (candidate.score > held) found.set(resolved.form, isView(table) ? withOwnLinks(candidate, table) : candidate);
      best = Math.max(best, candidate.score / SHARPNESS);
      readings.raiseFloor(best - MARGIN);
    }
  }
}

/** Reads an English question about tables: link its words, parse them to sketches, and resolve those to forms. */
export function parseQuery(written: string, world: TableWorld, context: ParseContext = {}): Parse {
  const { question: text, courtesies } = withoutCourtesies(written);
  const lexicon = queryLexicon();
  const linkings = new Map<TableSchema, Linking>();
  const link = (table: TableSchema): Linking => {
    const linking = linkings.get(table) ?? linkQuestion(text, table, lexicon, context.now);
    linkings.set(table, linking);
    return linking;
  };
  const isPlain = world.tables.length <= 1 && !world.tables[0]?.references.length;
  const views = isPlain ? world.tables : chooseViews(text, world, link);
  const tables = [...new Set([...views, ...linkings.keys()].map((view) => (isView(view) ? view.table : view)))];
  const found = new TermMap<Candidate>();
  const attempts = views.map((table) => {
    const linking = link(table);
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
  ).map((candidate) => ({
    ...candidate,
    links: [...courtesies.map((span): Link => ({ ...span, role: "grammar" })), ...(candidate.links ?? [])].sort(
      (a, b) => a.start - b.start,
    ),
  }));
  if (candidates.length > 0) return { candidates };
  if (attempts.length === 0) throw new DenotateError("usage", "There is no table to ask.");

  const { linking, objections, chart } = attempts.reduce((a, b) =>
    b.linking.unknown.length < a.linking.unknown.length ? b : a,
  );
  const longestSpans = (): Span[] =>
    chart()
      .longestSpans()
      .map(({ start, end }) => ({ start: linking.tokens[start].start, end: linking.tokens[end - 1].end }));
  const failure = explainFailure(text, linking, tables, objections[0], longestSpans);
  // No other parser's reading should stand in for a command to change the data, a request for a forecast, or a missing profit.
  const isCertain = linking.refusal !== undefined || asksAbsentProfit(linking, world.tables);
  return { candidates, failure, objection: isCertain ? { ...failure, probability: 1 } : undefined };
}
