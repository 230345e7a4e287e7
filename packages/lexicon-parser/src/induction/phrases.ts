import { typeFaultOf } from "@denotate/core/internal";
import {
  apply,
  BoundedCache,
  bound,
  call,
  constant,
  lambda,
  type Signature,
  type Term,
  TermMap,
} from "@denotate/logic";
import { Unifier } from "@denotate/logic/internal";
import { createEvaluator, type Evaluator, type Model } from "@denotate/worlds";
import type { Step } from "../ccg/states.js";
import { NO_KIND, ONLY_A_NAME, TWO_KINDS, UNATTESTED } from "./features.js";
import { frameOf, type Slot, Slots } from "./slots.js";
import { symbolsOf } from "./symbols.js";
import type { Weights } from "./weights.js";

/** What is known of one meaning, each part worked out when first needed. */
export interface Phrase {
  readonly term: Term;
  /** Sorted. */
  readonly symbols: readonly string[];
  /** Its predicate-argument features, sorted; or null if two of its slots clash in type. */
  features: readonly number[] | null | undefined;
  denoted: readonly Slot[];
  /** How many of its things have no kind. */
  vague: number;
  /** Its features as a whole form; or null if it is ill typed. */
  asForm: readonly number[] | null | undefined;
}

interface Join {
  readonly step: Step;
  readonly left: Term;
  readonly right: Term | undefined;
  readonly result: Term | undefined;
}

const JOIN_SLOTS = 1 << 17;
const MAX_PHRASES = 150_000;
const MAX_SLOTS = 1 << 24;
const NO_FEATURES: readonly number[] = [];
const NO_SLOTS: readonly Slot[] = [];

function clash({ type: first }: Slot, { type: second }: Slot): boolean {
  return first !== undefined && second !== undefined && !new Unifier().fit(first, second);
}

/** Remembers how meanings combine and what their features are, since most of them recur from sentence to sentence. */
export class Phrases {
  private readonly known = new BoundedCache<Term, Phrase>(MAX_PHRASES, TermMap);
  /** A later join takes the place of an earlier one with the same hash. */
  private readonly joins: (Join | undefined)[] = new Array(JOIN_SLOTS).fill(undefined);
  private readonly slots: Slots;
  private readonly pairs = new Map<number, readonly number[] | null>();
  private readonly triples = new Map<string, Map<number, readonly number[]>>();
  private readonly evaluator: Evaluator | undefined;

  /** With a model, features also say which combinations the data never has. */
  constructor(
    private readonly weights: Weights,
    private readonly signature: Signature,
    model: Model | undefined,
    private readonly isFeatured = true,
  ) {
    this.slots = new Slots(signature);
    this.evaluator = model && createEvaluator(model);
  }

  of(term: Term): Phrase {
    let phrase = this.known.get(term);
    if (phrase === undefined) {
      const unread = this.isFeatured ? undefined : NO_FEATURES;
      phrase = { term, symbols: symbolsOf(term).sort(), features: unread, denoted: NO_SLOTS, vague: 0, asForm: unread };
      this.known.set(term, phrase);
    }
    return phrase;
  }

  /** A join that only repeats a conjunct is ruled out, or any word could be given the meaning of its neighbour. */
  join(step: Step, left: Term, right: Term | undefined): Term | undefined {
    const at = (Math.imul(left.hash, 31) + (right?.hash ?? 0) + Math.imul(step.id, 0x9e3779b1)) & (JOIN_SLOTS - 1);
    const held = this.joins[at];
    if (held !== undefined && held.step === step && held.left === left && held.right === right) return held.result;
    const { term, symbols } = this.of(step.meaning(left, right ?? left));
    const given = this.of(left).symbols.length + (right === undefined ? 0 : this.of(right).symbols.length);
    const result = symbols.length < given ? undefined : term;
    this.joins[at] = { step, left, right, result };
    return result;
  }

  featuresOf(phrase: Phrase): readonly number[] | null {
    if (phrase.features === undefined) phrase.features = this.readFeatures(phrase);
    return phrase.features;
  }

  /** The features of a whole form, or null if it is ill typed. */
  formFeatures(form: Term): readonly number[] | null {
    const phrase = this.of(form);
    if (phrase.asForm === undefined) {
      const features = this.featuresOf(phrase);
      const answer = this.slots.named("answer");
      phrase.asForm =
        features === null || typeFaultOf(form, this.signature) !== undefined
          ? null
          : features.concat(
              phrase.denoted.flatMap((slot) => this.pair(answer, slot) ?? []),
              new Array(phrase.vague).fill(this.weights.named(NO_KIND)),
              form.kind === "constant" && phrase.denoted[0]?.isName ? [this.weights.named(ONLY_A_NAME)] : [],
            );
    }
    return phrase.asForm;
  }

  private readFeatures(phrase: Phrase): number[] | null {
    const { things, relations, denoted } = frameOf(phrase.term, this.slots);
    phrase.denoted = denoted;
    const features: number[] = [];
    for (const slots of things) {
      if (slots.some(({ type }) => type?.kind === "entity") && !slots.some(({ kind, isValue }) => kind || isValue))
        phrase.vague++;
      for (let i = 1; i < slots.length; i++) {
        for (let j = 0; j < i; j++) {
          const found = this.pair(slots[i], slots[j]);
          if (found === null) return null;
          for (const id of found) features.push(id);
        }
      }
    }
    for (const [name, firsts, seconds] of relations) {
      for (const first of firsts) {
        if (first.kind === undefined) continue;
        for (const second of seconds)
          if (second.kind !== undefined) for (const id of this.triple(name, first, second)) features.push(id);
      }
    }
    return features.sort((a, b) => a - b);
  }

  /** The features of one thing in two slots. */
  private pair(first: Slot, second: Slot): readonly number[] | null {
    const key = Math.min(first.id, second.id) * MAX_SLOTS + Math.max(first.id, second.id);
    let features = this.pairs.get(key);
    if (features === undefined) {
      const tests = first.test && second.test && [apply(first.test, [bound(0)]), apply(second.test, [bound(0)])];
      const name = [first.name, second.name].sort().join(" & ");
      features = clash(first, second)
        ? null
        : this.featuresFor(name, tests && call("and", ...tests), first.kind && second.kind ? TWO_KINDS : UNATTESTED);
      this.pairs.set(key, features);
    }
    return features;
  }

  /** The features of a relation between two kinds of thing. */
  private triple(relation: string, first: Slot, second: Slot): readonly number[] {
    const known = this.triples.get(relation) ?? new Map<number, readonly number[]>();
    const key = first.id * MAX_SLOTS + second.id;
    let features = known.get(key);
    if (features === undefined) {
      const [x, y] = [bound(1), bound(0)];
      const tests = first.test &&
        second.test && [apply(first.test, [x]), apply(second.test, [y]), apply(constant(relation), [x, y])];
      const name = `${relation}(${first.kind},${second.kind})`;
      features = this.featuresFor(name, tests && call("exists", lambda(call("and", ...tests))), UNATTESTED);
      this.triples.set(relation, known.set(key, features));
    }
    return features;
  }

  /** `test` is a formula in one loose variable, which says that a thing has the feature. */
  private featuresFor(name: string, test: Term | undefined, ifNever: string): number[] {
    const outcome = test && this.evaluator?.evaluate(lambda(test));
    const isUnattested = outcome?.ok === true && outcome.denotation.size === 0;
    return [name, ...(isUnattested ? [ifNever] : [])].map((each) => this.weights.named(each));
  }
}
