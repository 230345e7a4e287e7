export { type DraftOptions, draftDomain, extendDomain } from "./draft.js";
export { type DomainFile, parseDomain } from "./file.js";
export { domainForms, type GenerateOptions, type Pair, rewordForms } from "./generate.js";
export { type DomainModel, PARSER_KINDS, type ParserKind, startingParser } from "./learners.js";
export type { PairRecord } from "./pairs.js";
export { applyDomain, type Domain } from "./resolve.js";
export { type BadRow, type ImportReport, readSheet, type Sheet, writeSheet } from "./sheet.js";
export {
  type Accuracy,
  type Trained,
  type TrainingReport,
  type TrainOptions,
  trainDomain,
  type Weakness,
} from "./train.js";
