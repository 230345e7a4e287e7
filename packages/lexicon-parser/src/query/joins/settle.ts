import type { Candidate } from "@denotate/core";
import type { Token } from "@denotate/english";
import type { Reading } from "../../ccg/index.js";
import { type Grounding, GUESS } from "../linking/proposal.js";
import { namesIn } from "../resolve/audit.js";
import type { Resolved } from "../resolve/resolution.js";
import { joinCharges } from "./doubts.js";
import { listingOwnersOnce, lowerForm, overEachOwnerOnce } from "./lower.js";
import { findTwinName } from "./nouns.js";
import type { View } from "./view.js";

const MAX_LISTED_TWINS = 3;
/** For counting a customer once for each order, where once in all may be meant. */
const REPEATS_COST = 0.2;

/** What to say of an answer from one of several tables with the same columns, if the question does not say which. */
function twinNotes(tokens: readonly Token[], { graph, table }: View): string[] {
  const twins = graph.twinsOf(table);
  if (twins.length === 0 || findTwinName(tokens, table, twins).length > 0) return [];
  const listed = twins.slice(0, MAX_LISTED_TWINS).map(({ data }) => data.name);
  const others = listed.join(", ") + (twins.length > listed.length ? " and others" : "");
  return [`This reads only ${table.data.name}, and not ${others} with the same columns. Name the table that you mean.`];
}

/** A reading of a view as readings of the world, with the doubts that only several tables raise. */
export function settleJoins(
  resolved: Resolved,
  { leaves }: Reading<Grounding>,
  tokens: readonly Token[],
  view: View,
): Resolved[] {
  const { form } = resolved;
  // Names, unlike the things that bear them, may be wanted once for each row.
  const asksForCells = tokens.some(({ word }) => /^(?:names?|titles?|each|every)$/.test(word));
  const lowered = lowerForm(asksForCells ? form : listingOwnersOnce(form, view), view);
  const notes = twinNotes(tokens, view);
  const charges = joinCharges({ form, lowered, names: namesIn(form), leaves, tokens, view });
  const doubt = charges.reduce((sum, charge) => sum + charge.doubt, GUESS * notes.length);
  const cost = charges.reduce((sum, charge) => sum + charge.cost, resolved.cost + doubt);
  const settled = { form: lowered, cost, doubt: resolved.doubt + doubt, notes: [...resolved.notes, ...notes] };
  const once = overEachOwnerOnce(form, view);
  if (once === undefined) return [settled];
  return [
    { ...settled, form: lowerForm(once, view) },
    { ...settled, cost: cost + REPEATS_COST },
  ];
}

/** The candidate with its links naming the world's constants, and not the view's. */
export function withOwnLinks(candidate: Candidate, { facts, tallies }: View): Candidate {
  const links = candidate.links.map((link) => {
    const [fact, tally] = [facts.get(link.constant ?? ""), tallies.get(link.constant ?? "")];
    if (tally !== undefined) return { ...link, constant: (tally.onward?.to ?? tally.back.from).name };
    return fact === undefined || fact.own ? link : { ...link, constant: fact.columns[0].name };
  });
  return { ...candidate, links };
}
