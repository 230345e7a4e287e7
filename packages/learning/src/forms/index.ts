export { type FormOptions, type GeneratedForm, generateForms } from "./generate.js";
export type { Flag, FormGrammar, Head as FormHead, Noun, Role, Value as FormValue } from "./grammar.js";
export { formGrammar } from "./grammar.js";
export { type GrowOptions, growForms, type ScoredTree, type TreeJudge } from "./grow.js";
export { covers, meets, type Range as FormRange } from "./ranges.js";
export { treeOf } from "./read.js";
export { type FormOperation, type FormRule, type FormTree, formTree, rangeOf, subtrees, treeKey } from "./tree.js";
export { termOf } from "./write.js";
