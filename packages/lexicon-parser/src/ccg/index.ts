export type { ChartLimits } from "./budget.js";
export { type Category, parseCategory } from "./category.js";
export { type Chart, type ChartOptions, type ParsedSpan, parseChart } from "./chart.js";
export type { CombinatorName } from "./combinators.js";
export { type Derivation, type Edge, featuresOf, type Lattice, type Reading } from "./derivation.js";
export { type DrawOptions, derivationToSvg, printDerivation } from "./draw.js";
export { Grammar, type GrammarOptions, type Rule, raisingRule, type UnaryRule } from "./grammar.js";
