import type { Parse } from "@denotate/core";
import { subterms, type Term } from "@denotate/logic";
import { softmax } from "../softmax.js";
import type { Features } from "./choice-model.js";

/** The operators that change what is asked. The rest only give a form its shape. */
const TELLING = new Set(
  "count sum mean median stdev min max argmin argmax sort sortDown take group not lt le gt ge divide subtract multiply distinct rowNumber numberIn".split(
    " ",
  ),
);
const KINDS = ["constant", "literal", "operator"] as const;
/** Candidates past these have too little probability to matter. */
const MAX_CANDIDATES = 8;

/** A form's constants, literals and telling operators, each named after its kind. */
export function partsOf(form: Term): Set<string> {
  return new Set(
    subterms(form).flatMap((part) => {
      if (part.kind === "literal") return [`literal ${part.value}`];
      const counts = part.kind === "constant" || (part.kind === "operator" && TELLING.has(part.name));
      return counts ? [`${part.kind} ${part.name}`] : [];
    }),
  );
}

/**
 * A parser that does not propose a form may still agree with its parts. This gives, for each kind of part, how far the
 * parser doubts one that the form has, and how far it wants one that the form lacks.
 */
export function partSupport({ candidates }: Parse): (parts: ReadonlySet<string>) => Features {
  const best = candidates.slice(0, MAX_CANDIDATES);
  const shares = softmax(best.map(({ score }) => score));
  const support = new Map<string, number>();
  best.forEach(({ form }, i) => {
    for (const part of partsOf(form)) support.set(part, (support.get(part) ?? 0) + shares[i]);
  });
  return (parts) => {
    const pairs = (best.length === 0 ? [] : KINDS).flatMap((kind) => {
      const had = [...parts].filter((part) => part.startsWith(kind));
      const lacked = [...support].filter(([part]) => part.startsWith(kind) && !parts.has(part));
      return [
        [`doubts ${kind}`, 1 - Math.min(1, ...had.map((part) => support.get(part) ?? 0))],
        [`misses ${kind}`, Math.max(0, ...lacked.map(([, share]) => share))],
      ];
    });
    return Object.fromEntries(pairs);
  };
}
