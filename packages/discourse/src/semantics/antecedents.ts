import type { Mention } from "./draft.js";

/** A referent that an anaphor can reach. */
export interface Candidate extends Mention {
  readonly isSubject?: boolean;
  readonly owner?: string;
}

/** What an anaphor's own sentence says of it. */
export interface Anaphor extends Mention {
  /** The other arguments of its verb. */
  readonly neighbours: ReadonlySet<string>;
  readonly owner?: string;
}

/** A pronoun looks back this many sentences. */
const REACH = 4;

function namesMatch(first: string, second: string): boolean {
  const [short, long] = [first, second]
    .map((name) => name.toLowerCase().split(" "))
    .sort((a, b) => a.length - b.length);
  return short.length === long.length
    ? short.join() === long.join()
    : short.length === 1 && (short[0] === long[0] || short[0] === long.at(-1));
}

function fits(anaphor: Anaphor, candidate: Candidate): boolean {
  const { name, pronoun, noun, agrees, neighbours, place } = anaphor;
  if (name !== undefined) {
    // Only people are known by a part of their name: "York" is not New York.
    const isPerson = ({ agrees: own }: Mention): boolean => own.includes("male") || own.includes("female");
    const longer = name.length > (candidate.name?.length ?? 0) ? anaphor : candidate;
    return (
      candidate.name !== undefined &&
      (isPerson(longer) && !longer.agrees.includes("thing")
        ? namesMatch(name, candidate.name)
        : name.toLowerCase() === candidate.name.toLowerCase())
    );
  }
  if (pronoun === undefined) {
    const isSameKind =
      noun !== undefined && noun === candidate.noun && (agrees[0] === "plural") === (candidate.agrees[0] === "plural");
    const isSameOwner = anaphor.owner === undefined || anaphor.owner === candidate.owner;
    return (
      isSameKind &&
      isSameOwner &&
      !neighbours.has(candidate.referent) &&
      [...anaphor.lemmas].every((lemma) => candidate.lemmas.has(lemma))
    );
  }
  if (pronoun === "reflexive" && neighbours.has(candidate.referent)) return true;
  if (place.sentence - candidate.place.sentence > REACH || !candidate.agrees.includes(agrees[0])) return false;
  return pronoun !== "personal" || !neighbours.has(candidate.referent);
}

/** Recent beats old, a subject beats the rest, and a referent that takes only this pronoun beats one that takes several. */
function salience(anaphor: Anaphor, candidate: Candidate): number {
  const { place, agrees, isSubject, referent } = candidate;
  const isOwnSubject = anaphor.pronoun === "reflexive" && anaphor.neighbours.has(referent);
  const isUsual = agrees[0] === anaphor.agrees[0] || (agrees[0] === "male" && anaphor.agrees[0] === "female");
  return (
    2 * place.sentence +
    place.word / 100 +
    Number(isSubject ?? false) +
    1.5 * Number(isUsual) +
    0.25 * Number(agrees.length === 1) +
    10 * Number(isOwnSubject)
  );
}

function precedes({ place }: Mention, later: Mention): boolean {
  return place.sentence < later.place.sentence || place.word <= later.place.word;
}

/** The likeliest antecedent among the accessible referents, if any fits. */
export function antecedentOf(anaphor: Anaphor, accessible: readonly Candidate[]): Candidate | undefined {
  const fitting = accessible.filter(
    (one) =>
      one.referent !== anaphor.referent && (anaphor.name !== undefined || precedes(one, anaphor)) && fits(anaphor, one),
  );
  return fitting.reduce<Candidate | undefined>(
    (best, one) => (best && salience(anaphor, best) >= salience(anaphor, one) ? best : one),
    undefined,
  );
}

/** The members of the latest "A and B", for a "they" that has no plural to go back to. */
export function conjoined(anaphor: Anaphor, accessible: readonly Candidate[]): Candidate[] {
  const joined = accessible.filter(
    (one) =>
      one.conjunction !== undefined && precedes(one, anaphor) && anaphor.place.sentence - one.place.sentence <= REACH,
  );
  const latest = Math.max(...joined.map(({ place }) => place.sentence));
  const members = joined.filter(({ place }) => place.sentence === latest);
  return members.length > 1 ? members : [];
}
