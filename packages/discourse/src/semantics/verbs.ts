import type { Predicate } from "../drs/types.js";
import { unfold } from "../grammar/entries.js";
import type { ParsedWord } from "../grammar/words.js";
import type { Box } from "./draft.js";
import type { Pen } from "./pen.js";
import { DATIVES } from "./word-classes.js";

// What verbs, their auxiliaries and prepositions say.

/** Words that relate two things without being prepositions, and the preposition that each stands for. */
const PREPOSITIONS: ReadonlyMap<string, string> = new Map([
  ["without", "with"],
  ["a", "per"],
  ["where", "in"],
  ["why", "because_of"],
  ["how", "by"],
  ["home", "at"],
]);

function isPassive({ frame, pos }: ParsedWord): boolean {
  return /^\(*VP\[pss\]/.test(frame) || (frame === "N/N" && pos === "VBN");
}

export function degreeOf({ pos, lemma }: ParsedWord): Predicate["degree"] {
  if (/^(?:more|most|less|least)$/.test(lemma)) return undefined;
  return /^(?:JJ|RB)R$/.test(pos) ? "more" : /^(?:JJ|RB)S$/.test(pos) ? "most" : undefined;
}

export function sayTense(pen: Pen, box: Box, word: number, event: string): void {
  const { lemma, pos, frame } = pen.words[word];
  const isAuxiliary = pen.verbs.get(event) !== pen.words[word];
  const isFuture = isAuxiliary && /^(?:will|shall|go|gonna|let)$/.test(lemma);
  const isPast = pos === "VBD" || (isAuxiliary && lemma === "have" && frame.includes("[pt]"));
  const tense = isFuture ? "future" : isPast ? "past" : /^VB[ZP]$/.test(pos) ? "present" : undefined;
  if (tense !== undefined) pen.predicate(box, word, "tense", tense, [event]);
}

/** Roles are those of the active voice. */
export function sayRole(pen: Pen, box: Box, word: number, slot: number, args: string[]): void {
  const verb = pen.words[word];
  const [core, complements] = unfold(verb.frame);
  // In a question the subject is one of the noun phrases that follow.
  const objects = complements.filter((frame) => frame === "NP").length - Number(core.startsWith("S["));
  const active = objects > 1 ? ["subject", "recipient", "object"] : ["subject", "object"];
  const passive = objects > 0 ? ["recipient", "object"] : ["object"];
  pen.predicate(box, word, "role", (isPassive(verb) ? passive : active)[slot] ?? "topic", args, { slot });
}

/** A phrase of time, such as "every day" or "yesterday", has no preposition of its own. */
function prepositionOf({ lemma, pos, text }: ParsedWord): string {
  if (pos.startsWith("VB")) return text.toLowerCase();
  const isPreposition = /^(?:IN|TO|RP|RB)/.test(pos) && !/(?:day|morrow|night)$/.test(lemma);
  return PREPOSITIONS.get(lemma) ?? (lemma.endsWith("where") ? "at" : isPreposition ? lemma : "during");
}

export function sayLink(pen: Pen, box: Box, word: number, args: string[]): void {
  const said = pen.words[word];
  const verb = pen.verbs.get(args[0]);
  const isAgent = said.lemma === "by" && verb !== undefined && isPassive(verb) && !pen.headOf(args[1])?.isDate;
  const isRecipient = said.lemma === "to" && DATIVES.has(verb?.lemma ?? "");
  if (isAgent || isRecipient) pen.predicate(box, word, "role", isAgent ? "subject" : "recipient", args);
  else pen.predicate(box, word, "preposition", prepositionOf(said), args);
}
