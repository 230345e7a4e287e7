export { dateIn, itemsOf, numberIn, type WrittenDate, writtenDate } from "./executor/cell-text.js";
export { rowsAt } from "./executor/database-store.js";
export { entityCodes } from "./executor/entity-codes.js";
export { createEvaluator, type Evaluator, memoryExecutor } from "./executor/executor.js";
export type { Denotation } from "./executor/view.js";
export { type CheckOptions, checkFormula, type Reason, satisfiers, type Verdict } from "./models/check.js";
export { createModel, type Model } from "./models/model.js";
export { type ModelWorld, modelSource } from "./models/model-source.js";
export { type Claim, type PossibleWorlds, possibleWorlds } from "./models/possible-worlds.js";
export type { IndividualSpec, ModelSpec, ModelValue, RelationSpec } from "./models/spec.js";
export type { PossibleWorld, SpaceSpec } from "./models/world-space.js";
export { cellsNamed } from "./query/cells-named.js";
export { type Reading, readingOf } from "./query/column-facts.js";
export { amountIn, truthNamed } from "./query/compare-amount.js";
export { comparePeriod, type PeriodTest } from "./query/compare-period.js";
export {
  type Name,
  type Operation,
  operation,
  QUERY_RULES,
  type Query,
  type QueryOperator,
  type QueryRule,
  type Said,
  type Slot,
} from "./query/grammar.js";
export { type Lowered, lowerQuery } from "./query/lower-query.js";
export { parseQuery } from "./query/parse-query.js";
export { printQuery } from "./query/print-query.js";
export { isModelJson, type ModelFormat, type ParseModelOptions, parseModel, readModel } from "./readers/parse-model.js";
export type { Database, DeclaredColumn, DeclaredReference, DeclaredTable } from "./relational/database.js";
export { type InferOptions, inferForeignKeys, shapeOf } from "./relational/infer-keys.js";
export type { ColumnProfile, ColumnRole } from "./relational/profile.js";
export type { ColumnSchema, TableSchema } from "./relational/schema.js";
export type { Column, Doubt, ForeignKey, NumericColumn, Table, TextColumn } from "./relational/table.js";
export { isTableWorld, type TableSourceOptions, type TableWorld, tableSource } from "./relational/table-source.js";
export type { ValueIndex, ValueMatch } from "./relational/value-index.js";
