import type { Case } from "./case.js";

/** Whether each of some phrase's words starts a word of the case's name: "gram rows" picks the grammar on more rows. */
export function isChosen({ feature, grows }: Pick<Case, "feature" | "grows">, phrases: readonly string[]): boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\w+/g) ?? [];
  const name = wordsOf(`${feature} ${grows}`);
  const fits = (phrase: string): boolean =>
    wordsOf(phrase).every((start) => name.some((word) => word.startsWith(start)));
  return phrases.length === 0 || phrases.some(fits);
}
