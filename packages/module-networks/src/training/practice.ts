import { subterms, type Term, uncurry } from "@denotate/logic";
import type { Vocabulary } from "../modules.js";

/** A constant in a smaller share of the training forms than this is seldom learned rightly. */
const RARE = 0.01;

export function constantsIn(form: Term): Set<string> {
  return new Set(subterms(form).flatMap((part) => (part.kind === "constant" ? part.name : [])));
}

/** The constants that training hardly used. A sort is used by every variable, and an attribute through its values. */
export function unpractisedIn(forms: readonly Term[], { signature, values = {} }: Vocabulary): string[] {
  const uses = new Map<string, number>();
  for (const form of forms) for (const name of constantsIn(form)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const isRare = (name: string | number): boolean => (uses.get(String(name)) ?? 0) < RARE * forms.length;
  return signature.declarations.flatMap(({ name, type }) => {
    const isSort = uncurry(type).parameters.some((parameter) => parameter.kind === "entity" && parameter.sort === name);
    return !isSort && isRare(name) && (!Object.hasOwn(values, name) || values[name].some(isRare)) ? name : [];
  });
}
