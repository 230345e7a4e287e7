import { stem } from "@denotate/english";
import { constant, numberLiteral, sameTerm, TermMap } from "@denotate/logic";
import { type Names, typeFeatures } from "./names.js";
import { type Leaf, liesWithin, type Reading, type Sighting } from "./reading.js";

/** Of a world with more, the model sees those that the question's words suggest first. */
export const MAX_FUNCTIONS = 128;
export const MAX_VALUES = 48;

/** A constant or literal that the decoder may point at. */
export interface Offer {
  readonly term: Leaf;
  /** Where the question has it, surest first. */
  readonly sightings: readonly Sighting[];
  /** Whether it is on offer whatever the question says, and so must be known by its name. */
  readonly standing: boolean;
  /** Where the question has one of its values. */
  readonly values: readonly Sighting[];
}

/** What training showed that questions leave unsaid. */
export interface Habits {
  /** Individuals and literals that forms use with no mention: "the country", or 0 for "none". */
  readonly unspoken: readonly Leaf[];
  /** The units that number literals have; "" for none. */
  readonly units: readonly string[];
}

const SURENESS: readonly Sighting["match"][] = ["whole", "written", "part", "typo", "word"];

function bySureness(left: Sighting, right: Sighting): number {
  return SURENESS.indexOf(left.match) - SURENESS.indexOf(right.match) || right.to - right.from - (left.to - left.from);
}

export function isValue({ term }: { readonly term: Leaf }, names: Names): boolean {
  return term.kind === "literal" || names.isIndividual(term.name);
}

/** A constant that the signature knows but does not list, such as `Color2`. It is on offer only where it is mentioned. */
export function isSlot(offer: Offer, names: Names): boolean {
  return !offer.standing && !isValue(offer, names);
}

function allSightings(
  { tokens, sightings, days }: Reading,
  names: Names,
  standing: readonly Leaf[],
  habits: Habits,
): Sighting[] {
  const found = sightings.flatMap((sighting): Sighting[] => {
    const { term, match } = sighting;
    if (term.kind === "constant") return names.signature.get(term.name) === undefined ? [] : [sighting];
    if (match !== "written" || typeof term.value !== "number") return [sighting];
    const measures = habits.units.map((unit) => numberLiteral(term.value as number, unit || undefined));
    const useful = measures.filter((measure) => names.hasUseFor(measure));
    return useful.length === 0 ? [sighting] : useful.map((measure) => ({ ...sighting, term: measure }));
  });
  const stems = tokens.map(({ word }) => stem(word));
  for (const term of standing) {
    if (term.kind === "constant") {
      const { phrases } = names.get(term.name);
      stems.forEach((root, from) => {
        if (phrases.some((phrase) => phrase.includes(root))) found.push({ from, to: from + 1, term, match: "word" });
      });
    } else if (term.type.kind === "date") {
      for (const { from, to, suffix } of days)
        if (String(term.value).endsWith(suffix)) found.push({ from, to, term, match: "part" });
    }
  }
  return found.sort(bySureness);
}

/** The world's functions, the values that the question mentions, and those that go unspoken. */
export function offersFor(reading: Reading, names: Names, habits: Habits): Offer[] {
  const functions = names.functions.map(constant);
  const unspoken = habits.unspoken.filter((term) =>
    term.kind === "literal" ? names.hasUseFor(term) : names.isIndividual(term.name),
  );
  const sightings = allSightings(reading, names, [...functions, ...unspoken], habits);

  const offers = new TermMap<Offer & { sightings: Sighting[]; values: Sighting[] }>();
  for (const term of [...functions, ...unspoken]) offers.set(term, { term, sightings: [], values: [], standing: true });
  let values = 0;
  for (const sighting of sightings) {
    const { term, owner } = sighting;
    if (offers.get(term) === undefined && values++ < MAX_VALUES)
      offers.set(term, { term, sightings: [], values: [], standing: false });
    offers.get(term)?.sightings.push(sighting);
    if (owner !== undefined) offers.get(constant(owner))?.values.push(sighting);
  }
  const all = offers.values();
  if (functions.length <= MAX_FUNCTIONS) return all;
  const evidence = ({ sightings, values }: Offer): number => sightings.length + values.length;
  const likeliest = all.slice(0, functions.length).sort((left, right) => evidence(right) - evidence(left));
  return [...likeliest.slice(0, MAX_FUNCTIONS), ...all.slice(functions.length)];
}

/** Whether a longer name covers it, as "Kansas City" covers "Kansas". */
export function isOvershadowed(sighting: Sighting, { sightings }: Reading): boolean {
  return sightings.some(
    (other) =>
      (other.match === "whole" || other.match === "written") &&
      liesWithin(sighting, other) &&
      !liesWithin(other, sighting) &&
      !sameTerm(other.term, sighting.term),
  );
}

export function typeFeaturesOf({ term }: Offer, names: Names): readonly string[] {
  return term.kind === "literal" ? typeFeatures(term.type) : names.get(term.name).typeFeatures;
}
