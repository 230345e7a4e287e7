// For Denotate's other packages. Any release may change it.

export { LEARNED_LEXICON } from "./lexicon/parse-lexicon.js";
export { QUERY_GRAMMAR } from "./query/grammar/index.js";
