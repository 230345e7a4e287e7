/** Pairs that differ by one narrower or broader phrase, labelled by the monotonicity of the place where it stands. */

type Direction = "up" | "down" | "neither";
type Edit = readonly [narrow: string, broad: string];

export interface MonotonicityPair {
  readonly id: string;
  readonly premises: readonly string[];
  readonly hypothesis: string;
  readonly label: "entailment" | "neutral";
  /** The word that governs the edited phrase. */
  readonly section: string;
}

/** A noun's plural is marked where it differs: "poodle/s". */
const NOUNS: readonly Edit[] = [
  ["poodle/s", "dog/s"],
  ["dog/s", "animal/s"],
  ["sparrow/s", "bird/s"],
  ["surgeon/s", "doctor/s"],
  ["violinist/s", "musician/s"],
  ["young teacher/s", "teacher/s"],
  ["hungry cat/s", "cat/s"],
  ["tall student/s", "student/s"],
  ["farmer/s with a truck", "farmer/s"],
  ["student/s in the class", "student/s"],
  ["tourist/s from Spain", "tourist/s"],
  ["lawyer/s who played tennis", "lawyer/s"],
  ["girl/s that owned a horse", "girl/s"],
  ["boy/s", "boy/s or girl/s"],
];
const PREDICATES: readonly Edit[] = [
  ["ran quickly", "ran"],
  ["sang loudly", "sang"],
  ["danced in the park", "danced"],
  ["slept on a bed", "slept"],
  ["ate an apple", "ate a fruit"],
  ["bought roses", "bought flowers"],
  ["drank cold water", "drank water"],
  ["saw a red car", "saw a car"],
  ["sang and danced", "sang"],
  ["laughed", "laughed or cried"],
  ["waltzed", "danced"],
  ["played a guitar", "played an instrument"],
  ["walked", "moved"],
  ["arrived on Monday", "arrived"],
];
const THINGS: readonly Edit[] = [
  ["a red hat", "a hat"],
  ["a hammer", "a tool"],
  ["a rifle", "a weapon"],
  ["a valid ticket", "a ticket"],
  ["leather shoes", "shoes"],
  ["a poodle", "a dog"],
];

const DETERMINERS: readonly (readonly [word: string, isPlural: boolean, restrictor: Direction, scope: Direction])[] = [
  ["No", false, "down", "down"],
  ["No", true, "down", "down"],
  ["Every", false, "down", "up"],
  ["All", true, "down", "up"],
  ["Each", false, "down", "up"],
  ["Few", true, "down", "down"],
  ["Some", true, "up", "up"],
  ["A few", true, "up", "up"],
  ["Several", true, "up", "up"],
  ["At least three", true, "up", "up"],
  ["More than two", true, "up", "up"],
  ["At most five", true, "down", "down"],
  ["Fewer than four", true, "down", "down"],
  ["Most", true, "neither", "up"],
  ["Exactly two", true, "neither", "neither"],
  ["Not every", false, "up", "down"],
];

const FRAMES: readonly (readonly [section: string, frame: string, Direction, readonly Edit[]])[] = [
  ["without", "A man left without _.", "down", THINGS],
  ["without", "A woman without _ entered the room.", "down", THINGS],
  ["without", "Mary is walking without _.", "down", THINGS],
  ["without", "No man left without _.", "up", THINGS],
  ["without", "Every guest without _ was stopped.", "up", THINGS],
  ["without", "Nobody travels without _.", "up", THINGS],
  ["not", "John did not bring _.", "down", THINGS],
  ["not", "Mary has never owned _.", "down", THINGS],
  ["not", "Nobody found _.", "down", THINGS],
  ["if", "If John has _, Mary is happy.", "down", THINGS],
  ["Every", "Every man who has _ smiles.", "down", THINGS],
  ["No", "No man who did not have _ smiled.", "up", THINGS],
  ["Few", "Few people own _.", "down", THINGS],
  ["No", "The teacher saw no _.", "down", NOUNS],
  ["Every", "The teacher greeted every _.", "down", NOUNS],
  ["No", "There is no _.", "down", NOUNS],
];

function inflected(phrase: string, isPlural: boolean): string {
  return phrase.replaceAll("/s", isPlural ? "s" : "");
}

export function monotonicityPairs(): MonotonicityPair[] {
  const pairs: MonotonicityPair[] = [];
  const add = (section: string, frame: string, direction: Direction, edit: Edit, isPlural: boolean): void => {
    const [narrow, broad] = edit.map((phrase) => frame.replace("_", inflected(phrase, isPlural)));
    for (const [premise, hypothesis, valid] of [
      [narrow, broad, "up"],
      [broad, narrow, "down"],
    ]) {
      const label = direction === valid ? "entailment" : "neutral";
      pairs.push({ id: `${pairs.length + 1}`, premises: [premise], hypothesis, label, section });
    }
  };
  for (const [turn, [word, isPlural, restrictor, scope]] of DETERMINERS.entries()) {
    // The four words that matter most get every edit, and the rest every third.
    const isTaken = (_: Edit, i: number): boolean => /^(?:No|Every|Few)$/.test(word) || i % 3 === turn % 3;
    for (const [i, edit] of NOUNS.filter(isTaken).entries()) {
      add(word, `${word} _ ${PREDICATES[(i + turn) % PREDICATES.length][0]}.`, restrictor, edit, isPlural);
    }
    for (const [i, edit] of PREDICATES.filter(isTaken).entries()) {
      add(word, `${word} ${inflected(NOUNS[(i + turn) % 8][0], isPlural)} _.`, scope, edit, isPlural);
    }
  }
  for (const [section, frame, direction, edits] of FRAMES)
    for (const edit of edits) add(section, frame, direction, edit, false);
  return pairs;
}
