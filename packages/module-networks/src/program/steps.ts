import type { Module, Value } from "../modules.js";

// A program is a graph of steps. Each step is a tensor of probabilities, with an axis for each variable that is free in
// it. A term that is not a formula has one more axis, along which it is a distribution over its values.

/** What an axis ranges over, in a picture of so many regions. */
export type Range = (regions: number) => readonly Value[];

/** An axis is known by its identity. One with no range is over the regions. */
export interface Axis {
  readonly range?: Range;
}

export type Junction = "all" | "any" | "none";

export type Step = { readonly axes: readonly Axis[] } & (
  | { readonly kind: "module"; readonly module: Module; readonly regions: readonly Axis[]; readonly value?: Axis }
  | { readonly kind: "table"; holds(values: readonly Value[]): boolean }
  | { readonly kind: "rename"; readonly input: Step; readonly from: Axis; readonly to: Axis }
  | { readonly kind: "at"; readonly input: Step; readonly axis: Axis; readonly value: Value }
  | { readonly kind: Junction | "dot"; readonly inputs: readonly Step[]; readonly over?: Axis }
  | { readonly kind: "choose" | "unique"; readonly input: Step; readonly over: Axis }
  | { readonly kind: "count"; readonly input: Step; readonly over: Axis; readonly into: Axis }
);

/** A term that is not a formula: a constant, a variable (an axis alone), or a distribution along an axis. */
export type Operand = { readonly constant: Value } | Varying;

export interface Varying {
  readonly axis: Axis;
  readonly weights?: Step;
}

export function valuesOn({ range }: Axis, regions: number): readonly Value[] {
  return range?.(regions) ?? Array.from({ length: regions }, (_, region) => region);
}

export function sizeOf({ range }: Axis, regions: number): number {
  return range?.(regions).length ?? regions;
}

export function axesOf(steps: readonly Step[], without?: Axis): Axis[] {
  return [...new Set(steps.flatMap(({ axes }) => axes))].filter((axis) => axis !== without);
}

/** Whether all, any or none of the inputs hold, anywhere along `over`. They are taken to be independent. */
export function junction(kind: Junction, steps: readonly Step[], over?: Axis): Step {
  const inputs = [...new Set(steps)];
  if (inputs.length === 1 && over === undefined && kind !== "none") return inputs[0];
  return { kind, inputs, over, axes: axesOf(inputs, over) };
}

export const all = (steps: readonly Step[]): Step => junction("all", steps);

export function not(step: Step): Step {
  if (step.kind === "none") return junction("any", step.inputs, step.over);
  return step.kind === "any" ? junction("none", step.inputs, step.over) : junction("none", [step]);
}

/** The factors of an existential. Those that do not mention its variable stay outside, which keeps tensors small. */
export function exists(axis: Axis, factors: readonly Step[]): Step[] {
  const inside = factors.filter(({ axes }) => axes.includes(axis));
  return [...factors.filter((factor) => !inside.includes(factor)), junction("any", [all(inside)], axis)];
}

export function rename(input: Step, from: Axis, to: Axis): Step {
  return { kind: "rename", input, from, to, axes: [...new Set([...axesOf([input], from), to])] };
}

/** A step about some operands, averaged over the values that they may have. */
export function expected(step: Step, operands: readonly Operand[]): Step {
  return operands.reduce((result: Step, operand): Step => {
    if ("constant" in operand || operand.weights === undefined) return result;
    const inputs = [result, operand.weights];
    return { kind: "dot", inputs, over: operand.axis, axes: axesOf(inputs, operand.axis) };
  }, step);
}

/** The probability that a fixed test holds of the operands. */
export function tested(operands: readonly Operand[], test: (...values: Value[]) => boolean): Step {
  const axes = [...new Set(operands.flatMap((operand) => ("axis" in operand ? [operand.axis] : [])))];
  const holds = (values: readonly Value[]): boolean =>
    test(...operands.map((operand) => ("axis" in operand ? values[axes.indexOf(operand.axis)] : operand.constant)));
  return expected({ kind: "table", axes, holds }, operands);
}

/** Mostly a matter of reading a distribution at the right place, with no table. */
export function equal(left: Operand, right: Operand): Step {
  for (const [one, other] of [
    [left, right],
    [right, left],
  ]) {
    if ("constant" in one || one.weights === undefined) continue;
    const { axis, weights } = one;
    if ("constant" in other)
      return { kind: "at", input: weights, axis, value: other.constant, axes: axesOf([weights], axis) };
    if (axis.range === other.axis.range) return expected(rename(weights, axis, other.axis), [other]);
  }
  return tested([left, right], (a, b) => a === b);
}

/** The distribution of the number of members: Poisson-binomial, since each is in or out by itself. */
export function count(over: Axis, input: Step): Varying {
  const into = { range: (regions: number) => Array.from({ length: sizeOf(over, regions) + 1 }, (_, n) => n) };
  return { axis: into, weights: { kind: "count", input, over, into, axes: [...axesOf([input], over), into] } };
}

/** Which one it is, given that there is just one; and the probability that there is. */
export function choose(over: Axis, input: Step): { choice: Step; unique: Step } {
  const axes = axesOf([input], over);
  const choice: Step = { kind: "choose", input, over, axes: [...axes, over] };
  return { choice, unique: { kind: "unique", input: choice, over, axes } };
}

/** The distribution of a function of two numbers. */
export function computed(left: Operand, right: Operand, compute: (a: number, b: number) => number): Varying {
  const options = (operand: Operand, regions: number): readonly Value[] =>
    "axis" in operand ? valuesOn(operand.axis, regions) : [operand.constant];
  const range = (regions: number): number[] => [
    ...new Set(options(left, regions).flatMap((a) => options(right, regions).map((b) => compute(+a, +b)))),
  ];
  const axis = { range };
  return { axis, weights: tested([left, right, { axis }], (a, b, result) => compute(+a, +b) === result) };
}
