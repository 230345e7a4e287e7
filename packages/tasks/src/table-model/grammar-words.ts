import { untiedWords } from "@denotate/neural-parser";
import type { PackedLesson } from "./lessons.js";

/** For each word that right queries tie to no name or value, on how many tables that was so. */
export function grammarWordsOf(lessons: readonly PackedLesson[]): Map<string, number> {
  const groups = new Map<string, Set<string>>();
  for (const { group, open } of lessons.filter(({ source }) => source !== "generated")) {
    const { scene, forms } = open();
    if (forms.length > 1 || forms[0][0] === "absent") continue;
    for (const word of untiedWords(scene, forms[0]))
      groups.set(word, (groups.get(word) ?? new Set<string>()).add(group));
  }
  return new Map([...groups].map(([word, seen]) => [word, seen.size] as const).sort());
}
