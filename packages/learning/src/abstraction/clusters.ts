import { isFunctionWord, wordsOf } from "@denotate/english";
import { type Declaration, printType, type Signature, type Type } from "@denotate/logic";

/** Constants that can stand in for one another in a sentence and its form. */
export interface Cluster {
  /** Such as "color" or "city". */
  readonly name: string;
  readonly type: Type;
  readonly members: readonly string[];
}

/** The patterns of a constant's phrases, each with the word that names it: "yellow color" fits "_ color". */
function patternsOf({ type, phrases }: Declaration): Map<string, string> {
  const patterns = new Map<string, string>();
  for (const words of phrases.map(wordsOf)) {
    for (const blank of words.keys()) {
      const name = words.findLast((word, at) => at !== blank && !isFunctionWord(word));
      if (name !== undefined) patterns.set(`${printType(type)} ${words.with(blank, "_").join(" ")}`, name);
    }
  }
  return patterns;
}

/**
 * The clusters of a signature. The individuals of a sort are one. So are constants of one type with phrases that differ
 * in a single word, such as "yellow color" and "blue color". A constant goes to the largest cluster that would have it.
 */
export function deriveClusters({ declarations }: Signature): Cluster[] {
  const found = new Map<string, Cluster & { readonly members: string[] }>();
  for (const declaration of declarations) {
    const { name: member, type } = declaration;
    const keys =
      type.kind === "entity" ? [[type.sort, type.sort === "e" ? "name" : type.sort]] : patternsOf(declaration);
    for (const [key, name] of keys) {
      if (!found.has(key)) found.set(key, { name, type, members: [] });
      found.get(key)?.members.push(member);
    }
  }
  const taken = new Set<string>();
  return [...found.values()]
    .sort((left, right) => right.members.length - left.members.length)
    .flatMap((cluster) => {
      const members = cluster.members.filter((member) => !taken.has(member));
      if (members.length < (cluster.type.kind === "entity" ? 1 : 2)) return [];
      for (const member of members) taken.add(member);
      return [{ ...cluster, members }];
    });
}
