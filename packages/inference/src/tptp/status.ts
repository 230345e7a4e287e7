import type { Problem } from "@denotate/core";
import type { DenotateError } from "@denotate/logic";
import type { Verdict } from "../prove.js";
import { TptpError } from "./tokens.js";

/** The names of the SZS ontology, in which provers report. */
export type SzsStatus =
  | "Theorem"
  | "CounterSatisfiable"
  | "Unsatisfiable"
  | "Satisfiable"
  | "Timeout"
  | "GaveUp"
  | "SyntaxError"
  | "TypeError"
  | "InputError"
  | "Inappropriate";

/** A conjecture that follows from contradictory axioms is a Theorem too. The verdict tells the two apart. */
export function szsStatus({ goal }: Problem, verdict: Verdict): SzsStatus {
  if (verdict.status === "unknown") return verdict.cause === "timeout" ? "Timeout" : "GaveUp";
  if (verdict.status === "refuted") return goal === undefined ? "Satisfiable" : "CounterSatisfiable";
  return goal === undefined ? "Unsatisfiable" : "Theorem";
}

/** The status of a problem that could not be read. */
export function szsFault(error: DenotateError): SzsStatus {
  if (error instanceof TptpError && error.unsupported) return "Inappropriate";
  return error.code === "syntax" ? "SyntaxError" : error.code === "type" ? "TypeError" : "InputError";
}
