import type { OperatorName } from "@denotate/logic";
import { asSets } from "./collections.js";
import { concat } from "./concat.js";
import { evaluate } from "./evaluate.js";
import { Frame } from "./frame.js";
import { bucket, pickFloats } from "./indices.js";
import { keysOf } from "./keys.js";
import { ordinals } from "./ordering.js";
import type { Plan, Slot } from "./plan.js";
import type { Run } from "./run.js";
import { findAll } from "./search.js";
import { equationOn, extentOf, isBound } from "./strategy.js";
import { missingIn, together } from "./vectors.js";

/** For each inequality, whether it holds of the values below a limit, and whether ties with the limit count as below. */
const SIDES: Partial<Record<OperatorName, { readonly below: boolean; readonly tiesBelow: boolean }>> = {
  lt: { below: true, tiesBelow: false },
  le: { below: true, tiesBelow: true },
  gt: { below: false, tiesBelow: true },
  ge: { below: false, tiesBelow: false },
};

const MIRRORED: Partial<Record<OperatorName, OperatorName>> = { lt: "gt", le: "ge", gt: "lt", ge: "le" };

/** The first position in a sorted stretch whose value is not below the limit. NaN sorts last, and is never below. */
function boundary(sorted: Float64Array, start: number, end: number, limit: number, tiesBelow: boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < limit || (tiesBelow && sorted[middle] === limit)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Counts by binary search, for each case, the entities that meet goals such as "is in x's team and earns more than x":
 * tests of the entity alone, any equations, and one inequality. Pairing each case with each entity would be quadratic.
 */
export function countByRank(
  slots: readonly Slot[],
  goals: readonly Plan[],
  frame: Frame,
  run: Run,
): Int32Array | undefined {
  const [slot] = slots;
  if (frame.size <= 1 || slots.length > 1 || extentOf(slot, run) === undefined) return undefined;
  const local = ({ free, fallible }: Plan): boolean => !fallible && free.every((other) => other === slot);
  const linked = goals.filter((goal) => !local(goal));
  const [inequality, ...others] = linked.filter((goal) => equationOn(goal, slots, slots) === undefined);
  if (inequality?.step.kind !== "call" || !(inequality.step.name in SIDES) || others.length > 0 || inequality.fallible)
    return undefined;
  const mirrored = !local(inequality.parts[0]);
  const [inner, outer] = mirrored ? inequality.parts.toReversed() : inequality.parts;
  const side = SIDES[mirrored ? (MIRRORED[inequality.step.name] as OperatorName) : inequality.step.name];
  if (side === undefined || !local(inner) || !isBound(outer, slots)) return undefined;

  const unit = new Frame();
  const { members, owners } = asSets(findAll(slots, goals.filter(local), unit, run));
  const found = unit.extend(owners, slots, [members]);
  const equations = linked.flatMap((goal) =>
    goal === inequality ? [] : [equationOn(goal, slots, slots) as [Plan, Plan]],
  );
  const keys =
    equations.length === 0 ? undefined : keysOf(together(equations.map(([own]) => evaluate(own, found, run))));
  const wanted = equations.map(([, other]) => evaluate(other, frame, run));
  const ids = keys?.find(together(wanted)) ?? new Int32Array(frame.size);
  for (const values of wanted) for (const at of missingIn(values)) ids[at] = -1;

  const both = ordinals(concat([evaluate(inner, found, run), evaluate(outer, frame, run)], run));
  const { starts, order } = bucket(keys?.ids ?? owners, keys?.firsts.length ?? 1);
  const sorted = pickFloats(both, order);
  const ends = starts.slice(1).map((end, id) => {
    if (end - starts[id] > 1) sorted.subarray(starts[id], end).sort();
    return boundary(sorted, starts[id], end, Number.POSITIVE_INFINITY, true);
  });
  return ids.map((id, i) => {
    const limit = both[found.size + i];
    if (id < 0 || Number.isNaN(limit)) return 0;
    const at = boundary(sorted, starts[id], ends[id], limit, side.tiesBelow);
    return side.below ? at - starts[id] : ends[id] - at;
  });
}
