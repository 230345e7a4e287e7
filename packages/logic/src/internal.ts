// For Denotate's other packages. Any release may change it.

export { lazy, memoize, oncePer } from "./lazy.js";
export { append, groupBy } from "./maps.js";
export { isOperatorName } from "./operators.js";
export { headOf, mentions, usesBound } from "./terms.js";
export { isSubsort } from "./types.js";
export { Unifier } from "./unify.js";
