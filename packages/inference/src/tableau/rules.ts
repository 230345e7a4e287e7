import type { FirstOrder, Individual, Sign } from "../formula.js";
import { type Literal, type Normal, normalForm } from "./normal-form.js";

/** A relation over a rule's variables. A function is the relation between its arguments and its value. */
export interface Atom {
  readonly relation: number;
  readonly slots: readonly number[];
}

/** One way for a rule to be met: some things exist of which all the atoms hold. */
export interface Case {
  readonly fresh: readonly number[];
  readonly atoms: readonly Atom[];
}

/** A geometric rule: wherever the body holds, one of the cases does. A rule with no case denies its body. */
export interface Rule {
  /** The position of the formula that it came from, or -1 for a law of logic. */
  readonly source: number;
  readonly body: readonly Atom[];
  readonly cases: readonly Case[];
  readonly slotCount: number;
}

export interface Theory {
  readonly signs: readonly Sign[];
  readonly rules: readonly Rule[];
  /** Relations are numbered as the signs are, then comes equality, and then the names of subformulas. */
  readonly equality: number;
  readonly relationCount: number;
}

interface OpenCase {
  readonly fresh: number[];
  readonly atoms: Atom[];
}

/** A rule being put together. */
class Draft {
  readonly body: Atom[] = [];
  readonly cases: OpenCase[] = [];
  private readonly slots = new Map<number | Sign, number>();
  private slotCount = 0;

  constructor(private readonly equality: number) {}

  /** The slot for an individual. Functions become atoms: in the case if one is given, and else in the body. */
  slotOf(one: Individual, within?: OpenCase): number {
    if (typeof one !== "number" && one.args.length > 0) {
      const slots = [...one.args.map((arg) => this.slotOf(arg, within)), this.slotCount++];
      (within?.atoms ?? this.body).push({ relation: one.sign.id, slots });
      within?.fresh.push(slots[one.args.length]);
      return slots[one.args.length];
    }
    const key = typeof one === "number" ? one : one.sign;
    if (!this.slots.has(key)) {
      if (typeof key !== "number") this.body.push({ relation: key.id, slots: [this.slotCount] });
      this.slots.set(key, this.slotCount++);
    }
    return this.slots.get(key) as number;
  }

  add(relation: number, args: readonly Individual[], within?: OpenCase): void {
    const slots = args.map((arg) => this.slotOf(arg, within));
    (within?.atoms ?? this.body).push({ relation, slots });
  }

  addLiteral({ sign, args }: Literal, within?: OpenCase): void {
    this.add(sign?.id ?? this.equality, args, within);
  }

  finish(source: number): Rule {
    const { body, cases, slotCount, equality } = this;
    const settled = new Set([...body.flatMap(({ slots }) => slots), ...cases.flatMap(({ fresh }) => fresh)]);
    // A variable that the body does not bind ranges over everything, and everything equals itself.
    for (let slot = 0; slot < slotCount; slot++) {
      if (!settled.has(slot)) body.push({ relation: equality, slots: [slot, slot] });
    }
    return { source, body, cases: cases.sort((one, other) => one.fresh.length - other.fresh.length), slotCount };
  }
}

class Compiler {
  readonly rules: Rule[] = [];
  relationCount: number;
  source = -1;
  private readonly names = { implies: new Map<Normal, number>(), fails: new Map<Normal, number>() };

  constructor(private readonly equality: number) {
    this.relationCount = equality + 1;
  }

  /** Adds rules that say the formula, once `start` has put a condition or an escape into each. */
  assert(formula: Normal, start: (draft: Draft) => void = () => {}): void {
    if (formula.kind === "forall") this.assert(formula.body, start);
    else if (formula.kind === "and") for (const part of formula.parts) this.assert(part, start);
    else {
      const draft = new Draft(this.equality);
      start(draft);
      this.addDisjunct(formula, draft);
      this.rules.push(draft.finish(this.source));
    }
  }

  private addDisjunct(formula: Normal, draft: Draft): void {
    if (formula.kind === "forall") this.addDisjunct(formula.body, draft);
    else if (formula.kind === "or") for (const part of formula.parts) this.addDisjunct(part, draft);
    else if (formula.kind === "literal" && !formula.positive) draft.addLiteral(formula);
    else if (formula.denies) draft.add(this.nameOf(formula, "fails"), formula.free);
    else {
      const within: OpenCase = { fresh: [], atoms: [] };
      this.addConjunct(formula, draft, within);
      draft.cases.push(within);
    }
  }

  private addConjunct(formula: Normal, draft: Draft, within: OpenCase): void {
    if (formula.kind === "exists") {
      within.fresh.push(draft.slotOf(formula.variable));
      this.addConjunct(formula.body, draft, within);
    } else if (formula.kind === "and") for (const part of formula.parts) this.addConjunct(part, draft, within);
    else if (formula.kind === "literal" && formula.positive) draft.addLiteral(formula, within);
    else draft.add(this.nameOf(formula, "implies"), formula.free, within);
  }

  /** A new relation that implies the formula, or that holds wherever the formula fails. */
  private nameOf(formula: Normal, sense: "implies" | "fails"): number {
    const known = this.names[sense].get(formula);
    if (known !== undefined) return known;
    const relation = this.relationCount++;
    this.names[sense].set(formula, relation);
    this.assert(formula, (draft) => {
      if (sense === "fails") draft.cases.push({ fresh: [], atoms: [] });
      draft.add(relation, formula.free, draft.cases[0]);
    });
    return relation;
  }
}

/** A function has one value, and only one, for all arguments. */
function lawsOf({ id: relation, arity }: Sign, equality: number): Rule[] {
  const args = Array.from({ length: arity }, (_, slot) => slot);
  const valued = (slot: number): Atom => ({ relation, slots: [...args, slot] });
  const law = (body: Atom[], only: Case): Rule => ({ source: -1, body, cases: [only], slotCount: arity + 2 });
  const anything = args.map((slot) => ({ relation: equality, slots: [slot, slot] }));
  return [
    law([valued(arity), valued(arity + 1)], { fresh: [], atoms: [{ relation: equality, slots: [arity, arity + 1] }] }),
    law(anything, { fresh: [arity], atoms: [valued(arity)] }),
  ];
}

/** The formulas as rules that have a model just when they do. Nothing is Skolemised, so models stay small. */
export function compile({ signs, formulas }: FirstOrder): Theory {
  const equality = signs.length;
  const compiler = new Compiler(equality);
  formulas.forEach((formula, position) => {
    compiler.source = position;
    compiler.assert(normalForm(formula));
  });
  const laws = signs.flatMap((sign) => (sign.kind === "function" && sign.arity > 0 ? lawsOf(sign, equality) : []));
  const somethingExists: Rule = {
    source: -1,
    body: [],
    cases: [{ fresh: [0], atoms: [{ relation: equality, slots: [0, 0] }] }],
    slotCount: 1,
  };
  return {
    signs,
    rules: [...compiler.rules, ...laws, somethingExists],
    equality,
    relationCount: compiler.relationCount,
  };
}
