export { contentsOf } from "./contents.js";
export { dateIn, itemsOf, NO_YEAR, numberIn, type WrittenDate, writtenDate } from "./executor/cell-text.js";
// What another executor needs, to word and title its answers as the one in memory does.
export { dateValue, timeValue, withoutNoise } from "./executor/cells.js";
export { rowsAt } from "./executor/database-store.js";
export { entityCodes } from "./executor/entity-codes.js";
export { createEvaluator, type Evaluator, memoryExecutor } from "./executor/executor.js";
export { missingNote, tieNote } from "./executor/notes.js";
export { rowTerms } from "./executor/support.js";
export { type Title, titleOf, titleText } from "./executor/titles.js";
export type { Denotation } from "./executor/view.js";
export { keyOf as viewKey } from "./executor/view.js";
export { type CheckOptions, checkFormula, type Reason, satisfiers, type Verdict } from "./models/check.js";
export { createModel, type Model } from "./models/model.js";
export { isModelWorld, type ModelWorld, modelSource } from "./models/model-source.js";
export { sortFaultOf } from "./models/narrowing.js";
export { type Claim, type PossibleWorlds, possibleWorlds } from "./models/possible-worlds.js";
export type { IndividualSpec, ModelSpec, ModelValue, RelationSpec } from "./models/spec.js";
export type { PossibleWorld, SpaceSpec } from "./models/world-space.js";
export { cellsNamed } from "./query/cells-named.js";
export { type Reading, readingOf } from "./query/column-facts.js";
export { amountIn, truthNamed } from "./query/compare-amount.js";
export { comparePeriod, dayBounds, type PeriodTest } from "./query/compare-period.js";
export * from "./query/grammar.js";
export { type Lowered, lowerQuery } from "./query/lower-query.js";
export { parseQuery } from "./query/parse-query.js";
export { printQuery } from "./query/print-query.js";
export { isModelJson, type ModelFormat, type ParseModelOptions, parseModel, readModel } from "./readers/parse-model.js";
export * from "./relational/database.js";
export { VAGUE_WORDS } from "./relational/header.js";
export { type InferOptions, inferForeignKeys, shapeOf } from "./relational/infer-keys.js";
// What a source needs whose rows stay in a database.
export { keyNotes, withKeys } from "./relational/keys.js";
export { isUnique, matchRows } from "./relational/matching.js";
export type { ColumnProfile, ColumnRole } from "./relational/profile.js";
export { profileColumn } from "./relational/profile.js";
export type { ColumnSchema, TableSchema } from "./relational/schema.js";
export type * from "./relational/table.js";
export {
  describeTables,
  isTableWorld,
  type TableSourceOptions,
  type TableWorld,
  tableSource,
  tableWorld,
} from "./relational/table-source.js";
export type { ValueMatch } from "./relational/value-index.js";
export { ValueIndex } from "./relational/value-index.js";
export { modelWithSynonyms } from "./synonyms.js";
