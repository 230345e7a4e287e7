export { CLEVR_VALUES, clevrModel, clevrPositions, clevrVocabulary } from "./domains/clevr.js";
export { CLEVR_LEXICON } from "./domains/clevr-lexicon.js";
export { SHAPES_LEXICON, shapesVocabulary } from "./domains/shapes.js";
