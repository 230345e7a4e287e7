// For Denotate's other packages. Any release may change it.

export { indefinite, isNoun as isNounPhrase, pluralOf, verbPhrase } from "./describe/predicates.js";
export { readPhrase } from "./name-index.js";
export { isoDay, MONTH_NAMES } from "./periods.js";
export { tidy } from "./units.js";
export { placesOf, spellingsInNames } from "./vocabulary/aliases.js";
export { looksLikePerson } from "./vocabulary/given-names.js";
export { chooseSenses, isCommonWord, unpackHeaderWord } from "./vocabulary/header-words.js";
export { paraphraseOf } from "./vocabulary/paraphrases.js";
export { ANY_ROW } from "./vocabulary/row-nouns.js";
export { isWholeWord, oppositesOf, speaksOfMoney } from "./vocabulary/synonyms.js";
export { isAgentNoun, wordSet } from "./words.js";
