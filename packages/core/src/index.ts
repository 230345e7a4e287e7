export { DenotateError, type ErrorCode, type Span } from "@denotate/logic";
export type { Alternative, AlternativeJson, Answer, AnswerJson, Status } from "./answer.js";
export type { Answerer, Guess } from "./answerer.js";
export type {
  Candidate,
  Cell,
  Executor,
  Failure,
  Hearing,
  Language,
  Limits,
  Link,
  Mention,
  Outcome,
  Parse,
  ParseContext,
  ParseFailure,
  Parser,
  Proposal,
  Ranker,
  Ranking,
  Rival,
  Rows,
  Source,
  Success,
  Support,
  View,
  World,
} from "./contracts.js";
export { createEngine, type Engine, type EngineOptions } from "./engine.js";
export { isDenotateError } from "./plugin-errors.js";
export type { Attempt, Countermodel, Problem, Prover, Statement } from "./prover.js";
export { cosine, cosineSimilarity, type Embed, type Similarity } from "./similarity.js";
export { DEFAULT_THRESHOLDS, type Thresholds } from "./thresholds.js";
