import type { Limits, Source } from "@denotate/core";
import { typeFaultOf } from "@denotate/core/internal";
import {
  abstract,
  apply,
  call,
  constant,
  normalize,
  sameTerm,
  subterms,
  type Term,
  TermMap,
  uncurry,
  variable,
} from "@denotate/logic";
import { replace } from "../conversation/shape.js";
import { questionKey } from "./file.js";
import type { Piece } from "./pattern.js";
import { shapeOfPeriod, testWith } from "./periods.js";
import { instantOf, numberFor, type Slot } from "./slots.js";

/** A form with its question's values lifted out. */
export interface Template {
  readonly form: Term;
  readonly pieces: readonly Piece[];
  readonly slots: readonly (Slot | undefined)[];
}

export interface Carried {
  readonly form: Term;
  /** How many of the values are new. */
  readonly changes: number;
  /** A value is in another column than the one that was taught. */
  readonly isGuess: boolean;
}

type Swaps = (readonly [old: Term, fresh: Term | undefined])[];

function isSameValue(one: Piece, other: Piece): boolean {
  const meaningOf = ({ mentions, number, periods }: Piece): string =>
    JSON.stringify([mentions.map(({ term }) => term.hash), number, periods]);
  return (
    meaningOf(one) === meaningOf(other) ||
    (one.periods.length === 0 && questionKey(one.text) === questionKey(other.text))
  );
}

function only(terms: readonly Term[]): Term | undefined {
  return terms.every((term) => sameTerm(term, terms[0])) ? terms[0] : undefined;
}

/** Whether two individuals are of one class, or stand on the same side of a relation that the form uses. */
async function areAlike(
  old: Term,
  fresh: Term,
  form: Term,
  { world, executor, situation }: Source,
  limits: Limits,
): Promise<boolean> {
  const used = new Set(subterms(form).flatMap((part) => (part.kind === "constant" ? part.name : [])));
  const other = variable("y");
  const tests = world.signature.declarations.flatMap(({ name, type }): ((one: Term) => Term)[] => {
    const { parameters, result } = uncurry(type);
    const holds = (...args: Term[]): Term => apply(constant(name), args);
    if (parameters.length === 1)
      return [result.kind === "truth" ? holds : (one) => call("not", call("missing", holds(one)))];
    if (parameters.length !== 2 || result.kind !== "truth" || !used.has(name)) return [];
    return [
      (one) => call("exists", abstract("y", holds(one, other))),
      (one) => call("exists", abstract("y", holds(other, one))),
    ];
  });
  const forms = tests
    .map((test) => normalize(call("and", test(old), test(fresh))))
    .filter((one) => typeFaultOf(one, world.signature) === undefined);
  const outcomes = await executor.execute(forms, situation, limits);
  return outcomes.some((outcome) => outcome.ok && executor.view(outcome.denotation).rows[0]?.[0] === true);
}

class Carrier {
  isGuess = false;

  constructor(
    private readonly template: Template,
    private readonly source: Source,
    private readonly limits: Limits,
  ) {}

  /** A swap with nothing in its second place rules the lesson out. */
  async swaps(slot: Slot, old: Piece, piece: Piece): Promise<Swaps> {
    const period = piece.periods.length === 1 ? piece.periods[0] : undefined;
    const { number } = piece;
    switch (slot.kind) {
      case "number":
        return slot.leaves.map((leaf) => [
          leaf,
          number === undefined ? undefined : numberFor(leaf, number * slot.scale),
        ]);
      case "instant":
        return slot.leaves.map((leaf) => [leaf, instantOf(period)]);
      case "period": {
        // Beside another date, one that lacks a year may borrow it.
        const isAlone = this.template.slots.filter((one) => one?.kind === "period").length === 1;
        const fits = period !== undefined && (isAlone || shapeOfPeriod(period) === shapeOfPeriod(slot.period));
        return slot.uses.map((use) => [use[0].term, fits ? testWith(use, period) : undefined]);
      }
      case "name": {
        const swaps: Swaps = [];
        for (const [at, leaf] of slot.leaves.entries()) {
          const cells = piece.mentions.filter(({ property }) => slot.columns[at].includes(property as string));
          if (leaf.kind === "constant") swaps.push([leaf, await this.individual(leaf, piece)]);
          else if (cells.length > 0 || slot.leaves.length > 1) swaps.push([leaf, only(cells.map(({ term }) => term))]);
          else swaps.push(...this.otherColumn(leaf, slot.columns[at], old, piece));
        }
        return swaps;
      }
    }
  }

  private async individual(old: Term, { mentions }: Piece): Promise<Term | undefined> {
    const alike: Term[] = [];
    for (const { term } of mentions)
      if (term.kind === "constant" && (await areAlike(old, term, this.template.form, this.source, this.limits)))
        alike.push(term);
    return only(alike);
  }

  /** After "in the South", "in Bristol" may test the city. But an origin and a destination share their values. */
  private otherColumn(leaf: Term, [column, ...more]: readonly string[], old: Piece, { mentions }: Piece): Swaps {
    const [{ term, property } = { term: undefined, property: undefined }] = mentions;
    const uses = (name: string): number =>
      subterms(this.template.form).filter((part) => sameTerm(part, constant(name))).length;
    const isOnly = column !== undefined && more.length === 0 && uses(column) === 1 && mentions.length === 1;
    if (
      !isOnly ||
      property === undefined ||
      uses(property) > 0 ||
      old.mentions.some((one) => one.property === property)
    )
      return [[leaf, undefined]];
    this.isGuess = true;
    return [
      [leaf, term],
      [constant(column), constant(property)],
    ];
  }
}

/** The form for "between 2 and 9" would give nothing for "between 9 and 2". */
function turnsRange({ pieces: taught, slots }: Template, pieces: readonly Piece[]): boolean {
  return slots.some((slot, at) => {
    const next = slots[at + 1];
    const step = (some: readonly Piece[]): number => Number(some[at + 1].number) - Number(some[at].number);
    return (
      slot?.kind === "number" && next?.kind === "number" && slot.role === next.role && step(taught) * step(pieces) < 0
    );
  });
}

/** The form for a question that has other `pieces` in the same places, if each of them fits. */
export async function carry(
  template: Template,
  pieces: readonly Piece[],
  source: Source,
  limits: Limits,
): Promise<Carried | undefined> {
  if (turnsRange(template, pieces)) return undefined;
  const carrier = new Carrier(template, source, limits);
  const chosen = new TermMap<Term>();
  let changes = 0;
  for (const [at, piece] of pieces.entries()) {
    const [old, slot] = [template.pieces[at], template.slots[at]];
    const isSame = isSameValue(old, piece);
    if (!isSame) changes++;
    if (slot === undefined && !isSame) return undefined;
    const kept = slot === undefined ? [] : slot.kind === "period" ? slot.uses.map(([{ term }]) => term) : slot.leaves;
    const swaps: Swaps = isSame ? kept.map((term) => [term, term]) : await carrier.swaps(slot as Slot, old, piece);
    for (const [before, after] of swaps) {
      // Two pieces that were equal may have one place in the form, and then they must stay equal.
      if (after === undefined || !sameTerm(chosen.get(before) ?? after, after)) return undefined;
      chosen.set(before, after);
    }
  }
  const swap = (part: Term): Term | undefined => {
    const head = part.kind === "application" ? chosen.get(part.head) : undefined;
    return head && part.kind === "application"
      ? apply(
          head,
          part.args.map((arg) => replace(arg, swap)),
        )
      : chosen.get(part);
  };
  const form = normalize(replace(template.form, swap));
  return typeFaultOf(form, source.world.signature) === undefined
    ? { form, changes, isGuess: carrier.isGuess }
    : undefined;
}
