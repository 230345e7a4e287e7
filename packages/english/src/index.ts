export { type DatePhrase, isoDay, MONTH_NAMES, type Period, readDates } from "./dates.js";
export { describe } from "./describe/describe.js";
export { indefinite, isNoun as isNounPhrase, pluralOf, verbPhrase } from "./describe/predicates.js";
export { isFunctionWord } from "./function-words.js";
export { english } from "./language.js";
export { NameIndex, type NameMatch, type Phrase, readPhrase } from "./name-index.js";
export { type NumberPhrase, readNumbers, scaleNamed, type TokenRange } from "./numbers.js";
export { corrections, nearestNames } from "./spelling.js";
export { contentWords, quotations, type Token, tokenize } from "./tokens.js";
export { convert, type Dimension, tidy, type Unit, unitNamed } from "./units.js";
export { spellOut } from "./vocabulary/abbreviations.js";
export { adjectivesFor, type Scale, scalesOf } from "./vocabulary/adjectives.js";
export { aliasesOf } from "./vocabulary/aliases.js";
export { looksLikePerson } from "./vocabulary/given-names.js";
export { chooseSenses, isCommonWord, unpackHeaderWord } from "./vocabulary/header-words.js";
export { ANY_ROW, rowNounsFor } from "./vocabulary/row-nouns.js";
export { isWholeWord, oppositesOf, speaksOfMoney, synonymsOf } from "./vocabulary/synonyms.js";
export {
  baseForms,
  fold,
  isAgentNoun,
  nameKey,
  plural,
  singular,
  stem,
  wordSet,
  wordsOf,
  wordsOfIdentifier,
} from "./words.js";
