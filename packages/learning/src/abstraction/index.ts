export * from "./abstraction.js";
export * from "./clusters.js";
export { findNamings, type Naming } from "./mentions.js";
export { abstractForm, instantiateForm, instantiateSentence, type SlotValues, slotValues } from "./slots.js";
export { countWords, speller, type WordCounts } from "./spelling.js";
