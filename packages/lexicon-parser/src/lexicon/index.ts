export type { Entry, EntryUse, Lexicon } from "./lexicon.js";
export { englishLexicon, type LexiconOptions, parseLexicon } from "./parse-lexicon.js";
export { LexiconError } from "./source.js";
export type { Spelling, Word } from "./trie.js";
