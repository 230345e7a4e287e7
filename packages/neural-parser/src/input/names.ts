import { isFunctionWord, stem, wordsOf, wordsOfIdentifier } from "@denotate/english";
import { type Declaration, type Literal, printType, type Signature, type Type, uncurry } from "@denotate/logic";

/** What a constant's declaration tells the model. */
export interface Name {
  /** The words that the pretrained encoder reads. */
  readonly words: readonly string[];
  /** The stems of the content words of each phrase. */
  readonly phrases: readonly (readonly string[])[];
  readonly typeFeatures: readonly string[];
  readonly wordFeatures: readonly string[];
}

const MAX_NAME_WORDS = 8;

/** The exact type, and its outline, which carries over to a world with other sorts. */
export function typeFeatures(type: Type): string[] {
  const { parameters, result } = uncurry(type);
  return [`type ${printType(type)}`, `outline ${[...parameters, result].map(({ kind }) => kind)}`];
}

function describe({ name, type, phrases }: Declaration): Name {
  const identifier = wordsOfIdentifier(name);
  const words = (phrases.length > 0 ? wordsOf(phrases[0]) : identifier).slice(0, MAX_NAME_WORDS);
  return {
    words,
    phrases: [words, ...phrases.slice(1).map(wordsOf)].map((phrase) =>
      phrase.filter((word) => !isFunctionWord(word)).map(stem),
    ),
    typeFeatures: typeFeatures(type),
    wordFeatures: [`name ${identifier.join(" ")}`, ...words.map((word) => `name word ${stem(word)}`)],
  };
}

/** A signature's names, each described when it is first needed. */
export class Names {
  /** Everything but individuals, of which a world may have millions. */
  readonly functions: readonly string[];
  /** The types that the functions take and give, as printed. */
  private readonly valueTypes = new Set<string>();
  private readonly described = new Map<string, Name>();

  constructor(readonly signature: Signature) {
    this.functions = signature.declarations.filter(({ type }) => type.kind !== "entity").map(({ name }) => name);
    for (const name of this.functions) {
      const { parameters, result } = uncurry((signature.get(name) as Declaration).type);
      for (const type of [...parameters, result]) this.valueTypes.add(printType(type));
    }
  }

  get(name: string): Name {
    const known = this.described.get(name) ?? describe(this.signature.get(name) as Declaration);
    this.described.set(name, known);
    return known;
  }

  /** False for a date in a world with none, or for inches in one that measures only dollars. */
  hasUseFor({ type }: Literal): boolean {
    return type.kind === "truth" || (type.kind === "number" && !type.unit) || this.valueTypes.has(printType(type));
  }

  isIndividual(name: string): boolean {
    return this.signature.get(name)?.type.kind === "entity";
  }
}
