export type { Entry, EntryUse, Lexicon } from "./lexicon.js";
export { englishLexicon, LEARNED_LEXICON, type LexiconOptions, parseLexicon } from "./parse-lexicon.js";
export { LexiconError } from "./source.js";
export type { Spelling, Word } from "./trie.js";
