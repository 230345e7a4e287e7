export { createEvaluator, type Evaluator, memoryExecutor } from "./executor/executor.js";
export type { Denotation } from "./executor/view.js";
export { createModel, type Model } from "./models/model.js";
export type { IndividualSpec, ModelSpec, ModelValue, RelationSpec } from "./models/spec.js";
export * from "./relational/database.js";
export type * from "./relational/table.js";
