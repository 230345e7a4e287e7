import type { Candidate, Link } from "@denotate/core";
import { isFunctionWord } from "@denotate/english";
import type { Term } from "@denotate/logic";
import type { Edge, Reading } from "../ccg/index.js";
import { evidenceOf } from "./evidence.js";
import type { Linking } from "./linking/link.js";
import { type Grounding, GUESS } from "./linking/proposal.js";
import { namesIn } from "./resolve/audit.js";
import type { Resolved } from "./resolve/resolution.js";

/** Turns the weights of the grammar into log odds. */
export const SHARPNESS = 2.2;
/** How much of each cost that a reading pays also counts as doubt. A reading that is strained in many places is a guess. */
const STRAIN = 0.3;
/** What an ordinary entry or filler may cost without strain. */
const FREE_COST = 0.45;
/** The most that one loosely matched name adds, if it brings no doubt of its own. */
const LOOSE_NAME_DOUBT = 0.2;
/** For a word read as grammar, or left out, though it names a column or a cell that the form ignores. */
const PASSED_NAME_DOUBT = 0.3;
const PLAIN_NAME_SCORE = -1.3;
/** A short word is one letter from many others. */
const SLIP_DOUBTS = { short: 0.45, long: 0.2 };

function strainOf(score: number): number {
  return STRAIN * Math.max(-score - FREE_COST, 0);
}

function leafDoubt({ source, score }: Edge<Grounding>, respelled: string | undefined): number {
  const { role, doubt = 0 } = source as Grounding;
  const looseness = role === "rows" || doubt > 0 ? 0 : Math.min(strainOf(score), LOOSE_NAME_DOUBT);
  const slip =
    respelled === undefined
      ? 0
      : respelled.length <= 4 || (role === "grammar" && respelled.endsWith("ed"))
        ? SLIP_DOUBTS.short
        : SLIP_DOUBTS.long;
  return doubt + (role === "grammar" ? strainOf(score) : looseness) + slip;
}

/** How many words name something in the table, but were read as grammar or left out, and had no effect on the form. */
function passedNames(form: Term, { leaves, skipped }: Reading<Grounding>, { edges, tokens }: Linking): number {
  const grammar = leaves.filter(({ start, end, source }) => source?.role === "grammar" && end === start + 1);
  return [...skipped, ...grammar.map(({ start }) => start)].filter((at) => {
    if (isFunctionWord(tokens[at].word)) return false;
    const names = edges.flatMap(({ start, end, score, source, category }) =>
      start === at && end === at + 1 && score > PLAIN_NAME_SCORE && /^(?:F|Cell)$/.test(category.text)
        ? (source?.constant ?? [])
        : [],
    );
    return names.length > 0 && !names.some((name) => namesIn(form).has(name));
  }).length;
}

/** A resolved reading with its links, and with all its doubts added up into a plausibility. */
export function candidateOf(
  text: string,
  resolved: Resolved,
  reading: Reading<Grounding>,
  linking: Linking,
): Candidate {
  const { form, cost, doubt } = resolved;
  const { tokens, unknown, corrected, skipCosts } = linking;
  const links: Link[] = [];
  const notes = [...resolved.notes];
  const passed = PASSED_NAME_DOUBT * passedNames(form, reading, linking);
  let doubts = doubt + STRAIN * Math.max(cost - doubt, 0) + passed;
  for (const leaf of reading.leaves) {
    const { role, constant, correction, note } = leaf.source as Grounding;
    const own = tokens.slice(leaf.start, leaf.end);
    const respelled = own.some((_, i) => corrected.has(leaf.start + i))
      ? own.map(({ start, end }, i) => corrected.get(leaf.start + i) ?? text.slice(start, end)).join(" ")
      : undefined;
    links.push({
      start: own[0].start,
      end: own[own.length - 1].end,
      role,
      constant,
      correction: correction ?? respelled,
    });
    doubts += leafDoubt(leaf, respelled);
    if (note !== undefined) notes.push(note);
  }
  for (const at of reading.skipped) {
    const { start, end, kind, word } = tokens[at];
    doubts += strainOf(skipCosts[at]);
    if (unknown.includes(at)) doubts += GUESS;
    else if (kind !== "punctuation" && !isFunctionWord(word))
      links.push({ start, end, role: "grammar", correction: corrected.get(at) });
  }
  return {
    form,
    score: SHARPNESS * (reading.score - cost - passed),
    plausibility: resolved.misleads ? 0 : Math.exp(-doubts),
    links: links.sort((a, b) => a.start - b.start),
    notes,
    evidence: evidenceOf(resolved, reading, linking),
  };
}
