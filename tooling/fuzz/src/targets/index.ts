import type { Target } from "../target.js";
import { DOCUMENTS } from "./documents.js";
import { MANIFESTS } from "./manifests.js";
import { NOTATIONS } from "./notations.js";
import { SENTENCES } from "./sentences.js";
import { TABLES } from "./tables.js";

export const TARGETS: Readonly<Record<string, Target>> = {
  ...NOTATIONS,
  ...DOCUMENTS,
  ...TABLES,
  ...MANIFESTS,
  ...SENTENCES,
};
