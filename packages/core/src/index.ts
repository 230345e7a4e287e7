export { DenotateError, type ErrorCode, type Span } from "@denotate/logic";
export type { Alternative, AlternativeJson, Answer, AnswerJson, Status } from "./answer.js";
export type * from "./contracts.js";
export { createEngine, type Engine, type EngineOptions } from "./engine.js";
export { isDenotateError } from "./plugin-errors.js";
export type * from "./prover.js";
export { typeFaultOf } from "./shortlist.js";
export * from "./similarity.js";
export { DEFAULT_THRESHOLDS, type Thresholds } from "./thresholds.js";
