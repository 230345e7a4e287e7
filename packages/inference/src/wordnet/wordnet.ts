import { Database, type Pointer, type Sense, type Synset, type Word } from "./database.js";

/**
 * What WordNet says of two words. Nothing here knows which sense was meant, so a link has a strength from 0 to 1:
 * how common the senses are that it needs. A dog is an animal at 1, and a person at nearly 0.
 */
export interface WordNet {
  has(word: Word): boolean;
  /** Synonyms, hypernyms, what a verb entails, and the adjective that another is a shade of. */
  implies(narrow: Word, broad: Word): number;
  /** Antonyms, and animals or plants of different kinds. */
  excludes(one: Word, other: Word): number;
  /** Whether common senses of both lie close under one hypernym, as with "cat" and "dog". */
  areSisters(one: Word, other: Word): boolean;
  /** The words of another part of speech that share its root: "swimmer" and "swim", "wooden" and "wood". */
  relativesOf(word: Word): Word[];
}

/** Below this weight, a sense is too rare to speak for its word. */
const COMMON = 0.2;
const LIVING_FILES = [5, 20];
const SISTER_STEPS = 2;

function leadsUp({ isSatellite }: Synset, { mark }: Pointer): boolean {
  return mark === "@" || mark === "@i" || mark === "*" || (mark === "&" && isSatellite);
}

/** `read` gives the bytes of a file in WordNet's `dict` folder. It is called once a file, on first need. */
export function createWordNet(read: (file: string) => Uint8Array): WordNet {
  const database = new Database(read);
  const ancestry = new Map<Synset, ReadonlyMap<Synset, number>>();

  /** The synset and all above it, with the steps to each. */
  function above(synset: Synset): ReadonlyMap<Synset, number> {
    const known = ancestry.get(synset);
    if (known !== undefined) return known;
    const found = new Map([[synset, 0]]);
    for (const [each, steps] of found) {
      for (const pointer of each.pointers.filter((one) => leadsUp(each, one))) {
        const parent = database.synsetAt(pointer);
        if (!found.has(parent)) found.set(parent, steps + 1);
      }
    }
    ancestry.set(synset, found);
    return found;
  }

  function strongest(one: Word, other: Word, strengthOf: (ours: Sense, theirs: Sense) => number): number {
    let best = 0;
    for (const ours of database.sensesOf(one)) {
      if (ours.weight <= best) break;
      for (const theirs of database.sensesOf(other)) best = Math.max(best, strengthOf(ours, theirs));
    }
    return best;
  }

  function pointed(synset: Synset, wanted: string): Synset[] {
    return synset.pointers.filter(({ mark }) => mark === wanted).map((pointer) => database.synsetAt(pointer));
  }

  function areOpposed(one: Synset, other: Synset): boolean {
    const headOf = (synset: Synset): Synset => (synset.isSatellite ? pointed(synset, "&")[0] : synset);
    if (pointed(headOf(one), "!").includes(headOf(other))) return true;
    if (!LIVING_FILES.includes(one.file) || one.file !== other.file) return false;
    // A member of a genus or a family is a natural kind, which "puppy" and "pet" are not.
    const kindOf = (synset: Synset): Synset | undefined =>
      [...above(synset).keys()].find((each) => pointed(each, "#m").length > 0);
    const [ours, theirs] = [kindOf(one), kindOf(other)];
    return ours !== undefined && theirs !== undefined && !above(one).has(theirs) && !above(other).has(ours);
  }

  /** WordNet does not put "boy" under "child", but it does call a boy a "male child". */
  function isNamedAfter({ file, words }: Synset, { synset, weight }: Sense): boolean {
    const isNamed = (name: string): boolean =>
      words.some((word) => word === `male_${name}` || word === `female_${name}`);
    return file === synset.file && weight === 1 && synset.words.some(isNamed);
  }

  function areClose(one: Synset, other: Synset): boolean {
    if (above(one).has(other) || above(other).has(one)) return false;
    const isNear = (steps: number = Number.POSITIVE_INFINITY): boolean => steps <= SISTER_STEPS;
    return [...above(one)].some(([parent, steps]) => isNear(steps) && isNear(above(other).get(parent)));
  }

  return {
    has: (word) => database.sensesOf(word).length > 0,
    // A narrow word points to the right sense of a broad one, as "guitar" does for "instrument", so that sense may be rare.
    implies: (narrow, broad) =>
      strongest(narrow, broad, (ours, theirs) => {
        const steps = above(ours.synset).get(theirs.synset) ?? (isNamedAfter(ours.synset, theirs) ? 1 : -1);
        return steps < 0 ? 0 : ours.weight * theirs.weight ** (steps === 0 ? 0.5 : 0.25);
      }),
    excludes: (one, other) =>
      strongest(one, other, (ours, theirs) =>
        areOpposed(ours.synset, theirs.synset) ? ours.weight * theirs.weight : 0,
      ),
    areSisters: (one, other) =>
      strongest(one, other, (ours, theirs) => {
        const weight = Math.min(ours.weight, theirs.weight);
        return weight >= COMMON && areClose(ours.synset, theirs.synset) ? weight : 0;
      }) > 0,
    relativesOf(word: Word): Word[] {
      const common = database.sensesOf(word).filter(({ weight }) => weight >= COMMON);
      return common.flatMap(({ synset: { words, pointers } }) =>
        pointers
          .filter(({ mark, from }) => (mark === "+" || mark === "\\") && words[from - 1]?.toLowerCase() === word.lemma)
          .map((pointer) => ({
            lemma: database.synsetAt(pointer).words[pointer.to - 1].toLowerCase(),
            pos: pointer.pos,
          })),
      );
    },
  };
}
