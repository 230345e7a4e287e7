import { isFunctionWord } from "@denotate/english";
import { subterms } from "@denotate/logic";
import type { Reading } from "../ccg/index.js";
import type { Linking } from "./linking/link.js";
import type { Grounding, Proposal } from "./linking/proposal.js";
import type { Resolved } from "./resolve/resolution.js";

/** What a reading rests on, by kind, so that a ranker can learn which kinds of strain go with a wrong answer. */
export function evidenceOf(
  { form, cost, doubt }: Resolved,
  { leaves, skipped, score }: Reading<Grounding>,
  { tokens }: Linking,
): Record<string, number> {
  const used = leaves.map(({ source }) => source as Partial<Proposal>);
  const count = (test: (entry: Partial<Proposal>) => boolean): number => used.filter(test).length;
  const linked = new Set(used.map(({ constant }) => constant));
  const constants = new Set(subterms(form).flatMap((part) => (part.kind === "constant" ? part.name : [])));
  const isLoose = ({ role, exact }: Partial<Proposal>): boolean => role === "name" && !exact;
  return {
    exactNames: count(({ role, exact }) => role === "name" && exact === true),
    looseNames: count(isLoose),
    loosestName: Math.max(0, ...used.filter(isLoose).map(({ score = 0 }) => -score)),
    hints: count(({ role, category }) => role === "name" && category === "Piece"),
    idleNames: count(({ role, constant }) => role === "name" && constant !== undefined && !constants.has(constant)),
    // The table's own name is one of them.
    impliedNames: Math.max([...constants].filter((name) => !linked.has(name)).length - 1, 0),
    partialValues: count(({ partial }) => partial === true),
    looseRows: count(({ role, score = 0 }) => role === "rows" && score < -0.5),
    skippedWords: skipped.filter((at) => tokens[at].kind === "word" && !isFunctionWord(tokens[at].word)).length,
    wordingCost: Math.max(-score, 0) / 2,
    resolvingCost: Math.max(cost - doubt, 0),
    resolvingDoubt: 2 * doubt,
  };
}
