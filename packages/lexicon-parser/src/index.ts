export * from "./ccg/index.js";
export { ENGLISH_LEXICON } from "./fragment/english.js";
export * from "./lexicon/index.js";
export { type LexiconParserOptions, lexiconParser } from "./lexicon-parser.js";
export { QUERY_GRAMMAR } from "./query/grammar/index.js";
export { linkWords, type ScoredLink } from "./query/link-words.js";
export type { ParsedPhrase, SentenceFailure } from "./sentence/failure.js";
export type { WordUse } from "./sentence/lattice.js";
export { type ParsedSentence, parseSentence, type SentenceOptions } from "./sentence/parse-sentence.js";
