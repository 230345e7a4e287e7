import { apply, argumentsOf, call, constant, operator, printType, type Term, TermMap } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import type { Abstraction } from "../abstraction/abstraction.js";
import { type Expectations, partsOf } from "../abstraction/agreement.js";
import { type ClusterOf, expanded, slotsIn, symbolOf, variantsOf } from "../abstraction/form-parts.js";
import { fillSlots } from "../abstraction/slots.js";

const COMPARISONS = ["eq", "ge", "le", "gt", "lt"] as const;
/** A name is worth trying in a form if the sentence's words make it this likely. */
const PLAUSIBLE = 0.05;

/** Another sentence's form with its slots filled from `slots`, in order or else from the end. None if they run out. */
export function refilled(form: Term, slots: readonly string[], clusterOf: ClusterOf): Term[] {
  const used = [...new Set(slotsIn(form, clusterOf))].sort();
  const fillings = [false, true].flatMap((backward) => {
    const free = backward ? slots.toReversed() : [...slots];
    const values = new Map<string, Term>();
    for (const slot of backward ? used.toReversed() : used) {
      const at = free.findIndex((other) => clusterOf(other) === clusterOf(slot));
      if (at < 0) return [];
      values.set(slot, constant(free.splice(at, 1)[0]));
    }
    return fillSlots(form, values);
  });
  return fillings[0]?.hash === fillings[1]?.hash ? fillings.slice(0, 1) : fillings;
}

/** Small changes to forms for one sentence. The results are not normal, and some are ill typed. */
export class Editor {
  private readonly slots: readonly string[];
  /** The names that may be swapped in, by type. */
  private readonly names = new Map<string, Term[]>();
  private readonly grafts: { readonly term: Term; readonly parts: readonly string[] }[];

  /** `donors` are rewarded forms of related sentences, whose conjuncts may be grafted in. */
  constructor(
    words: readonly string[],
    donors: readonly Term[],
    private readonly expectations: Expectations,
    private readonly abstraction: Abstraction,
  ) {
    const { clusterOf, world } = abstraction;
    this.slots = words.filter(clusterOf);
    const likely = world.signature.declarations.filter(({ name }) => expectations.shareOf(name) >= PLAUSIBLE);
    for (const name of [...this.slots, ...likely.map((one) => one.name)]) {
      const type = this.typeOf(name);
      append(this.names, type, constant(name));
    }
    const conjuncts = new TermMap<Term>();
    for (const donor of donors) {
      variantsOf(expanded(donor), (parts, depth) => {
        for (const part of depth > 0 ? parts : []) if (part.kind === "application") conjuncts.set(part, part);
        return [];
      });
    }
    this.grafts = conjuncts
      .values()
      .map((term) => ({ term, parts: [...partsOf(term, clusterOf)].filter((part) => !part.startsWith(">")) }))
      .filter(({ parts }) => parts.every((part) => expectations.shareOf(part) >= PLAUSIBLE));
  }

  editsOf(given: Term): Term[] {
    const { clusterOf } = this.abstraction;
    const form = expanded(given);
    const [used, present] = [slotsIn(form, clusterOf), partsOf(form, clusterOf)];
    const spare = this.slots.filter((slot) => !used.includes(slot));
    const isWanted = (part: string): boolean =>
      spare.some((slot) => clusterOf(slot) === part) || (!present.has(part) && this.expectations.shareOf(part) > 0.5);
    const grafts = this.grafts.flatMap(({ term, parts }) => (parts.some(isWanted) ? term : []));
    const fitted = (slots: readonly string[], depth: number): Term[] =>
      grafts.flatMap((term) => (term.reach > 0 && term.reach <= depth ? refilled(term, slots, clusterOf) : []));

    return variantsOf(form, (conjuncts, depth) => [
      ...fitted(spare, depth).map((graft) => [...conjuncts, graft]),
      ...conjuncts.flatMap((part, i) => {
        const freed = slotsIn(part, clusterOf);
        const slots = this.slots.filter((slot) => spare.includes(slot) || freed.includes(slot));
        const others = [...this.changesTo(part), ...(part.reach > 0 ? fitted(slots, depth) : [])];
        return [conjuncts.toSpliced(i, 1), ...others.map((other) => conjuncts.with(i, other))];
      }),
    ]);
  }

  private typeOf(name: string): string {
    const type = this.abstraction.world.signature.get(name)?.type;
    return type === undefined ? "" : printType(type);
  }

  /** Another head of the same type, the arguments turned round, or a negation put on or taken off. */
  private changesTo(part: Term): Term[] {
    const name = symbolOf(part) ?? "";
    const [head, args] = part.kind === "application" ? [part.head, part.args] : [part, []];
    const isComparison = head.kind === "operator" && COMPARISONS.some((one) => one === name);
    const heads = isComparison
      ? [...COMPARISONS.map(operator), ...(this.names.get("<number,<number,t>>") ?? [])]
      : (this.names.get(head.kind === "literal" ? printType(head.type) : this.typeOf(name)) ?? []);
    const changed = heads.flatMap((other) => (symbolOf(other) === name ? [] : apply(other, args)));
    if (args.length === 2 && args.every(({ kind }) => kind === "bound")) changed.push(apply(head, args.toReversed()));
    if (args.length > 0 && this.expectations.shareOf("not") >= PLAUSIBLE) changed.push(call("not", part));
    return [...changed, ...(argumentsOf(part, "not") ?? [])];
  }
}
