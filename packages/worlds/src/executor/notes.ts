import type { OperatorName } from "@denotate/logic";
import type { Note, Plan } from "./plan.js";
import type { Store } from "./store.js";

const AGGREGATE_NAMES: Partial<Record<OperatorName, string>> = {
  mean: "average",
  stdev: "standard deviation",
  min: "minimum",
  max: "maximum",
  argmin: "ranking",
  argmax: "ranking",
};

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The name of the one column or function that a value is computed from, if there is just one. */
export function subjectOf(plan: Plan, store: Store): string | undefined {
  const names = new Set<string>();
  const visit = ({ step, parts }: Plan): void => {
    if (step.kind === "lookup") names.add(step.name);
    else if (step.kind === "loop") visit(parts[step.name === "map" ? 1 : 0]);
    else if (step.kind === "call") parts.forEach(visit);
  };
  if (plan.step.kind !== "loop" || plan.step.name === "map" || plan.step.name === "filter") visit(plan);
  const [name] = names;
  return names.size === 1 ? (store.signature.get(name)?.phrases[0] ?? name) : undefined;
}

/** The wording of notes on missing values, which every executor shares. */
export const missingNote = {
  skipped(name: OperatorName, subject: string | undefined, count: number): string {
    return `The ${AGGREGATE_NAMES[name] ?? name} skips ${counted(count, "missing value")}${subject === undefined ? "" : ` of ${subject}`}.`;
  },
  admitted(subject: string | undefined, noun: string, count: number, refutes = false): string {
    const which = `${counted(count, noun)} where ${subject ?? "the value"} is missing`;
    return refutes ? `The condition is taken to fail for ${which}.` : `This includes ${which}.`;
  },
};

export function skippedNote(name: OperatorName, values: Plan, store: Store): Note["write"] {
  return (count) => missingNote.skipped(name, subjectOf(values, store), count);
}

export function admittedNote(values: Plan, refutes: boolean, store: Store): Note["write"] {
  return (count) => missingNote.admitted(subjectOf(values, store), store.noun, count, refutes);
}

export function tieNote(count: number): string {
  return `The cut falls in a tie: ${count.toLocaleString("en")} more ${count === 1 ? "has" : "have"} the same value as the last one kept.`;
}

export function writeNotes(notes: readonly Note[]): string[] {
  const totals = new Map<object, Note>();
  for (const note of notes)
    totals.set(note.topic, { ...note, count: note.count + (totals.get(note.topic)?.count ?? 0) });
  // A form may compute the same thing twice, to rank by it and to show it. The larger count covers both.
  const largest = new Map<string, Note>();
  for (const note of totals.values()) {
    const wording = note.write(0);
    if (note.count > (largest.get(wording)?.count ?? 0)) largest.set(wording, note);
  }
  return Array.from(largest.values(), ({ count, write }) => write(count));
}
