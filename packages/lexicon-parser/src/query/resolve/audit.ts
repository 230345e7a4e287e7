import { subterms, type Term } from "@denotate/logic";
import type { TableSchema } from "@denotate/worlds";
import { GUESS } from "../linking/proposal.js";
import type { Clause } from "../sketch.js";
import { findPiece } from "./frame.js";
import { gridOf, isFixedBy } from "./keys.js";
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

/** With a row for each store and month, a count of one store's rows tells nothing: the question wants a column added up. */
function countsGrid(sketch: Clause, names: ReadonlySet<string>, table: TableSchema): boolean {
  if (!names.has("count") || names.has("distinct") || findPiece(sketch, "rows")?.[1] === "whole") return false;
  const [grid, read] = [gridOf(table), table.columns.filter(({ name }) => names.has(name))];
  return (
    read.length > 0 && read.every((column) => grid.some((side) => side === column || isFixedBy(side, column, table)))
  );
}

/** A last check that the values, statistics and shares that a question states all had some effect on its form. */
export function audit(sketch: Clause, form: Term, resolution: Resolution): Term {
  const names = namesIn(form);
  if (losesAny(sketch, names)) resolution.charge(1.5, GUESS);
  if (countsGrid(sketch, names, resolution.table)) resolution.charge(0.5, GUESS);
  return form;
}
