import { subterms, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Clause } from "../sketch.js";
import type { Resolution } from "./resolution.js";

/** Whether a piece of a sketch says something that the form, given the names in it, does not. */
function isLost([kind, detail]: readonly unknown[], names: ReadonlySet<string>): boolean {
  switch (kind) {
    case "cells":
      return !names.has(detail as string);
    case "aggregate":
    case "using":
      return (detail === "mean" || detail === "median" || detail === "stdev") && !names.has(detail);
    case "share":
      return !names.has("divide");
    default:
      return false;
  }
}

function losesAny(piece: unknown, names: ReadonlySet<string>): boolean {
  if (!Array.isArray(piece) || piece[0] === "list") return false;
  return isLost(piece, names) || piece.some((part) => losesAny(part, names));
}

/** The constants and operators in a form. */
export function namesIn(form: Term): Set<string> {
  const names = new Set<string>();
  for (const term of subterms(form)) if (term.kind === "constant" || term.kind === "operator") names.add(term.name);
  return names;
}

/** A last check that the values, statistics and shares that a question states all had some effect on its form. */
export function audit(sketch: Clause, form: Term, resolution: Resolution): Term {
  if (losesAny(sketch, namesIn(form))) resolution.charge(1.5, GUESS);
  return form;
}
