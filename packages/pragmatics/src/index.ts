export { type Goal, type GoalOptions, inferGoal, type RequestOptions, readRequest } from "./goals.js";
export {
  createListener,
  type Implicature,
  type Listener,
  type ListenerOptions,
  type PragmaticVerdict,
} from "./listener.js";
export { type ReferenceGame, type ReferenceOptions, referenceGame } from "./reference.js";
export { type Game, type Reasoning, type Solution, solve } from "./rsa.js";
export { ENGLISH_SCALES } from "./scales.js";
export { type Judge, type Possibilities, proofSemantics, type Semantics, situationSemantics } from "./semantics.js";
