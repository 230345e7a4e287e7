export {
  type Abstraction,
  type AbstractionOptions,
  type AbstractSentence,
  type AbstractWord,
  createAbstraction,
} from "./abstraction/abstraction.js";
export { type AugmentOptions, augment } from "./abstraction/augment.js";
export { type Cluster, deriveClusters } from "./abstraction/clusters.js";
export type { AbstractExample } from "./abstraction/form-parts.js";
export { findNamings, type Naming } from "./abstraction/mentions.js";
export { type AbstractKnowledge, type AbstractParserOptions, abstractParser } from "./abstraction/parser.js";
export {
  abstractForm,
  instantiateForm,
  instantiateSentence,
  type SlotValues,
  slotValues,
} from "./abstraction/slots.js";
export { countWords, speller, type WordCounts } from "./abstraction/spelling.js";
export { type FormOptions, type GeneratedForm, generateForms } from "./forms/generate.js";
export {
  type Flag,
  type FormGrammar,
  formGrammar,
  type Head as FormHead,
  type Noun,
  type Role,
  type Value as FormValue,
} from "./forms/grammar.js";
export { type GrowOptions, growForms, type ScoredTree, type TreeJudge } from "./forms/grow.js";
export type { Range as FormRange } from "./forms/ranges.js";
export { treeOf } from "./forms/read.js";
export type { FormOperation, FormRule, FormTree } from "./forms/tree.js";
export { termOf } from "./forms/write.js";
export {
  hardEm,
  marginalLikelihood,
  type Objective,
  type ObjectiveName,
  reinforce,
  structuredMargin,
  type Weighting,
} from "./objectives.js";
export { type FoundQuery, type KnownQuery, querySearch, type SearchQueries } from "./query-search/search.js";
export { type GeneratedQuestion, generateQuestions, type QuestionOptions } from "./questions/generate.js";
export { fitRanker, learnedRanker, type RankerExample, type RankerWeights, rankFeatures } from "./ranking/ranker.js";
export { hearingFeatures } from "./ranking/rival-features.js";
export { softmax } from "./softmax.js";
export { type AnswerRows, answerReward } from "./synthesis/answers.js";
export { createSynthesizer, type SynthesisOptions, type Synthesizer } from "./synthesis/synthesize.js";
export type { Checkpoint, CheckpointStore, EpochReport, Fingerprinted } from "./training/checkpoint.js";
export type { Example, Item, Question, Scores, Trainable, UpdateContext, WeightedItem } from "./training/contracts.js";
export { digestOf } from "./training/digest.js";
export { describeProgress } from "./training/progress.js";
export {
  NothingToLearn,
  openRun,
  type Restorable,
  type ResumeOptions,
  type Run,
  repeat,
  restorableRandom,
  type Stage,
  stagesOf,
  type Work,
} from "./training/resume.js";
export { accuracy } from "./training/rewards.js";
export { type Progress, type TrainOptions, type TrainResult, train } from "./training/train.js";
export type { Action, LambdaAction, SymbolAction, VariableAction } from "./transitions/actions.js";
export { derive, leavesOf, type Step } from "./transitions/derive.js";
export type { Hole, State } from "./transitions/state.js";
export {
  createTransitionSystem,
  type StartOptions,
  type TransitionOptions,
  type TransitionSystem,
} from "./transitions/system.js";
export type { WeakSettings } from "./weak/course.js";
export type { Denote, WeakExample } from "./weak/ties.js";
export { trainWeakly, type WeakOptions, type WeakProgress, type WeakTask } from "./weak/train-weakly.js";
