export { type DatePhrase, isoDay, MONTH_NAMES, type Period, readDates } from "./dates.js";
export { isFunctionWord } from "./function-words.js";
export { NameIndex, type NameMatch, type Phrase, readPhrase } from "./name-index.js";
export { type NumberPhrase, readNumbers, scaleNamed, type TokenRange } from "./numbers.js";
export { corrections, nearestNames } from "./spelling.js";
export { contentWords, quotations, type Token, tokenize } from "./tokens.js";
export { convert, type Dimension, tidy, type Unit, unitNamed } from "./units.js";
export { fold, plural, singular, stem, wordSet, wordsOf, wordsOfIdentifier } from "./words.js";
