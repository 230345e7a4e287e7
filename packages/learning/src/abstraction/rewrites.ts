import { apply, conjunctsOf, constant, lambda, sameTerm, subterms, type Term, variable } from "@denotate/logic";
import { type AbstractExample, type ClusterOf, symbolOf, variantsOf } from "./form-parts.js";
import { fillSlots } from "./slots.js";

/** A word with its slot as a cluster, and the name that a form knows it by. */
interface Piece {
  readonly word: string;
  readonly name: string;
}

/** A set that a rewrite carries over whole, as in "a yellow circle" to "three yellow circles". */
interface Hole {
  readonly reach: number;
  /** Names that must be among its conjuncts, which tie it to the rewritten words. */
  readonly anchors: readonly string[];
}

/** Where a sentence has the words `from` and its form the conjuncts `removed`, they may be `to` and `added`. */
export interface Rewrite {
  readonly from: readonly Piece[];
  readonly to: readonly Piece[];
  readonly removed: readonly Term[];
  readonly added: readonly Term[];
  /** In the conjuncts, each is a free variable named by its position here. */
  readonly holes: readonly Hole[];
}

interface Difference {
  readonly removed: readonly Term[];
  readonly added: readonly Term[];
  /** The conjuncts beside them, which both forms have. */
  readonly shared: readonly Term[];
}

/** The most words that a rewrite takes out or puts in. */
const LONGEST = 7;
/** Marks the name of a slot within a rewrite's words, and of one outside them. */
const [INNER, OUTER] = ["@", "!"];

const has = (terms: readonly Term[], term: Term): boolean => terms.some((other) => sameTerm(other, term));
const namesIn = (terms: readonly Term[]): string[] =>
  terms.flatMap((term) => subterms(term).flatMap((part) => (part.kind === "constant" ? part.name : [])));

/** The smallest conjunction that holds all that tells two forms apart. */
function differenceOf(left: Term, right: Term): Difference {
  if (left.kind === "lambda" && right.kind === "lambda") return differenceOf(left.body, right.body);
  const [before, after] = [conjunctsOf(left), conjunctsOf(right)];
  const [removed, added] = [before.filter((one) => !has(after, one)), after.filter((one) => !has(before, one))];
  const [[a], [b]] = [removed, added];
  if (removed.length === 1 && added.length === 1 && a.kind === "application" && b.kind === "application") {
    const [at, ...others] = [...a.args.keys()].filter((i) => !b.args[i] || !sameTerm(a.args[i], b.args[i]));
    const isInside = sameTerm(a.head, b.head) && a.args.length === b.args.length && others.length === 0;
    if (isInside && a.args[at].kind === b.args[at].kind && a.args[at].height > 0)
      return differenceOf(a.args[at], b.args[at]);
  }
  return { removed, added, shared: before.filter((one) => has(after, one)) };
}

/** Names each slot by its place, so that two sentences agree on the slots of the words that they share. */
function renamed(
  { words, form }: AbstractExample,
  clusterOf: ClusterOf,
  [first, last]: readonly [number, number],
): { pieces: Piece[]; form: Term } {
  const pieces = words.map((word, at): Piece => {
    const cluster = clusterOf(word);
    if (cluster === undefined) return { word, name: word };
    const fromEnd = words.length - at;
    if (at < first) return { word: cluster, name: at === first - 1 ? `${INNER}before` : `${OUTER}${at}` };
    if (fromEnd <= last) return { word: cluster, name: fromEnd === last ? `${INNER}after` : `${OUTER}-${fromEnd}` };
    const earlier = words.slice(first, at).filter((other) => clusterOf(other) === cluster);
    return { word: cluster, name: `${INNER}${cluster}${earlier.length}` };
  });
  const names = words.flatMap((word, at) => (clusterOf(word) ? [[word, constant(pieces[at].name)] as const] : []));
  return { pieces, form: fillSlots(form, new Map(names)) };
}

function rewriteOf(from: Piece[], to: Piece[], { shared, ...difference }: Difference): Rewrite | undefined {
  const own = new Set([...from, ...to].map(({ name }) => name));
  const kept = from.map(({ name }) => name).filter((name) => to.some((piece) => piece.name === name));
  const isOwn = (name: string): boolean => own.has(name) || (name[0] !== INNER && name[0] !== OUTER);
  if (difference.removed.length + difference.added.length === 0) return { from, to, removed: [], added: [], holes: [] };

  // What the unchanged words stand for shows where the change goes, and so does what binds a variable that it needs.
  const reach = (terms: readonly Term[]): number => Math.max(0, ...terms.map((term) => term.reach));
  const needsMore = reach(difference.added) > reach(difference.removed);
  const anchors = shared.filter(
    (term) => namesIn([term]).every(isOwn) && (needsMore || namesIn([term]).some((name) => kept.includes(name))),
  );
  const sets = (terms: readonly Term[]): Term[] => terms.flatMap((term) => subterms(term));
  const [before, after] = [sets(difference.removed), sets(difference.added)];
  const carried: Term[] = [];
  const hollowed = (term: Term): Term => {
    if (term.kind === "application") return apply(term.head, term.args.map(hollowed));
    if (term.kind !== "lambda") return term;
    if (!has(before, term) || !has(after, term)) return lambda(hollowed(term.body));
    if (!has(carried, term)) carried.push(term);
    return variable(String(carried.findIndex((other) => sameTerm(other, term))));
  };
  const [removed, added] = [difference.removed, difference.added].map((terms) => [...terms.map(hollowed), ...anchors]);
  const holes = carried.map((set) => ({ reach: set.reach, anchors: kept.filter((name) => isAnchored(set, name)) }));
  const isTied = namesIn(removed).some((name) => own.has(name)) || holes.some((hole) => hole.anchors.length > 0);
  return isTied && namesIn([...removed, ...added]).every(isOwn) ? { from, to, removed, added, holes } : undefined;
}

function isAnchored(set: Term, name: string): boolean {
  return set.kind === "lambda" && conjunctsOf(set.body).some((part) => symbolOf(part) === name);
}

/** The rewrites that turn one example into another, with and without a word of context on each side. Forms are `expanded`. */
export function rewritesBetween(left: AbstractExample, right: AbstractExample, clusterOf: ClusterOf): Rewrite[] {
  const [a, b] = [left.words, right.words];
  const same = (x: string, y: string): boolean => x === y || (clusterOf(x) ?? x) === (clusterOf(y) ?? y);
  const shortest = Math.min(a.length, b.length);
  let [first, last] = [0, 0];
  while (first < shortest && a[first] === b[first]) first++;
  while (first + last < shortest && same(a[a.length - 1 - last], b[b.length - 1 - last])) last++;
  const sizes = [a.length - first - last, b.length - first - last];
  if (first + last < 3 || Math.max(...sizes) > LONGEST || Math.min(...sizes) > LONGEST / 2) return [];

  const [before, after] = [left, right].map((example) => renamed(example, clusterOf, [first, last]));
  const difference = differenceOf(before.form, after.form);
  const isWording = difference.removed.length + difference.added.length === 0;
  return [0, 1, 2, 3].flatMap((sides) => {
    const [start, end] = [first - (sides & 1), last - (sides >> 1)];
    // Nothing in the form says where mere wording fits, so its neighbours must.
    if (start < 0 || end < 0 || (isWording && sides < (Math.min(...sizes) === 0 ? 3 : 1))) return [];
    const [from, to] = [before, after].map(({ pieces }) => pieces.slice(start, pieces.length - end));
    return (from.length > 0 && rewriteOf(from, to, difference)) || [];
  });
}

/** Whether a term fits a pattern. It notes what fills each hole. */
function fits(pattern: Term, term: Term, fill: (hole: number, set: Term) => boolean): boolean {
  if (pattern.kind === "variable") return fill(Number(pattern.name), term);
  if (pattern.kind === "lambda") return term.kind === "lambda" && fits(pattern.body, term.body, fill);
  if (pattern.kind !== "application") return sameTerm(pattern, term);
  if (term.kind !== "application" || !sameTerm(pattern.head, term.head) || pattern.args.length !== term.args.length)
    return false;
  if (symbolOf(pattern) !== "and") return pattern.args.every((arg, i) => fits(arg, term.args[i], fill));
  return pattern.args.every((arg) => term.args.some((other) => fits(arg, other, fill)));
}

function withHolesFilled(term: Term, sets: readonly Term[]): Term {
  if (term.kind === "variable") return sets[Number(term.name)];
  if (term.kind === "lambda") return lambda(withHolesFilled(term.body, sets));
  if (term.kind !== "application") return term;
  return apply(
    term.head,
    term.args.map((arg) => withHolesFilled(arg, sets)),
  );
}

/** A sentence rewritten at the word `at`, where it has the rewrite's words, and what each slot has become. */
export function rewriteWords(
  { from, to }: Rewrite,
  old: readonly string[],
  at: number,
  clusterOf: ClusterOf,
): { words: string[]; slots: Map<string, string> } {
  const pieceOf = (word: string): Piece => ({ word: clusterOf(word) ?? word, name: word });
  const written = (name: string): string => old.slice(at)[from.findIndex((piece) => piece.name === name)] ?? name;
  const pieces = [
    ...old.slice(0, at).map(pieceOf),
    ...to.map(({ word, name }) => ({ word, name: written(name) })),
    ...old.slice(at + from.length).map(pieceOf),
  ];
  const [slots, counts] = [new Map<string, string>(), new Map<string, number>()];
  const words = pieces.map(({ word, name }) => {
    if (word === name) return word;
    counts.set(word, (counts.get(word) ?? 0) + 1);
    slots.set(name, `${word}${counts.get(word)}`);
    return slots.get(name) as string;
  });
  return { words, slots };
}

/**
 * The form that goes with `rewriteWords`. Undefined unless the example's form, which is `expanded`, has the rewrite's
 * conjuncts in just one place. The result is not normal, and is ill typed if it still has a slot that is gone.
 */
export function rewriteForm(
  rewrite: Rewrite,
  { words, form }: AbstractExample,
  at: number,
  clusterOf: ClusterOf,
): Term | undefined {
  const { from, removed, added, holes } = rewrite;
  const actual = new Map(from.map(({ name }, i) => [name, constant(words[at + i])]));
  const wanted = removed.map((term) => fillSlots(term, actual));
  const changed = variantsOf(form, (conjuncts) => {
    const sets: Term[] = [];
    const fill = (hole: number, set: Term): boolean => {
      sets[hole] = set;
      const { reach, anchors } = holes[hole];
      return set.reach === reach && anchors.every((name) => isAnchored(set, actual.get(name)?.name ?? name));
    };
    const found = wanted.map((pattern) => conjuncts.find((part) => fits(pattern, part, fill)));
    if (found.length === 0 || found.includes(undefined)) return [];
    const fresh = added.map((term) => withHolesFilled(fillSlots(term, actual), sets));
    const kept = conjuncts.filter((part) => !found.includes(part));
    // A thing said twice would be in the form once, and a later rewrite would take it out for both.
    return fresh.some((part) => has(kept, part)) ? [] : [[...kept, ...fresh]];
  });
  if (removed.length > 0 && changed.length !== 1) return undefined;
  const gone = words.filter(clusterOf).map((slot) => [slot, OUTER]);
  const names = [...gone, ...rewriteWords(rewrite, words, at, clusterOf).slots];
  return fillSlots(changed[0] ?? form, new Map(names.map(([old, name]) => [old, constant(name)])));
}
