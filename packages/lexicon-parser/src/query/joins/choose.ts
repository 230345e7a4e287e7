import { isFunctionWord, singular, type Token, tokenize } from "@denotate/english";
import { BoundedCache } from "@denotate/logic";
import type { TableSchema, TableWorld } from "@denotate/worlds";
import { VAGUE_WORDS } from "@denotate/worlds/internal";
import type { Linking } from "../linking/link.js";
import { graphOf, type Path, pathName, startsWith, type TableGraph, tableNouns } from "./graph.js";
import { findDeniedVerb, findNouns, findTwinName, isVerbOf } from "./nouns.js";
import { createView, nounsAt, type Tally, tallyName, type View } from "./view.js";

/** The most tables whose words are looked up, and the most views that are then parsed. */
const MAX_LINKED = 8;
const MAX_PARSED = 4;
const MAX_JOINS = 6;
/** How well a word fits a table in which it names nothing. */
const NO_FIT = -2.5;
const WEAKEST_FIT = -1.7;
/** A view that fits the words this much worse than the best is not parsed. */
const FIT_MARGIN = 3;
const MAX_REMEMBERED_VIEWS = 500;

const views = new WeakMap<TableGraph, BoundedCache<string, View>>();

function viewOf(table: TableSchema, paths: readonly Path[], tallies: readonly Tally[], graph: TableGraph): View {
  const known = views.get(graph) ?? new BoundedCache<string, View>(MAX_REMEMBERED_VIEWS);
  views.set(graph, known);
  const name = [table.name, ...paths.map(pathName), ...tallies.map(tallyName)].join();
  return known.get(name) ?? known.set(name, createView(table, paths, tallies, graph));
}

/** For each word, how well it names a column, a value or the rows. */
function fitsOf({ tokens, edges }: Linking): number[] {
  const fits = tokens.map(() => NO_FIT);
  for (const { start, end, score, source } of edges) {
    if (source?.constant === undefined && source?.role !== "rows") continue;
    for (let at = start; at < end; at++) if (!isFunctionWord(tokens[at].word)) fits[at] = Math.max(fits[at], score);
  }
  return fits;
}

/** The counts of related rows that the question has a word for. */
function talliesOf(table: TableSchema, tokens: readonly Token[], graph: TableGraph): Tally[] {
  const isNamed = (other: TableSchema): boolean => other !== table && findNouns(tokens, tableNouns(other)).length > 0;
  const all = graph.stepsTo(table).flatMap((back): Tally[] => {
    const isDone =
      back.from !== table &&
      (tokens.some(({ word }) => isVerbOf(word, back.from)) ||
        (graph.stepsTo(table).length === 1 && findDeniedVerb(tokens) >= 0));
    const onward = graph.stepsFrom(back.from).filter((step) => step !== back && isNamed(step.to));
    return [...(isNamed(back.from) || isDone ? [{ back }] : []), ...onward.map((step) => ({ back, onward: step }))];
  });
  // Rows that are tied to it directly are not counted by a way round.
  const direct = [...graph.stepsTo(table).map(({ from }) => from), ...graph.stepsFrom(table).map(({ to }) => to)];
  return all.filter(({ onward }) => onward === undefined || !direct.includes(onward.to)).slice(0, MAX_JOINS);
}

/**
 * The few tables that a question's words point at, each widened by the other tables that they point at. The time that
 * a question takes depends on these, and not on how many tables there are.
 */
export function chooseViews(text: string, world: TableWorld, link: (table: TableSchema) => Linking): View[] {
  const graph = graphOf(world);
  const tokens = tokenize(text);
  const content = tokens.flatMap(({ word, kind }) => (kind === "punctuation" || isFunctionWord(word) ? [] : [word]));
  const near = graph.nearest(content, MAX_LINKED);
  const isNamedTwin = (table: TableSchema): boolean =>
    graph.twinsOf(table).length > 0 && findTwinName(tokens, table, graph.twinsOf(table)).length > 0;
  const named = near.filter(isNamedTwin);
  const tables = near.filter(
    (table) => named.includes(table) || !named.some((one) => graph.twinsOf(one).includes(table)),
  );
  const alone = (table: TableSchema): Linking => link(viewOf(table, [], [], graph));
  const fits = new Map(tables.map((table) => [table, fitsOf(alone(table))]));

  const ranked = tables.map((table) => {
    const own = fits.get(table) as number[];
    const best = [...own];
    const all = graph.pathsFrom(table);
    const wanted = all.filter((path) => {
      const theirs = fits.get(path[path.length - 1].to);
      const adds = theirs?.some((fit, at) => fit > WEAKEST_FIT && fit > own[at] + 0.2);
      const { to, reference } = path[0];
      const holdsPeople = to.rowNouns.has("person") || to.label.some(({ profile }) => profile.personal);
      const asksWho = to !== table && holdsPeople && tokens.some(({ word }) => /^whom?$/.test(word));
      // A word for the key, such as "drives" for `driver_id`, is about the row that it picks.
      const namesKey = alone(table).edges.some(
        ({ source, start }) =>
          source?.role === "name" &&
          source.constant === reference.column &&
          !VAGUE_WORDS.has(singular(tokens[start].word)),
      );
      return adds || (path.length === 1 && (asksWho || namesKey)) || findNouns(tokens, nounsAt(path)).length > 0;
    });
    const paths = all.filter((path) => wanted.slice(0, MAX_JOINS).some((longer) => startsWith(longer, path)));
    for (const path of paths)
      fits.get(path[path.length - 1].to)?.forEach((fit, at) => {
        best[at] = Math.max(best[at], fit - 0.2);
      });
    const tallies = talliesOf(table, tokens, graph);
    for (const { back, onward } of tallies)
      for (const { from, to } of findNouns(tokens, tableNouns(onward?.to ?? back.from))) best.fill(-0.4, from, to);
    const isPointedAt = own.some((fit) => fit > WEAKEST_FIT) || tokens.some(({ word }) => isVerbOf(word, table));
    return { table, paths, tallies, fit: best.reduce((sum, fit) => sum + fit, isPointedAt ? 0 : -1) };
  });
  ranked.sort((a, b) => b.fit - a.fit);
  return ranked
    .filter(({ fit }) => fit >= ranked[0].fit - FIT_MARGIN)
    .slice(0, MAX_PARSED)
    .map(({ table, paths, tallies }) => viewOf(table, paths, tallies, graph));
}
