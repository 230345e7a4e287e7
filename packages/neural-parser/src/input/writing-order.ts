import { apply, call, lambda, normalize, type OperatorName, operatorOf, subterms, type Term } from "@denotate/logic";
import { usesBound } from "@denotate/logic/internal";

const MIRRORED: Partial<Record<OperatorName, OperatorName>> = { eq: "eq", lt: "gt", gt: "lt", le: "ge", ge: "le" };

/** The index of the nearest variable in a term. A term with none comes after all that have one, and a literal last. */
function remoteness(term: Term): number {
  for (let index = 0; index < term.reach; index++) if (usesBound(term, index)) return index;
  return term.kind === "literal" ? Number.MAX_SAFE_INTEGER : Number.MAX_SAFE_INTEGER - 1;
}

/** Where the question first has one of a term's slots. A term with none comes first. */
function placeOf(term: Term, slots: ReadonlyMap<string, number>): number {
  const places = subterms(term).flatMap((part) => (part.kind === "constant" ? (slots.get(part.name) ?? []) : []));
  return places.length === 0 ? -1 : Math.min(...places);
}

function reorder(term: Term, slots: ReadonlyMap<string, number>): Term {
  if (term.kind === "lambda") return lambda(reorder(term.body, slots));
  if (term.kind !== "application") return term;
  const name = operatorOf(term);
  const args = term.args.map((arg) => reorder(arg, slots));
  const mirrored = name && MIRRORED[name];
  if (mirrored && args.length === 2 && remoteness(args[1]) < remoteness(args[0]))
    return call(mirrored, args[1], args[0]);
  if (name === "and" || name === "or") {
    const keyed = args.map((arg) => ({ arg, place: placeOf(arg, slots), size: subterms(arg).length }));
    keyed.sort((left, right) => left.place - right.place || left.size - right.size);
    return apply(
      term.head,
      keyed.map(({ arg }) => arg),
    );
  }
  return apply(term.head, args);
}

/**
 * The one way that the decoder is taught to write a form. A normal form orders its parts by name, so "longer than"
 * would be `>` in one form and `<` in the next. Here the thing described is compared first, and short conjuncts lead.
 * Conjuncts with `slots` follow the question instead: each slot is given with its word's position.
 */
export function inWritingOrder(form: Term, slots: ReadonlyMap<string, number> = new Map()): Term {
  return reorder(normalize(form), slots);
}
