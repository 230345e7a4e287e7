import { type Period, unitNamed } from "@denotate/english";
import { isoDay, tidy } from "@denotate/english/internal";
import {
  type Application,
  constant,
  dateLiteral,
  type Literal,
  mapLeaves,
  numberLiteral,
  operatorOf,
  printTerm,
  type Signature,
  sameTerm,
  subterms,
  type Term,
  timeLiteral,
} from "@denotate/logic";
import type { Piece } from "./pattern.js";
import { dateTestsIn, type PeriodUse, usesOfPeriod } from "./periods.js";

/** What one value of a question does in its form, so that another value can do the same. */
export type Slot =
  | { readonly kind: "period"; readonly uses: readonly PeriodUse[]; readonly period: Period }
  /** A day or a time that the form has as it is. */
  | { readonly kind: "instant"; readonly leaves: readonly Literal[] }
  /** `scale` is what the form's number is to the question's: 1000 for "2 kg" in a column of grams. */
  | { readonly kind: "number"; readonly leaves: readonly Literal[]; readonly scale: number; readonly role: string }
  /** More than one for a name that spans columns. Each has the columns that it is tested against. */
  | { readonly kind: "name"; readonly leaves: readonly Term[]; readonly columns: readonly (readonly string[])[] };

const BLANK = constant("_");
const SCALES = [0.001, 0.01, 100, 1000];

export function instantOf(period: Period | undefined): Literal | undefined {
  if (period?.kind === "clock") return timeLiteral(period.time);
  const { year, month, day } = period?.kind === "calendar" ? period : ({} as Record<string, undefined>);
  return year && month && day ? dateLiteral(isoDay(year, month, day)) : undefined;
}

/** A form, seen as the values that it has and the parts that they play. */
class Anatomy {
  readonly values: Term[];
  private readonly applications: Application[];

  constructor(
    form: Term,
    private readonly signature: Signature,
  ) {
    const parts = subterms(form);
    this.values = parts.filter((part) => this.isValue(part));
    this.applications = parts.filter((part) => part.kind === "application");
  }

  has(leaf: Term): boolean {
    return this.values.some((value) => sameTerm(value, leaf));
  }

  holders(leaf: Term): Application[] {
    return this.applications.filter(({ args }) => args.some((arg) => sameTerm(arg, leaf)));
  }

  /** What a value is compared with or given to, each once. `age(x) > 30` and `age(y) < 40` are one role. */
  roles(leaf: Term): Set<string> {
    const blank = (term: Term): string =>
      printTerm(mapLeaves(term, (part) => (part.kind === "bound" || this.isValue(part) ? BLANK : part)));
    const isComparison = (term: Term): boolean => /^(?:eq|lt|le|gt|ge)$/.test(operatorOf(term) ?? "");
    return new Set(this.holders(leaf).map((term) => (isComparison(term) ? term.args.map(blank).join() : blank(term))));
  }

  private isValue(term: Term): boolean {
    return (
      term.kind === "literal" || (term.kind === "constant" && this.signature.get(term.name)?.type.kind === "entity")
    );
  }
}

function nameSlot({ mentions }: Piece, anatomy: Anatomy): Slot | undefined {
  const used = mentions.filter(({ term }) => anatomy.has(term));
  const leaves = used
    .map(({ term }) => term)
    .filter((term, at, all) => all.findIndex((other) => sameTerm(other, term)) === at);
  const columns = leaves.map((leaf) => {
    const near = anatomy
      .holders(leaf)
      .flatMap((term) => (operatorOf(term) === "list" ? anatomy.holders(term) : term))
      .flatMap((term) => subterms(term));
    const isNear = (name: string): boolean => near.some((part) => part.kind === "constant" && part.name === name);
    return used.flatMap(({ term, property }) => (property && sameTerm(term, leaf) && isNear(property) ? property : []));
  });
  return leaves.length > 0 ? { kind: "name", leaves, columns } : undefined;
}

function numberSlot({ number, next = "" }: Piece, anatomy: Anatomy): Slot | undefined {
  if (number === undefined) return undefined;
  const hasUnit = number !== 0 && (unitNamed(next) !== undefined || /^(?:%|percent)$/.test(next));
  for (const scale of hasUnit ? [1, ...SCALES] : [1]) {
    const leaves = anatomy.values.filter(
      (leaf): leaf is Literal => leaf.kind === "literal" && leaf.value === tidy(number * scale),
    );
    const [role, ...others] = new Set(leaves.flatMap((leaf) => [...anatomy.roles(leaf)]));
    // A number that plays two parts may be meant by the words in only one of them.
    if (leaves.length > 0)
      return role !== undefined && others.length === 0 ? { kind: "number", leaves, scale, role } : undefined;
  }
  return undefined;
}

export function numberFor(leaf: Literal, value: number): Literal {
  return numberLiteral(tidy(value), leaf.type.kind === "number" ? leaf.type.unit : undefined);
}

/** For each piece of a question, its slot in the form. A piece has none if it is not safe to replace. */
export function slotsOf(pieces: readonly Piece[], form: Term, signature: Signature): (Slot | undefined)[] {
  const anatomy = new Anatomy(form, signature);
  const tests = dateTestsIn(form);
  const slots = pieces.map((piece): Slot | undefined => {
    for (const period of piece.periods) {
      const [uses, instant] = [usesOfPeriod(period, tests), instantOf(period)];
      if (uses.length > 0) return { kind: "period", uses, period };
      if (instant && anatomy.has(instant)) return { kind: "instant", leaves: [instant] };
    }
    return nameSlot(piece, anatomy) ?? numberSlot(piece, anatomy);
  });

  // A value that no word gives may have been worked out from one that a word does: 40 from "in their 30s".
  const dated = slots.flatMap((slot) => (slot?.kind === "period" ? slot.uses.map(([test]) => test) : []));
  const given = [
    ...slots.flatMap((slot) => (slot && "leaves" in slot ? slot.leaves : [])),
    ...dated.map(({ term }) => (term as Application).args[1]),
  ];
  const unsaid = anatomy.values.filter((value) => !given.some((leaf) => sameTerm(leaf, value)));
  const unsaidRoles = new Set(unsaid.flatMap((value) => [...anatomy.roles(value)]));
  return slots.map((slot) => {
    if (slot?.kind === "period") return tests.every((test) => dated.includes(test)) ? slot : undefined;
    return slot?.leaves.some((leaf) => [...anatomy.roles(leaf)].some((role) => unsaidRoles.has(role)))
      ? undefined
      : slot;
  });
}
