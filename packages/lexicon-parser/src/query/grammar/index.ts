import { lazy } from "@denotate/logic/internal";
import type { Lexicon } from "../../lexicon/index.js";
import { parseLexicon } from "../../lexicon/parse-lexicon.js";
import { CLAUSES } from "./clauses.js";
import { CONDITIONS } from "./conditions.js";
import { DECLARATIONS } from "./declarations.js";
import { FIELDS } from "./fields.js";
import { FILLERS } from "./fillers.js";

/** The English grammar of questions about tables. It names no column or value: those come from the table. */
export const QUERY_GRAMMAR: string = DECLARATIONS + FIELDS + CONDITIONS + CLAUSES + FILLERS;

export const queryLexicon: () => Lexicon = lazy(() =>
  parseLexicon(QUERY_GRAMMAR, { name: "query grammar", check: false }),
);
