// For Denotate's other packages. Any release may change it.

export { lazy } from "./lazy.js";
export { isOperatorName } from "./operators.js";
export { usesBound } from "./terms.js";
export { isSubsort } from "./types.js";
export { Unifier } from "./unify.js";
