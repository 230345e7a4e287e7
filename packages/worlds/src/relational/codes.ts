import { wordsOf } from "@denotate/english";
import type { ColumnSchema } from "./schema.js";

const KINDS = [
  [/^(?:country|nation|nationality)$/, "region"],
  [/^language$/, "language"],
] as const;

/** For a column of ISO codes of countries or languages, each cell by its folded English name. */
export function namesOfCodes({ data, profile }: ColumnSchema): Map<string, string> {
  const type = KINDS.find(([header]) => profile.words.some((word) => header.test(word)))?.[1];
  if (type === undefined || data.kind !== "text" || !data.dictionary.every((cell) => /^[a-z]{2}$/i.test(cell)))
    return new Map();
  const names = new Intl.DisplayNames("en", { type });
  return new Map(data.dictionary.map((cell) => [wordsOf(names.of(cell.toUpperCase()) ?? cell).join(" "), cell]));
}
