import { hashOf } from "./tape.js";

const NAMES = [
  ...[
    "match",
    "matchKind",
    "matchShare",
    "unmatched",
    "similarWord",
    "wordPair",
    "wordName",
    "wordClass",
    "wordBefore",
  ],
  ...["wordAfter", "mention", "mentionKind", "unexplained", "unexplainedWord", "bias", "bag", "floats", "anchored"],
  ...["before", "after", "reused", "edge", "between", "beforeChild", "afterChild", "afterHead", "structure", "joint"],
  ...["scale", "sibling", "overlap", "implied", "root", "opening", "size", "canonicalPairs", "canonicalWords"],
  ...["similarUtterance", "distinct", "rival", "graded", "range", "record", "outdone", "namesakes"],
] as const;

/** The seed of each feature template's hashes. */
export type Templates = Readonly<Record<(typeof NAMES)[number], number>>;

export const F: Templates = /* @__PURE__ */ Object.fromEntries(NAMES.map((name) => [name, hashOf(name)])) as Templates;
