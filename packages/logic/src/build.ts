import { DenotateError } from "./errors.js";
import { intern } from "./intern.js";
import type { OperatorName } from "./operators.js";
import type { Bound, Constant, Lambda, Literal, Operator, Term, Variable } from "./terms.js";
import { DATE, numberType, TEXT, TIME, TRUTH } from "./types.js";

/** How deeply a term may nest. Every recursion over terms relies on this to stay within the stack. */
export const MAX_TERM_HEIGHT = 500;

/** How many parts a term may have. Sharing lets a few reductions build a term too large to print or run. */
const MAX_TERM_SIZE = 1_000_000;

/** Hashes keep to 30 bits so that the engine stores them unboxed. */
function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1) + hash;
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

function hashText(seed: number, text: string): number {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

function heightAbove(height: number): number {
  if (height >= MAX_TERM_HEIGHT) throw new DenotateError("limit", `A form may nest at most ${MAX_TERM_HEIGHT} deep.`);
  return height + 1;
}

function sizeAbove(size: number): number {
  if (size >= MAX_TERM_SIZE) throw new DenotateError("limit", `A form may have at most ${MAX_TERM_SIZE} parts.`);
  return size + 1;
}

/** The variable of an enclosing lambda: 0 is the nearest. */
export function bound(index: number): Bound {
  return intern({ kind: "bound", hash: mix(0x1234567, index), reach: index + 1, height: 0, size: 1, index });
}

/** A free variable. */
export function variable(name: string): Variable {
  return intern({ kind: "variable", hash: hashText(0x2345671, name), reach: 0, height: 0, size: 1, name });
}

/** A name that a signature gives a type, and a world a meaning. */
export function constant(name: string): Constant {
  return intern({ kind: "constant", hash: hashText(0x3456712, name), reach: 0, height: 0, size: 1, name });
}

/** A built-in with no arguments yet. `call` applies one. */
export function operator(name: OperatorName): Operator {
  return intern({ kind: "operator", hash: hashText(0x4567123, name), reach: 0, height: 0, size: 1, name });
}

function literal(value: Literal["value"], type: Literal["type"]): Literal {
  return intern({
    kind: "literal",
    hash: hashText(0x5671234, String(value)),
    reach: 0,
    height: 0,
    size: 1,
    value,
    type,
  });
}

/** True or false, as a term. */
export function truthLiteral(value: boolean): Literal {
  return literal(value, TRUTH);
}

/** It throws if the number is not finite. */
export function numberLiteral(value: number, unit?: string): Literal {
  if (!Number.isFinite(value)) throw new DenotateError("limit", `A number in a form must be finite, not ${value}.`);
  return literal(value + 0, numberType(unit));
}

/** A piece of text, as a term. */
export function textLiteral(value: string): Literal {
  return literal(value, TEXT);
}

/** `iso` is "2021", "2021-03", "2021-03-05" or "2021-03-05T14:30", with optional seconds. */
export function dateLiteral(iso: string): Literal {
  return literal(iso, DATE);
}

/** `iso` is "14:30", with optional seconds. */
export function timeLiteral(iso: string): Literal {
  return literal(iso, TIME);
}

/** A function whose argument is `bound(0)` in its body. To bind a variable by name, use `abstract`. */
export function lambda(body: Term): Lambda {
  const reach = Math.max(body.reach - 1, 0);
  const hash = mix(0x6712345, body.hash);
  return intern({ kind: "lambda", hash, reach, height: heightAbove(body.height), size: sizeAbove(body.size), body });
}

/** Builds an application as written, without reducing it. */
export function apply(head: Term, args: readonly Term[]): Term {
  if (args.length === 0) return head;
  if (head.kind === "application") return apply(head.head, [...head.args, ...args]);
  let { reach, height, size } = head;
  let hash = mix(0x7123456, head.hash);
  for (const arg of args) {
    hash = mix(hash, arg.hash);
    size += arg.size;
    if (arg.reach > reach) reach = arg.reach;
    if (arg.height > height) height = arg.height;
  }
  height = heightAbove(height);
  // The arguments are copied because the term is shared, and the caller may go on to change its array.
  return intern({ kind: "application", hash, reach, height, size: sizeAbove(size), head, args: args.slice() });
}

/** Applies a built-in: `call("count", rows)`. */
export function call(name: OperatorName, ...args: Term[]): Term {
  return apply(operator(name), args);
}

/** Rebuilds a term with each leaf replaced. `depth` counts the lambdas passed on the way down. */
export function mapLeaves(term: Term, replace: (leaf: Term, depth: number) => Term, depth = 0): Term {
  if (term.kind === "lambda") return lambda(mapLeaves(term.body, replace, depth + 1));
  if (term.kind !== "application") return replace(term, depth);
  const args = term.args.map((arg) => mapLeaves(arg, replace, depth));
  return apply(mapLeaves(term.head, replace, depth), args);
}

/** Binds a free variable: `abstract("x", p(x))` is λx.p(x). */
export function abstract(name: string, body: Term): Lambda {
  const bind = (leaf: Term, depth: number): Term =>
    leaf.kind === "variable" && leaf.name === name ? bound(depth) : leaf;
  return lambda(mapLeaves(shift(body, 1), bind));
}

/** Renumbers a term's loose bound variables for use under `by` more lambdas. */
export function shift(term: Term, by: number, depth = 0): Term {
  if (by === 0 || term.reach <= depth) return term;
  if (term.kind === "lambda") return lambda(shift(term.body, by, depth + 1));
  if (term.kind !== "application") return bound((term as Bound).index + by);
  const args: Term[] = [];
  for (const arg of term.args) args.push(shift(arg, by, depth));
  return apply(shift(term.head, by, depth), args);
}
