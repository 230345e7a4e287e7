import { apply, bound, constant, lambda, type Term, truthLiteral } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import type { Start, Walk } from "@denotate/worlds/maps";
import type { Features } from "../induction/index.js";

/** The form of a sentence that asks for nothing: λa.expect(a, true). */
export const nothing: () => Term = lazy(() => lambda(apply(constant("expect"), [bound(0), truthLiteral(true)])));

/** The feature whose value is the executor's own cost of a walk. */
export const STRAIN = "strain";

/** A walk's actions, with each run of steps as F and each run of turns as T. */
export function outlineOf({ letters }: Walk): string {
  const outline = letters.toUpperCase().replace(/F+/g, "F").replace(/[LR]+/g, "T");
  return outline.length > 3 ? "long" : outline || "none";
}

/** The outline alone, and beside each word. The pairs catch what a word hints at but does not say. */
export function outlineFeatures(outline: string, { heading }: Start, words: readonly string[]): string[] {
  const pairs = Array.from(new Set(words), (word) => `${word} ~ ${outline}`);
  return [`${heading === undefined ? "opening" : "outline"} ${outline}`, ...pairs];
}

/** Which kind of event follows which. */
export function joinFeatures({ legs }: Walk): string[] {
  return legs
    .slice(1)
    .map(({ event, letters }, i) => `${legs[i].event.verb} then ${event.verb}${letters ? "" : " idle"}`);
}

/** All that speaks for or against one way to carry out a sentence, beyond its parse. */
export function featuresOf(walk: Walk, start: Start, words: readonly string[]): Features {
  const features: Record<string, number> = { [STRAIN]: walk.cost };
  const groups = [
    outlineFeatures(outlineOf(walk), start, words),
    joinFeatures(walk),
    ...walk.legs.map((leg) => leg.features),
  ];
  for (const names of groups) for (const name of names) features[name] = (features[name] ?? 0) + 1;
  return features;
}
