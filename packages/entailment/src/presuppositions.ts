import { conditionsIn, type DiscourseReading, type Word } from "@denotate/discourse";
import { symbolsOf } from "@denotate/inference";
import { allOf, apply, argumentsOf, call, constant, operatorOf, subterms, type Term } from "@denotate/logic";
import { conjunctsOf, generalised, law, restrictorOf } from "./forms.js";
import type { Axiom } from "./verdict.js";
import type { Vocabulary } from "./vocabulary.js";

const UNIVERSAL = /\b(?:every\w*|all|each|both)\b/i;
const CONDITIONAL = /\b(?:if|when|whenever|unless)\b/i;

function isReferentIn({ symbols }: DiscourseReading): (name: string) => boolean {
  return (name) => symbols.get(name)?.kind === "referent";
}

/** "Every dog barks" is said of at least one dog, and "most dogs bark" of a majority. */
export function domainsOf(form: Term, text: string): Axiom[] {
  const isUniversal = UNIVERSAL.test(text) && !CONDITIONAL.test(text);
  const forms = conjunctsOf(form).flatMap((part) => {
    const [group] = argumentsOf(part, "or") ?? [];
    if (group !== undefined && symbolsOf(group).some((name) => /^most_\w+_q$/.test(name))) {
      return operatorOf(group) === "exists" && argumentsOf(part, "or")?.length === 2 && isMajority(part) ? group : [];
    }
    return (isUniversal && restrictorOf(part)) || [];
  });
  return forms.map((one) => ({ name: `"${text}" speaks of something`, form: one, source: "presupposition" }));
}

/**
 * Two majorities of one set overlap. For finding a contradiction between two claims about "most", the overlap is all that
 * matters, so it stands for both. With a third claim that would be wrong: three majorities need have nothing in common.
 */
export function majorities(premises: readonly Term[], hypothesis: Term): Axiom[] {
  const usesOf = (name: string, forms: readonly Term[]): number =>
    forms.flatMap((form) => subterms(form)).filter((part) => part.kind === "constant" && part.name === name).length;
  return symbolsOf(hypothesis)
    .filter((name) => /^most_\w+_q$/.test(name) && usesOf(name, premises) === 1 && usesOf(name, [hypothesis]) === 1)
    .map((name) => ({
      name: "two majorities overlap",
      form: law(`${name}(x) & ${name}(y) -> x = y`),
      source: "meaning",
    }));
}

/** The broad nouns that each sort of name falls under. */
function kindsOf(sort: string): string[] {
  if (/^(?:male|female|person)$/.test(sort)) return ["person"];
  return /^(?:city|country|state|island|continent|location|town|region|province)$/.test(sort)
    ? ["place", "location"]
    : [];
}

/** What the reader takes each name to name, so that "everyone" covers John. The exact sort is only its guess. */
export function sortsOfNames(readings: readonly DiscourseReading[], vocabulary: Vocabulary): Axiom[] {
  const bearers = new Map(vocabulary.ofKind("name").map(({ lemma, name }) => [lemma, name]));
  const axioms = new Map<string, Axiom>();
  for (const condition of readings.flatMap(({ drs }) => conditionsIn(drs))) {
    if (condition.kind !== "named" || condition.sort === undefined) continue;
    const bearer = bearers.get(condition.name.toLowerCase().replaceAll(" ", "_"));
    const kinds = kindsOf(condition.sort);
    const sexes = /male$/.test(condition.sort) ? [condition.sort] : [];
    for (const noun of [...kinds, ...sexes].filter((one) => vocabulary.has(`${one}_n`) || vocabulary.has(`${one}_a`))) {
      if (bearer === undefined) break;
      const name = `${condition.name} is a ${noun}`;
      const form = apply(constant(vocabulary.has(`${noun}_n`) ? `${noun}_n` : `${noun}_a`), [constant(bearer)]);
      axioms.set(name, { name, form, source: "presupposition", isGuess: !kinds.includes(noun) });
    }
  }
  return [...axioms.values()];
}

/** The reader writes "most" as "a majority, or all". */
function isMajority(disjunction: Term): boolean {
  const [, all] = argumentsOf(disjunction, "or") ?? [];
  return (
    conjunctsOf(all).some((part) => operatorOf(part) === "forall") &&
    !symbolsOf(all).some((name) => name.startsWith("most_"))
  );
}

/**
 * That the things exist which the hypothesis calls "the". "No dog runs" says nothing of a park, yet it entails "No dog
 * runs in the park". A hypothesis that denies nothing has to earn its definites.
 */
export function grantedBy(hypothesis: DiscourseReading): Axiom[] {
  const { presupposed, asserted, sentences } = hypothesis;
  const denies = subterms(asserted).some((part) => operatorOf(part) === "not" || operatorOf(part) === "forall");
  const isFactive = sentences.some(({ words }) => words.some(({ category }) => category.includes("/S[")));
  if (!denies || isFactive || conjunctsOf(presupposed).length === 0) return [];
  const form = generalised("exists", presupposed, isReferentIn(hypothesis));
  return [{ name: "what the hypothesis calls “the” exists", form, source: "presupposition" }];
}

/** Whether a sentence says what is going on now, as the caption of a picture does. */
export function isCaption(words: readonly Word[]): boolean {
  const hasSome = words.some(
    ({ lemma }) => /^(?:some|several|many|few|other|another)$/.test(lemma) && words[0].lemma === lemma,
  );
  return !hasSome && words.some(({ text }) => /^(?:is|are)$/i.test(text)) && words.some(({ pos }) => pos === "VBG");
}

/** In one scene "a man is not running" is about the only man there is: whatever fits the rest, the denial holds of it. */
export function inOneScene(form: Term, reading: DiscourseReading, text: string, isGuess: boolean): Axiom[] {
  const parts = conjunctsOf(form);
  const denials = parts.filter((part) => operatorOf(part) === "not");
  const rest = parts.filter((part) => !denials.includes(part));
  const isReferent = isReferentIn(reading);
  if (!denials.flatMap(symbolsOf).some(isReferent) || rest.length === 0) return [];
  const general = generalised("forall", call("implies", allOf(rest), allOf(denials)), isReferent);
  // "A man without a hat" may well be another man than the one with it.
  const isOfNoun = !/n['’]t\b|\b(?:not|never)\b/.test(text);
  return [{ name: `"${text}" is about the same scene`, form: general, source: "scene", isGuess: isGuess || isOfNoun }];
}
