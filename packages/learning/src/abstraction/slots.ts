import {
  apply,
  constant,
  lambda,
  mapLeaves,
  normalize,
  type Signature,
  sameTerm,
  type Term,
  TermMap,
} from "@denotate/logic";
import type { AbstractSentence, AbstractWord } from "./abstraction.js";
import { COMPARISON_PHRASES } from "./mentions.js";

/** What fills each slot, by the slot's name. */
export type SlotValues = ReadonlyMap<string, Term>;

/** The values that a sentence's own words give its slots. */
export function slotValues({ words }: AbstractSentence): Map<string, Term> {
  return new Map(words.flatMap(({ word, term, cluster }) => (cluster && term ? [[word, term]] : [])));
}

/** A form with some constants replaced, all at once. It is not put in normal form. */
export function fillSlots(form: Term, values: SlotValues): Term {
  return mapLeaves(form, (leaf) => (leaf.kind === "constant" && values.get(leaf.name)) || leaf);
}

/** An abstract form with its slots filled, in normal form. */
export function instantiateForm(form: Term, values: SlotValues): Term {
  return normalize(fillSlots(form, values));
}

/** A sentence's form with a slot for each value that the sentence gives. A value said twice takes its slots in turn. */
export function abstractForm(form: Term, { words }: AbstractSentence): Term {
  const uses = new TermMap<number>();
  const slotFor = (leaf: Term): Term => {
    const slots = words.filter(({ cluster, term }) => cluster && term && sameTerm(term, leaf));
    const turn = uses.get(leaf) ?? 0;
    uses.set(leaf, turn + 1);
    return slots.length === 0 ? leaf : constant(slots[turn % slots.length].word);
  };
  const visit = (term: Term): Term => {
    if (term.kind === "lambda") return lambda(visit(term.body));
    if (term.kind !== "application") return slotFor(term);
    const { head, args } = term;
    // "Exactly" stands for the `=` before a number, and for no other.
    const isNamed = head.kind !== "operator" || (args[1]?.kind === "literal" && args[1].type.kind === "number");
    return apply(isNamed ? slotFor(head) : head, args.map(visit));
  };
  return normalize(visit(normalize(form)));
}

function phraseFor(term: Term, signature: Signature): string | undefined {
  if (term.kind === "literal") return String(term.value);
  if (term.kind === "operator") return COMPARISON_PHRASES[term.name]?.[0];
  return term.kind === "constant" ? (signature.get(term.name)?.phrases[0] ?? term.name) : undefined;
}

/** The sentence with other values in some of its slots. Its other words are left as they were. */
export function instantiateSentence(
  { sentence, words }: AbstractSentence,
  values: SlotValues,
  signature: Signature,
): string {
  return words.reduceRight((text: string, { word, cluster, start, end }: AbstractWord) => {
    const value = cluster === undefined ? undefined : values.get(word);
    const phrase = value && phraseFor(value, signature);
    return phrase === undefined ? text : text.slice(0, start) + phrase + text.slice(end);
  }, sentence);
}
