import type { OperatorName } from "@denotate/logic";
import { amongMembers } from "./collections.js";
import { COMPARISONS, compare, trueIn } from "./comparisons.js";
import { evaluate, isTest, operand } from "./evaluate.js";
import type { Frame } from "./frame.js";
import { complement, type Indices, marked, marksOf, sequence, withCodeBetween } from "./indices.js";
import { admittedNote } from "./notes.js";
import { oncePerInput } from "./once.js";
import type { Plan } from "./plan.js";
import { countByRank } from "./ranks.js";
import type { Run } from "./run.js";
import { findAny } from "./search.js";
import { type Bags, type Entities, missingIn, type Numbers, together } from "./vectors.js";

/** The cases of the frame in which a plan is true, in ascending order. */
export function select(plan: Plan, frame: Frame, run: Run): Indices {
  if (plan.free.length === 0) return sequence((operand(plan, frame, run) as Numbers).values[0] === 1 ? frame.size : 0);
  const { step } = plan;
  const direct =
    step.kind === "call" ? isTest(step.name) : ["sort", "relation", "and", "or", "not"].includes(step.kind);
  return direct ? selectDirectly(plan, frame, run) : trueIn((evaluate(plan, frame, run) as Numbers).values);
}

/** The frame of the cases that pass every test. Each test sees only what the ones before it let through. */
export function passing(tests: readonly Plan[], frame: Frame, run: Run): Frame {
  let rest = frame;
  for (const test of tests) {
    if (rest.size > 0 && !isSettled(test, rest)) rest = rest.keep(select(test, rest, run));
  }
  return rest;
}

/** A table's predicate needs no testing on a stretch of that table's rows. */
function isSettled({ step, parts: [argument] }: Plan, frame: Frame): boolean {
  if (step.kind !== "sort" || argument.step.kind !== "variable") return false;
  const { consecutive, codes } = frame.get(argument.step.slot) as Entities;
  return consecutive && codes[0] >= step.extent.start && codes[0] + codes.length <= step.extent.end;
}

/** Like `select`, for a plan that is itself a test, with no sharing of its own result. */
export function selectDirectly(plan: Plan, frame: Frame, run: Run): Indices {
  const { step, parts } = plan;
  run.clock.check();
  switch (step.kind) {
    case "sort":
      return withCodeBetween((evaluate(parts[0], frame, run) as Entities).codes, step.extent.start, step.extent.end);
    case "relation": {
      const { keys } = step.relation.indexOn(parts.map((_, i) => i));
      return withCodeBetween(
        keys.find(together(parts.map((part) => evaluate(part, frame, run)))),
        0,
        keys.firsts.length,
      );
    }
    case "and":
      return passing(parts, frame, run).casesIn(frame);
    case "or": {
      const marks = new Uint8Array(frame.size);
      for (const part of parts) {
        // A cheap test costs less to run on every case than to pick out those still undecided.
        const open = part.costly || part.fallible ? marked(marks, 0) : undefined;
        const cases = select(part, open === undefined ? frame : frame.keep(open), run);
        for (let i = 0; i < cases.length; i++) marks[open === undefined ? cases[i] : open[cases[i]]] = 1;
      }
      return marked(marks, 1);
    }
    case "not":
      return complement(select(parts[0], frame, run), frame.size);
    case "exists": {
      const counts = countByRank(step.slots, parts, frame, run);
      return counts === undefined ? findAny(step.slots, parts, frame, run) : withCodeBetween(counts, 1, 2 ** 31);
    }
    default:
      return test((step as { name: OperatorName }).name, parts, frame, run);
  }
}

function test(name: OperatorName, [first, second]: readonly Plan[], frame: Frame, run: Run): Indices {
  if (name === "missing") return missingIn(evaluate(first, frame, run));
  if (name === "iff") {
    const [left, right] = [first, second].map((part) => marksOf(select(part, frame, run), frame.size));
    return marked(
      left.map((mark, i) => mark ^ right[i]),
      0,
    );
  }
  if (name !== "member") return compare(name, operand(first, frame, run), operand(second, frame, run), frame.size);
  const values = evaluate(first, frame, run);
  const among =
    second.free.length > 0 && frame.size > 1
      ? oncePerInput(second, frame, run, evaluate)
      : evaluate(second, frame, run);
  if (among.kind === "picked") return amongMembers(values, among.pick, among.source);
  return amongMembers(values, sequence(frame.size), among as Bags);
}

/** The values whose absence makes a test false. */
function comparedIn(plan: Plan): readonly Plan[] {
  const { step, parts } = plan;

  if (step.kind === "lookup" && plan.free.length > 0) return [plan];
  if (step.kind !== "call") return [];
  const compared = step.name in COMPARISONS ? parts : step.name === "member" ? [parts[0]] : [];
  return compared.filter((part) => part.free.length > 0);
}

/** Notes the cases that a negation let through because a value was missing. `admitted` has passed all the tests. */
export function noteAdmitted(tests: readonly Plan[], admitted: Frame, run: Run): void {
  for (const { step, parts } of tests) {
    if (step.kind === "and" || step.kind === "or") noteAdmitted(parts, admitted, run);
    if (step.kind !== "not" || admitted.size === 0) continue;
    for (const value of comparedIn(parts[0])) {
      const simple = value.step.kind === "lookup" || value.step.kind === "call";
      if (!simple || value.costly || value.fallible) continue;
      run.note(value, missingIn(evaluate(value, admitted, run)).length, admittedNote(value, step.refutes, run.store));
    }
  }
}
