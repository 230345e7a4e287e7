import type { World } from "@denotate/core";
import type { Declaration } from "@denotate/logic";
import { isAttribute } from "../fragment/attributes.js";
import { type Lexeme, lexemesOf, type NounOrder, valueTypeOf } from "../fragment/lexemes.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { PhraseTrie } from "../lexicon/trie.js";

/** A lexicon, with the words that its templates derive from a world's constants and from its own. */
export class Vocabulary {
  readonly lexemes = new PhraseTrie<Lexeme>();
  /** The constants that give things a number or a date. */
  readonly properties: Declaration[] = [];
  /** The constants whose values serve as adjectives. */
  readonly attributes: Declaration[];
  /** The one-place predicates. */
  readonly kinds: Declaration[];
  readonly units: readonly string[];
  /** The world's noun for people, if it has one. */
  readonly personNoun: string | undefined;

  constructor(
    readonly lexicon: Lexicon,
    readonly world: World | undefined,
    order: NounOrder,
  ) {
    // A world may have millions of individuals, so those are looked up as sentences name them.
    const declarations =
      lexicon.templates.size === 0
        ? []
        : (world?.signature.declarations.filter(({ type }) => type.kind !== "entity") ?? lexicon.constants);
    const units = new Set<string>();
    let personNoun: string | undefined;
    for (const declaration of declarations) {
      for (const lexeme of lexemesOf(declaration, order)) {
        if (lexicon.templates.has(lexeme.template)) this.lexemes.add(lexeme.words, lexeme);
        if (lexeme.template === "noun" && /^(?:person|human)$/.test(lexeme.words.join(" ")))
          personNoun ??= lexeme.words[0];
      }
      const type = valueTypeOf(declaration.type);
      if (type?.kind === "number" || type?.kind === "date") this.properties.push(declaration);
      if (type?.kind === "number" && type.unit !== undefined) units.add(type.unit);
    }
    this.attributes = declarations.filter(isAttribute);
    this.kinds = declarations.filter(({ type }) => type.kind === "function" && type.result.kind === "truth");
    this.units = [...units];
    this.personNoun = personNoun;
  }

  knows(word: string): boolean {
    return this.lexicon.words.has(word) || this.lexemes.words.has(word);
  }
}
