import type { Language } from "@denotate/core";
import { describe } from "./describe/describe.js";
import { contentWords } from "./tokens.js";

/** English, as the engine needs it. */
export const english: Language = { contentWords, describe };
