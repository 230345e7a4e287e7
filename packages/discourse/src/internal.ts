// For Denotate's other packages. Any release may change it.

export { bracket } from "./grammar/categories.js";
export { VECTOR_SIZE } from "./tagger/shape.js";
export { OF_NOUN } from "./tagger/tagger.js";
export { Dictionary, entryLine } from "./text/dictionary.js";
export { frequent } from "./training/examples.js";
