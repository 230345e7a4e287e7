import type { OperatorName } from "@denotate/logic";
import { type Aggregate, aggregate, sizes, winners } from "./aggregates.js";
import { asSets, cut, distinct, group, setOperation, sort } from "./collections.js";
import { COMPARISONS } from "./comparisons.js";
import { Stop } from "./failure.js";
import { Frame } from "./frame.js";
import { bucket, type Indices, pickInts, tally } from "./indices.js";
import { datesIn, itemsIn, numbersIn, rowNumbers } from "./inside-cells.js";
import { skippedNote, subjectOf, tieNote } from "./notes.js";
import { oncePerInput } from "./once.js";
import { isCall, type Plan, type PlanOf, type Result } from "./plan.js";
import { countByRank } from "./ranks.js";
import { Run } from "./run.js";
import { arithmetic, unary } from "./scalars.js";
import { findAll } from "./search.js";
import { noteAdmitted, select, selectDirectly } from "./select.js";
import {
  type Bags,
  bags,
  broadcast,
  type Entities,
  gather,
  gatherOrMissing,
  keepMembers,
  listOf,
  missingIn,
  type Numbers,
  numbers,
  type PickedBags,
  type Texts,
  type Tuples,
  together,
  tuples,
  unpack,
  type Vector,
} from "./vectors.js";
import { aggregateInPlace, groupInPlace } from "./whole-columns.js";

/** The value of a closed plan. It is computed once, however many loops and forms it stands in. */
export function resultOf(plan: Plan, outer: Run): Result {
  const { source } = plan;
  plan.result ??= source && outer.shared.get(source);
  if (plan.result !== undefined) return plan.result;
  const run = new Run(outer.store, outer.shared, outer.clock);
  plan.result = { value: compute(plan, new Frame(), run), notes: run.notes };
  if (source !== undefined) outer.shared.set(source, plan.result);
  return plan.result;
}

/** The plan's value in each case of the frame, or just one value if the plan is closed. */
export function operand(plan: Plan, frame: Frame, run: Run): Vector {
  if (plan.step.kind === "value") return plan.step.value;
  if (plan.free.length === 0) {
    const result = resultOf(plan, run);
    run.inherit(result);
    return result.value;
  }
  return frame.size > 1 && isReduction(plan) ? oncePerInput(plan, frame, run, compute) : compute(plan, frame, run);
}

/** The plan's value in each case of the frame. */
export function evaluate(plan: Plan, frame: Frame, run: Run): Vector {
  return broadcast(operand(plan, frame, run), frame.size);
}

export function collections(plan: Plan, frame: Frame, run: Run): Bags {
  return unpack(evaluate(plan, frame, run), run);
}

const REDUCTIONS: ReadonlySet<OperatorName> = new Set<OperatorName>([
  "count",
  "the",
  "sum",
  "mean",
  "median",
  "stdev",
  "min",
  "max",
]);

/** Whether the plan boils many values down to one for each case. */
function isReduction({ step }: Plan): boolean {
  return step.kind === "exists" || ((step.kind === "call" || step.kind === "loop") && REDUCTIONS.has(step.name));
}

function truths(cases: Indices, length: number): Numbers {
  const values = new Float64Array(length);
  for (let i = 0; i < cases.length; i++) values[cases[i]] = 1;
  return numbers(values, "truth");
}

function compute(plan: Plan, frame: Frame, run: Run): Vector {
  const { step, parts } = plan;
  if (step.kind === "variable") return frame.get(step.slot);
  if (step.kind === "value") return step.value;
  run.clock.check();
  if (step.kind === "lookup") return lookUp(plan as PlanOf<"lookup">, frame, run);
  if (step.kind === "loop") return loop(plan as PlanOf<"loop">, frame, run);
  if (step.kind === "satisfiers") return asSets(findAll(step.slots, parts, frame, run));
  if (step.kind === "call" && !isTest(step.name)) return call(plan as PlanOf<"call">, frame, run);
  return truths(selectDirectly(plan, frame, run), frame.size);
}

export function isTest(name: OperatorName): boolean {
  return name in COMPARISONS || name === "missing" || name === "member" || name === "iff";
}

function lookUp({ step: { meaning }, parts }: PlanOf<"lookup">, frame: Frame, run: Run): Vector {
  const args = parts.map((part) => evaluate(part, frame, run));
  if (meaning.kind === "computed") return meaning.compute(args);
  if (meaning.kind === "column") {
    const { extent, values, doubts = [] } = meaning;
    const rows = args[0] as Entities;
    for (const { only, reason } of doubts) {
      if (only instanceof Uint8Array && rows.codes.some((code) => only[code - extent.start] === 1))
        throw new Stop("ambiguous", reason);
    }
    const whole = rows.consecutive && rows.length === values.length && rows.codes[0] === extent.start;
    return whole ? values : gatherOrMissing(values, rows.codes, extent.start);
  }
  // Each tuple of inputs is stored once, so its number among the keys is its position.
  return gatherOrMissing(meaning.outputs, meaning.inputs.indexOn(args.map((_, i) => i)).keys.find(together(args)));
}

function loop(plan: PlanOf<"loop">, frame: Frame, run: Run, top?: number): Vector {
  const { name, slot } = plan.step;
  const [from, each] = plan.parts;
  const found = evaluate(from, frame, run) as Bags | PickedBags;
  const reported = <Value>({ value, skipped }: Aggregate<Value>): Value => {
    run.note(plan, skipped, skippedNote(name, each, run.store));
    return value;
  };
  const aggregated = REDUCTIONS.has(name) ? aggregateInPlace(name, found, each, slot) : undefined;
  if (aggregated !== undefined) return reported(aggregated);
  const source = unpack(found, run);
  const grouped = name === "group" ? groupInPlace(source, each, slot) : undefined;
  if (grouped !== undefined) return grouped;
  const { owners, length } = source;
  const inner = frame.extend(owners, [slot], [source.members]);
  if (name === "filter") {
    const kept = select(each, inner, run);
    noteAdmitted([each], inner.keep(kept), run);
    return keepMembers(source, kept);
  }
  const values = evaluate(each, inner, run);
  if (name === "map") return bags(length, values, owners, source.sortKeys);
  if (name === "flatMap") return flatten(unpack(values, run), source);
  if (name === "group") return group(source, values);
  if (name === "sort" || name === "sortDown") return sort(source, values, name === "sort" ? 1 : -1, top);
  if (name === "argmin" || name === "argmax") {
    const value = reported(winners(values, name === "argmin" ? 1 : -1, owners, length));
    // The winners all tie, which a later `take` should report.
    return { ...keepMembers(source, value), sortKeys: new Float64Array(value.length) };
  }
  return reported(aggregate(name, values, owners, length));
}

/** Joins the collections that `parts` has for the members of each collection of `source`. */
function flatten(parts: Bags, { owners, length }: Bags): Bags {
  const { order } = bucket(parts.owners, parts.length);
  return bags(length, gather(parts.members, order), pickInts(owners, pickInts(parts.owners, order)));
}

function call(plan: PlanOf<"call">, frame: Frame, run: Run): Vector {
  const { name } = plan.step;
  const [first, second] = plan.parts;
  switch (name) {
    case "tuple":
      return tuples(plan.parts.map((part) => evaluate(part, frame, run)));
    case "list":
      return listOf(
        plan.parts.map((part) => evaluate(part, frame, run)),
        run,
      );
    case "keyOf":
    case "membersOf":
      return (evaluate(first, frame, run) as Tuples).items[name === "keyOf" ? 0 : 1];
    case "count":
      return count(plan, frame, run);
    case "the":
      return theOnly(first, collections(first, frame, run), run);
    case "distinct":
      return distinct(collections(first, frame, run));
    case "union":
    case "intersect":
    case "except":
      return setOperation(name, collections(first, frame, run), collections(second, frame, run), run);
    case "take":
    case "drop": {
      const counts = (evaluate(second, frame, run) as Numbers).values;
      const topOnly = name === "take" && (isCall(first, "sort") || isCall(first, "sortDown")) && frame.size === 1;
      const source = topOnly
        ? (loop(first as PlanOf<"loop">, frame, run, counts[0]) as Bags)
        : collections(first, frame, run);
      const { kept, tied } = cut(source, counts, name === "take");
      if (name === "take") run.note(plan, tied, tieNote);
      return kept;
    }
    case "numberIn":
      return numbersIn(evaluate(first, frame, run) as Texts, operand(second, frame, run) as Numbers);
    case "dateIn":
      return datesIn(evaluate(first, frame, run) as Texts, name);
    case "itemsOf":
      return itemsIn(evaluate(first, frame, run) as Texts, run);
    case "rowNumber":
      return rowNumbers(evaluate(first, frame, run), run.store);
    default:
      if (second === undefined && isCall(first, "dateIn"))
        return unary(name, datesIn(evaluate(first.parts[0], frame, run) as Texts, name));
      if (second === undefined) return unary(name, evaluate(first, frame, run));
      return arithmetic(
        name,
        operand(first, frame, run) as Numbers,
        operand(second, frame, run) as Numbers,
        frame.size,
      );
  }
}

function count(plan: Plan, frame: Frame, run: Run): Vector {
  const [{ step, parts }] = plan.parts;
  const ranked = step.kind === "satisfiers" ? countByRank(step.slots, parts, frame, run) : undefined;
  if (ranked !== undefined) return numbers(new Float64Array(ranked), "number", 0);
  const found = evaluate(plan.parts[0], frame, run) as Bags | PickedBags;
  // Groups that were sorted or filtered are counted where they lie.
  const areGroups = found.kind === "picked" && !found.source.buckets && found.length <= found.source.length;
  if (areGroups && missingIn(found.source.members).length === 0)
    return gather(sizes(found.source.owners, found.source.length, new Int32Array(0)), found.pick);
  const { members, owners, length } = unpack(found, run);
  const missing = missingIn(members);
  run.note(plan, missing.length, skippedNote("count", plan.parts[0], run.store));
  return sizes(owners, length, missing);
}

function theOnly(from: Plan, source: Bags, run: Run): Vector {
  const { members, owners, length } = distinct(source);
  const counts = tally(owners, length);
  const failed = counts.findIndex((size) => size !== 1);
  if (failed < 0) return gather(members, bucket(owners, length).order);
  const subject = subjectOf(from, run.store);
  if (counts[failed] > 1) {
    const kind =
      members.kind === "entities" ? `${run.store.noun}s` : subject === undefined ? "values" : `values of ${subject}`;
    throw new Stop(
      "undefined",
      `This needs exactly one, but ${counts[failed].toLocaleString("en")} different ${kind} fit.`,
    );
  }
  if (source.owners.includes(failed))
    throw new Stop("undefined", `This needs ${subject ?? "a value"} where it is missing.`);
  throw new Stop("undefined", "This needs exactly one, but nothing fits.");
}
