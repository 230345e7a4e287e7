import { COMPARISONS, YES_OR_NO } from "./comparisons.js";
import { GROUPS, JOINS } from "./groups.js";
import type { Pattern } from "./pattern.js";
import { ARITHMETIC, FIGURES, LOOKUPS, RANKS } from "./rows.js";

export const PATTERNS: readonly Pattern[] = [
  ...LOOKUPS,
  ...FIGURES,
  ...ARITHMETIC,
  ...RANKS,
  ...GROUPS,
  ...COMPARISONS,
  ...YES_OR_NO,
  ...JOINS,
];
