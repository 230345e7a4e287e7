import type { Type } from "@denotate/logic";
import { concat } from "./concat.js";
import { evaluate } from "./evaluate.js";
import type { Frame } from "./frame.js";
import { sequence } from "./indices.js";
import { keysOf } from "./keys.js";
import type { Plan, Slot } from "./plan.js";
import { PIECE_ROWS, type Run, TooWide } from "./run.js";
import { entities, gather, together, type Vector } from "./vectors.js";

type Compute = (plan: Plan, frame: Frame, run: Run) => Vector;

function holdsCollection(type: Type): boolean {
  return (
    type.kind === "collection" ||
    type.kind === "function" ||
    (type.kind === "tuple" && type.items.some(holdsCollection))
  );
}

/** The largest cheap parts of a plan that read only `outer` variables. Its value depends on nothing else. */
function inputsOf(plan: Plan, outer: readonly Slot[], found: Plan[]): Plan[] {
  for (const part of plan.parts) {
    if (!part.free.some((slot) => outer.includes(slot))) continue;
    const simple =
      !part.costly &&
      !part.fallible &&
      ["lookup", "call"].includes(part.step.kind) &&
      part.free.every((slot) => outer.includes(slot) && !holdsCollection(slot.type));
    const { step } = part;
    if (step.kind === "variable") {
      if (!found.some((input) => input.step.kind === "variable" && input.step.slot === step.slot)) found.push(part);
    } else if (simple) found.push(part);
    else inputsOf(part, outer, found);
  }
  return found;
}

/** A group is told from others by where it was bound, which is cheaper than by its members. */
function identify(input: Plan, frame: Frame, run: Run): Vector {
  const { step } = input;
  if (step.kind === "variable" && holdsCollection(step.slot.type))
    return entities(frame.casesIn(frame.binderOf(step.slot)));
  return evaluate(input, frame, run);
}

/** Computes a plan for all the cases at once or, if that would hold too many rows, for a few at a time. */
function inPieces(plan: Plan, frame: Frame, run: Run, compute: Compute): Vector {
  const { divisible } = run;
  const pieces: Vector[] = [];
  let width = frame.size;
  try {
    for (let done = 0; done < frame.size; ) {
      const size = Math.min(width, frame.size - done);
      const noted = run.notes.length;
      run.divisible = size > 1;
      try {
        pieces.push(compute(plan, size === frame.size ? frame : frame.keep(sequence(size, done)), run));
        done += size;
      } catch (thrown) {
        if (!(thrown instanceof TooWide)) throw thrown;
        run.notes.length = noted;
        width = Math.ceil((size * PIECE_ROWS) / thrown.rows / 2);
      }
    }
  } finally {
    run.divisible = divisible;
  }
  return concat(pieces, run);
}

/**
 * Computes a plan once for each distinct input. "The mean salary of x's team" runs once for each team, not once for
 * each x, and a term that reads only an outer variable does not run again for each value of an inner one.
 */
export function oncePerInput(plan: Plan, frame: Frame, run: Run, compute: Compute): Vector {
  if (plan.free.some((slot) => frame.binds(slot) && holdsCollection(slot.type)))
    return inPieces(plan, frame, run, compute);
  const inputs = inputsOf(plan, plan.free, []).map((input) => identify(input, frame, run));
  const { ids, firsts } = keysOf(together(inputs));
  const values = inPieces(plan, frame.keep(firsts), run, compute);
  return firsts.length === frame.size ? values : gather(values, ids);
}
