import { goalsOf, isCall, type Plan, type Slot } from "./plan.js";
import type { Run } from "./run.js";
import type { Extent } from "./store.js";

/** One way to give values to some of the variables that a search has left open. */
export interface Move {
  readonly slots: readonly Slot[];
  /** The goal that supplies the values. With none, the one slot ranges over its whole sort. */
  readonly goal: Plan | undefined;
  /** About how many values it gives for each case. */
  readonly fanOut: number;
}

/** A guess at the size of a collection that has not been computed. */
const UNKNOWN_SIZE = 16;

/** Estimates stop growing here, since an infinite one means that nothing bounds a variable. */
const MAX_ESTIMATE = 1e100;

export function isBound(plan: Plan, open: readonly Slot[]): boolean {
  return !plan.free.some((slot) => open.includes(slot));
}

/** The open slot that a plan is, if it is one. */
export function openSlot({ step }: Plan, open: readonly Slot[]): Slot | undefined {
  return step.kind === "variable" && open.includes(step.slot) ? step.slot : undefined;
}

/** The entities that a slot ranges over. A variable that nothing gives a type ranges over them all. */
export function extentOf({ type }: Slot, run: Run): Extent | undefined {
  if (type.kind === "entity") return run.store.extentOf(type.sort);
  return type.kind === "variable" && type.within === undefined ? run.store.extentOf("e") : undefined;
}

/** An equation between a term of only the given slots and one with no open slot, with its sides in that order. */
export function equationOn(goal: Plan, slots: readonly Slot[], open: readonly Slot[]): [Plan, Plan] | undefined {
  if (!isCall(goal, "eq") || goal.fallible) return undefined;
  const [left, right] = goal.parts;
  const fits = (inner: Plan, outer: Plan): boolean =>
    inner.free.length > 0 &&
    inner.free.every((slot) => slots.includes(slot)) &&
    outer.free.length > 0 &&
    isBound(outer, open);
  return fits(left, right) ? [left, right] : fits(right, left) ? [right, left] : undefined;
}

function moveBy(goal: Plan, open: readonly Slot[], run: Run): Move | undefined {
  const { step, parts } = goal;
  const slots = goal.free.filter((slot) => open.includes(slot));
  if (step.kind === "relation") {
    const supplied = slots.filter((slot) => parts.some((part) => openSlot(part, open) === slot));
    if (supplied.length === 0) return undefined;
    let fanOut = step.relation.size;
    parts.forEach((part, i) => {
      if (isBound(part, open)) fanOut /= step.relation.indexOn([i]).keys.firsts.length || 1;
    });
    return { slots: supplied, goal, fanOut };
  }
  if (step.kind === "sort") {
    return openSlot(parts[0], open) && { slots, goal, fanOut: step.extent.end - step.extent.start };
  }
  if (isCall(goal, "eq") || isCall(goal, "member")) {
    const from = (target: Plan, source: Plan): boolean => openSlot(target, open) !== undefined && isBound(source, open);
    if (isCall(goal, "member")) return from(parts[0], parts[1]) ? { slots, goal, fanOut: UNKNOWN_SIZE } : undefined;
    return from(parts[0], parts[1]) || from(parts[1], parts[0]) ? { slots, goal, fanOut: 1 } : undefined;
  }
  if (step.kind !== "exists" && step.kind !== "or") return undefined;
  const which = goal.free.map((slot) => +open.includes(slot)).join("");
  goal.estimates ??= new Map();
  const fanOut =
    goal.estimates.get(which) ??
    (step.kind === "exists"
      ? estimate([...slots, ...step.slots], parts, run)
      : parts.reduce((total, part) => total + estimate(slots, goalsOf(part), run), 0));
  goal.estimates.set(which, fanOut);
  return { slots, goal, fanOut };
}

/** The move that makes the fewest cases. Its `fanOut` is infinite if nothing bounds any open slot. */
export function bestMove(open: readonly Slot[], goals: readonly Plan[], run: Run): Move {
  run.clock.check();
  let best: Move = { slots: [open[0]], goal: undefined, fanOut: Number.POSITIVE_INFINITY };
  const consider = (move: Move | undefined): void => {
    if (move === undefined) return;
    const joined = goals.some((goal) => goal !== move.goal && equationOn(goal, move.slots, open) !== undefined);
    const fanOut = joined ? Math.sqrt(move.fanOut) : move.fanOut;
    if (fanOut < best.fanOut) best = { ...move, fanOut };
  };
  for (const slot of open) {
    const extent = extentOf(slot, run);
    const size = extent === undefined ? (slot.type.kind === "truth" ? 2 : undefined) : extent.end - extent.start;
    if (size !== undefined) consider({ slots: [slot], goal: undefined, fanOut: size });
  }
  for (const goal of goals) if (!goal.fallible && !isBound(goal, open)) consider(moveBy(goal, open, run));
  // A goal that may fail supplies values only as a last resort, once the other tests have had their say.
  if (best.fanOut === Number.POSITIVE_INFINITY)
    for (const goal of goals) if (goal.fallible && !isBound(goal, open)) consider(moveBy(goal, open, run));
  return best;
}

/** About how many cases a search makes of each that it starts from. */
function estimate(slots: readonly Slot[], goals: readonly Plan[], run: Run): number {
  let total = 1;
  for (let open = slots; open.length > 0; ) {
    const move = bestMove(open, goals, run);
    if (move.fanOut === Number.POSITIVE_INFINITY) return move.fanOut;
    total = Math.min(total * Math.max(move.fanOut, 1), MAX_ESTIMATE);
    open = open.filter((slot) => !move.slots.includes(slot));
  }
  return total;
}
