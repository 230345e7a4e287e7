// For Denotate's other packages. Any release may change it.

export { averagePrecision, bootstrap, pearson, spearman } from "./correlation.js";
export { type JsonRecord, readJsonRecords } from "./json-records.js";
export { percent, percentRight } from "./match-rows.js";
export { OLYMPIC_KINDS, type OlympicQuestion, olympicQuestion } from "./olympics.js";
export { IMPPRES_PARTS, imppresFile, loadReferenceGames, readImppres } from "./pragmatics.js";
export { SAIL_MAPS } from "./sail.js";
export {
  type Property,
  type RatedPair,
  type RatedWord,
  readSimilarity,
  type SimilaritySet,
  similarityFile,
  wikipediaFiles,
} from "./similarity.js";
