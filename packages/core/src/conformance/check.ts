import { DenotateError, parseTerm, type Signature, type Term } from "@denotate/logic";
import { isDenotateError } from "../plugin-errors.js";

/** One rule of a contract. `run` rejects when the plugin breaks it, so it fits any test runner. */
export interface Check {
  readonly name: string;
  run(): Promise<void>;
}

export interface Violation {
  readonly check: string;
  readonly message: string;
}

/** Runs checks in turn with no test runner. A conforming plugin gives no violations. */
export async function runChecks(checks: readonly Check[]): Promise<Violation[]> {
  const violations: Violation[] = [];
  for (const { name, run } of checks) {
    try {
      await run();
    } catch (error) {
      violations.push({ check: name, message: error instanceof Error ? error.message : String(error) });
    }
  }
  return violations;
}

export function toChecks(rules: Readonly<Record<string, () => Promise<void>>>): Check[] {
  return Object.entries(rules).map(([name, run]) => ({ name, run }));
}

export function demand(holds: unknown, message: string): asserts holds {
  if (!holds) throw new DenotateError("plugin", message);
}

/** The work's result, or undefined if it stopped with a "limit" error. */
export async function unlessLimited<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (isDenotateError(error) && error.code === "limit") return undefined;
    throw error;
  }
}

export function toTerm(form: Term | string, signature: Signature): Term {
  return typeof form === "string" ? parseTerm(form, { signature }) : form;
}

/** Any data as text, through cycles, maps, sets and typed arrays. Functions and private fields are not seen. */
export function snapshotOf(data: unknown): string {
  const seen = new Map<unknown, number>();
  return JSON.stringify([data], (_, value: unknown) => {
    if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return `#${value}`;
    if (typeof value !== "object" || value === null) return value;
    if (seen.has(value)) return `@${seen.get(value)}`;
    seen.set(value, seen.size);
    return value instanceof Map || value instanceof Set ? [...value] : value;
  });
}
