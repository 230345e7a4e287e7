import { wordSet } from "@denotate/english/internal";
import {
  boxesOf,
  type Condition,
  conditionsIn,
  type Drs,
  mapCondition,
  type Predicate,
  type Referent,
} from "../drs/types.js";
import type { Slot } from "./draft.js";

// From a resolved draft to the DRS that users see, in which "be" and the states of adjectives leave no trace.

/** A former student is no student. */
const PRIVATIVE =
  wordSet(`former ex fake false alleged so_called supposed would_be future potential possible prospective
  imaginary counterfeit fictional fictitious mock pretend putative presumed suspected aspiring`);
/** Nouns that hold of one thing for each owner, so that a classifying adjective makes another office: a cultural capital. */
const OFFICES = wordSet("capital centre center heart home father mother leader head king queen president birthplace");
const CLASSIFYING = /(?:al|ic|ary)$/;
/** A group of people is people, and a slice of bread is bread. */
const PORTIONS =
  wordSet(`group crowd bunch pair couple team herd flock pack cluster set lot number handful piece slice bit chunk
  pile kind type sort dozen hundred thousand million`);
const GRADES: Readonly<Record<string, Predicate["degree"]>> = { more: "more", less: "more", as: "as", most: "most" };

/** The name that each referent of the drafts so far goes by, and how many of each letter are taken. */
export interface Naming {
  readonly names: ReadonlyMap<string, string>;
  readonly counts: Readonly<Record<string, number>>;
}

class Simplifier {
  /** Referents that turn out to be another. */
  readonly merged = new Map<string, string>();
  /** What takes a condition's place. */
  readonly changed = new Map<Condition, Condition[]>();
  private readonly predicates: readonly Slot[];
  private readonly about = new Map<string, Slot[]>();
  private readonly declared = new Map<string, { referent: Referent; box: Drs }>();

  constructor(boxes: readonly Drs[]) {
    const conditions = boxes.flatMap((box) => conditionsIn(box));
    this.predicates = conditions.filter((one) => one.kind === "predicate");
    for (const one of this.predicates) this.about.set(one.args[0], [...this.on(one.args[0]), one]);
    const all = [...boxes, ...conditions.flatMap(boxesOf)];
    for (const box of all) for (const referent of box.referents) this.declared.set(referent.name, { referent, box });
    for (const box of all) for (const condition of box.conditions) this.visit(condition, box);
  }

  private on(referent: string): readonly Slot[] {
    return this.about.get(referent) ?? [];
  }

  private drop(...conditions: readonly (Condition | undefined)[]): void {
    for (const condition of conditions) if (condition !== undefined) this.changed.set(condition, []);
  }

  private visit(condition: Condition, box: Drs): void {
    if (condition.kind === "equal")
      this.changed.set(condition, this.equate(condition.left, condition.right, condition, box));
    if (condition.kind !== "predicate" || this.changed.has(condition)) return;
    const { class: kind, lemma, args } = condition;
    if (kind === "verb" && lemma === "be") this.copula(condition, box);
    else if (kind === "adjective") this.adjective(condition);
    else if (kind === "adverb") this.changed.set(condition, this.adverb(condition));
    else if (kind === "tense" && lemma === "present") this.drop(condition);
    else if (kind === "role" && lemma === "owner")
      this.changed.set(condition, [{ ...condition, class: "preposition", lemma: "of" }]);
    else if (lemma === "of" && this.on(args[0]).some((one) => one.class === "noun" && PORTIONS.has(one.lemma))) {
      if (this.equate(args[0], args[1], condition, box).length === 0) this.drop(condition);
    }
  }

  /** An indefinite that is said to be something else needs no referent of its own. */
  private equate(left: string, right: string, { place }: Condition, box: Drs): Condition[] {
    const known = this.declared.get(right);
    const isSpare =
      known?.box === box &&
      /^(?:indefinite|bare)$/.test(known.referent.kind) &&
      !this.merged.has(right) &&
      !this.merged.has(left);
    if (isSpare && left !== right) this.merged.set(right, left);
    return isSpare ? [] : [{ kind: "equal", left, right, place }];
  }

  /** Makes a state one with its holder, so that what is said of the state is said of the holder. */
  private collapse(state: string, holder: string): void {
    this.merged.set(state, holder);
    this.drop(
      ...this.on(state).filter((one) => one.class === "tense" || (one.slot !== undefined && one.lemma !== "topic")),
    );
  }

  private copula(be: Predicate, box: Drs): void {
    const [subject, object] = [0, 1].map(
      (slot) => this.on(be.args[0]).find((one) => one.slot === slot && one.lemma !== "topic")?.args[1],
    );
    const holder = subject ?? object;
    if (holder === undefined) return;
    this.collapse(be.args[0], holder);
    this.changed.set(be, subject !== undefined && object !== undefined ? this.equate(subject, object, be, box) : []);
  }

  /** The comparison that a graded word makes, if it makes one. */
  private comparison(word: Predicate, holder: string, adverbs: readonly Predicate[]): Predicate | undefined {
    const grade = adverbs.find(({ lemma }) => Object.hasOwn(GRADES, lemma));
    const degree = word.degree ?? GRADES[grade?.lemma ?? ""];
    if (degree === undefined) return undefined;
    const isStandard = (one: Predicate): boolean =>
      one.class === "preposition" && one.lemma === (degree === "as" ? "as" : "than");
    // After a noun, "than" may have gone to the noun or to the verb.
    const standard = [...this.on(word.args[0]), ...this.predicates].find(
      (one) => isStandard(one) && !this.changed.has(one),
    );
    if (degree !== "most" && standard === undefined) return undefined;
    this.drop(grade);
    if (degree === "most" || standard === undefined) return { ...word, class: "comparison", degree, args: [holder] };
    const args = grade?.lemma === "less" ? [standard.args[1], holder] : [holder, standard.args[1]];
    // It goes where the standard was, which may be inside a quantifier.
    const compared: Predicate = { ...word, class: "comparison", degree, args };
    this.changed.set(standard, [compared]);
    return compared;
  }

  private adverb(adverb: Predicate): Predicate[] {
    const plain = [{ ...adverb, degree: undefined }];
    const said = this.on(adverb.args[0]);
    const doer = said.find(({ slot }) => slot === 0)?.args[1];
    if (doer === undefined || Object.hasOwn(GRADES, adverb.lemma) || said.some((one) => one.class === "adjective"))
      return plain;
    const compared = this.comparison(
      adverb,
      doer,
      said.filter((one) => one.class === "adverb"),
    );
    return compared === undefined ? plain : compared.degree === "most" ? [compared] : [];
  }

  private adjective(adjective: Predicate): void {
    const {
      lemma,
      head,
      args: [state],
    } = adjective;
    const said = this.on(state);
    const holder = said.find(({ slot }) => slot === 0)?.args[1];
    if (holder === undefined) return;
    this.collapse(state, holder);
    const adverbs = said.filter((one) => one.class === "adverb");
    for (const adverb of adverbs) this.changed.set(adverb, [{ ...adverb, lemma: `${adverb.lemma}_${lemma}` }]);
    for (const one of said) {
      if (one.lemma === "object" || one.lemma === "of")
        this.changed.set(one, [
          { ...one, class: "preposition", lemma: `${lemma}_${one.lemma === "of" ? "of" : "by"}` },
        ]);
    }
    const compared = this.comparison(adjective, holder, adverbs);
    const noun = this.on(holder).find((one) => one.class === "noun" && one.lemma === head);
    const isOffice = OFFICES.has(head ?? "") && CLASSIFYING.test(lemma);
    if (compared !== undefined) this.changed.set(adjective, compared.degree === "most" ? [compared] : []);
    else if (noun !== undefined && (PRIVATIVE.has(lemma) || isOffice)) {
      this.changed.set(noun, [{ ...noun, lemma: `${lemma}_${noun.lemma}` }]);
      this.drop(adjective);
    } else this.changed.set(adjective, [{ ...adjective, degree: undefined }]);
  }
}

const withoutBlanks = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key, value]) => value !== undefined && key !== "slot")) as Fields;

/** The plain form of the boxes of one sentence, with referents named on from those before. */
export function simplify(boxes: readonly Drs[], before: Naming): { boxes: Drs[]; naming: Naming } {
  const { merged, changed } = new Simplifier(boxes);
  const [names, counts] = [new Map(before.names), { ...before.counts }];
  const nameOf = (name: string): string =>
    merged.has(name) ? nameOf(merged.get(name) as string) : (names.get(name) ?? name);
  const kept = (box: Drs): Referent[] => box.referents.filter(({ name }) => !merged.has(name));
  for (const box of boxes.flatMap((top) => [top, ...conditionsIn(top).flatMap(boxesOf)])) {
    for (const { name, kind } of kept(box)) {
      const letter = kind === "event" ? "e" : kind === "proposition" ? "p" : "x";
      counts[letter] = (counts[letter] ?? 0) + 1;
      names.set(name, letter + counts[letter]);
    }
  }
  for (const name of merged.keys()) names.set(name, nameOf(name));
  const plain = (box: Drs): Drs => ({
    referents: kept(box).map((referent) => withoutBlanks({ ...referent, name: nameOf(referent.name) })),
    conditions: box.conditions
      .flatMap((condition) => changed.get(condition) ?? [condition])
      .map((condition) => withoutBlanks(mapCondition(condition, plain, nameOf))),
  });
  return { boxes: boxes.map(plain), naming: { names, counts } };
}
