export {
  type Abstraction,
  type AbstractionOptions,
  type AbstractSentence,
  type AbstractWord,
  createAbstraction,
} from "./abstraction.js";
export { type AugmentOptions, augment } from "./augment.js";
export * from "./clusters.js";
export type { AbstractExample } from "./form-parts.js";
export { findNamings, type Naming } from "./mentions.js";
export { type AbstractKnowledge, type AbstractParserOptions, abstractParser } from "./parser.js";
export { abstractForm, instantiateForm, instantiateSentence, type SlotValues, slotValues } from "./slots.js";
export { countWords, speller, type WordCounts } from "./spelling.js";
