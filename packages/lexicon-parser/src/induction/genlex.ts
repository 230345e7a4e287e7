import {
  applyNormal,
  constant,
  type FunctionType,
  functionType,
  type Signature,
  subterms,
  type Term,
  type Type,
  TypeCheckError,
  typeOf,
} from "@denotate/logic";
import { Unifier } from "@denotate/logic/internal";
import { createEvaluator, type Model } from "@denotate/worlds";
import type { Guess, Lexicon } from "../lexicon/lexicon.js";
import { type Affinity, stemOf } from "./cooccurrence.js";
import type { FactoredLexicon, GuessedRule, Lexeme, Sense } from "./factored-lexicon.js";
import { isComparison, isWithin, symbolsOf } from "./symbols.js";
import type { Placed, Utterance } from "./utterance.js";

/** What a lexeme starts from: a gain for its words' affinity with each symbol, and a cost for each symbol and word. */
const AFFINITY = 6;
const PER_SYMBOL = -2;
const PER_EXTRA_WORD = -2.5;
/** A word that the seed skips is in nearly every sentence, and would otherwise be the easiest home for any meaning. */
const ON_SKIPPED_WORD = -4;
const LIKELY_PHRASES = 4;
/** Less than this is no evidence that a word stands for a symbol. */
const LEAST_AFFINITY = 0.1;
/** What a guessed rule gains if its symbols are in every form. */
const UNSPOKEN = 3.5;

function fits(term: Term, expected: Type, signature: Signature): boolean {
  try {
    typeOf(term, signature, { expected });
    return true;
  } catch (error) {
    if (error instanceof TypeCheckError) return false;
    throw error;
  }
}

function meaningsOf({ type, term }: Guess, { scope: { signature } }: Lexicon): Term[] {
  if (type === undefined) return term === undefined ? [] : [term];
  const verdicts = new Map<Type, boolean>();
  return signature.declarations.flatMap((declaration) => {
    const unifier = new Unifier();
    const fit = verdicts.get(declaration.type) ?? unifier.fit(unifier.instantiate(type), declaration.type);
    verdicts.set(declaration.type, fit);
    if (!fit) return [];
    return term === undefined ? constant(declaration.name) : applyNormal(term, [constant(declaration.name)]);
  });
}

function isTrueOfAll(meaning: Term, model: Model): boolean {
  const type = meaning.kind === "constant" ? model.signature.get(meaning.name)?.type : undefined;
  if (type?.kind !== "function" || type.result.kind !== "truth") return false;
  const outcome = createEvaluator(model).evaluate(meaning);
  return outcome.ok && outcome.denotation.size === model.individuals.length;
}

/** Every unary rule that the seed's `guess` lines allow. */
export function guessedRules(seed: Lexicon): GuessedRule[] {
  const { scope } = seed;
  return (seed.learning?.guesses ?? []).flatMap((guess) => {
    if (typeof guess.target === "string") return [];
    const { from, to } = guess.target;
    const expected = functionType(scope.typeOfCategory(from, "a"), scope.typeOfCategory(to, "r"));
    return meaningsOf(guess, seed)
      .filter((term) => fits(term, expected, scope.signature))
      .map((term) => ({ from, to, term, weight: guess.weight, group: guess }));
  });
}

/** GENLEX (Zettlemoyer and Collins 2005): pairs the phrases of a sentence with the senses that they might have. */
export class Genlex {
  /** What any phrase may mean. */
  private readonly senses: Sense[] = [];
  /** Those worth trying where no form asks for them. One that is true of everything would fit any word. */
  readonly telling: readonly Sense[];
  /** The features of a sense, whichever phrase has it, and the `guess` line that it comes from. */
  private readonly origins = new Map<Sense, { readonly feature: number; readonly line: number }>();
  private shared = new Map<string, number>();
  private readonly parameters = new Map<string, Type[]>();
  readonly guessed: Lexeme[] = [];
  private affinity: Affinity = () => 0;

  constructor(
    private readonly lexicon: FactoredLexicon,
    model: Model | undefined,
  ) {
    const { seed, weights } = lexicon;
    for (const [line, guess] of (seed.learning?.guesses ?? []).entries()) {
      if (typeof guess.target !== "string") continue;
      for (const meaning of meaningsOf(guess, seed)) {
        const sense = this.senseIn(guess.target, meaning);
        if (sense === undefined || this.origins.has(sense)) continue;
        this.origins.set(sense, { feature: weights.add(guess.weight), line });
        this.senses.push(sense);
      }
    }
    this.telling = this.senses.filter(({ meaning }) => model === undefined || !isTrueOfAll(meaning, model));
    for (const lexeme of lexicon.lexemes()) lexeme.features = this.featuresOf(lexeme.phrase, lexeme.sense, true);
  }

  /** Sets where each guessed lexeme and rule starts from. */
  useAffinity(affinity: Affinity, ubiquity: (symbol: string) => number): void {
    this.affinity = affinity;
    for (const rule of this.lexicon.rules)
      if (rule.isGuessed && rule.symbols.length > 0) rule.bias = UNSPOKEN * Math.min(...rule.symbols.map(ubiquity));
    for (const lexeme of this.guessed) lexeme.bias = this.biasOf(lexeme.phrase, lexeme.sense);
  }

  /** Gives each word that was learned the other senses that it goes with, though no example has needed them. */
  widen(): void {
    const words = this.guessed.flatMap(({ phrase, support }) => (support > 0 ? phrase.split(" ") : []));
    // A symbol does not say which way a comparison goes, so only an example can.
    const senses = this.telling.filter(({ symbols }) => !symbols.some(isComparison));
    for (const word of new Set(words)) {
      for (const sense of senses) {
        if (!sense.symbols.every((symbol) => this.affinity(word, symbol) >= LEAST_AFFINITY)) continue;
        const lexeme = this.lexeme(word, sense);
        if (this.lexicon.scoreOf(lexeme) >= 0) lexeme.support++;
      }
    }
  }

  /** The senses whose meaning is just this constant, which the world's own phrases for it are given. */
  plainSenses(name: string): Sense[] {
    return this.senses.filter(({ meaning }) => meaning.kind === "constant" && meaning.name === name);
  }

  /** The senses that could be part of a form, with any name or value in it that the world did not find in the words. */
  sensesFor(form: Term, { given }: Utterance): Sense[] {
    const symbols = symbolsOf(form).sort();
    const found = new Set(given.flatMap(({ lexeme }) => lexeme.sense.symbols));
    const unfound = subterms(form).flatMap((part) => {
      if ((part.kind !== "constant" && part.kind !== "literal") || found.has(symbolsOf(part)[0])) return [];
      if (part.kind === "literal") return this.senseIn("value", part) ?? [];
      const isName = this.lexicon.seed.scope.signature.get(part.name)?.type.kind === "entity";
      return (isName && this.senseIn("name", part)) || [];
    });
    return [...new Set([...this.senses.filter((sense) => isWithin(sense.symbols, symbols)), ...unfound])];
  }

  /** Each phrase with each of these senses that it does not have yet. A name gets no other meaning. */
  guesses({ words, isName }: Utterance, senses: readonly Sense[], maxWords: number): Placed[] {
    const placed: Placed[] = [];
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= Math.min(start + maxWords, words.length) && !isName[end - 1]; end++) {
        const phrase = words.slice(start, end).join(" ");
        for (const sense of senses) {
          const lexeme = this.lexeme(phrase, sense);
          if (lexeme.support === 0 && lexeme.bias > -Infinity) placed.push({ start, end, lexeme });
        }
      }
    }
    return placed;
  }

  /** For each sense, only the few phrases that suit it best. */
  likeliest(guesses: readonly Placed[]): Placed[] {
    const counts = new Map<Sense, number>();
    return guesses
      .map((placed) => ({ placed, score: this.lexicon.scoreOf(placed.lexeme) }))
      .sort((first, second) => second.score - first.score)
      .flatMap(({ placed }) => {
        const count = (counts.get(placed.lexeme.sense) ?? 0) + 1;
        counts.set(placed.lexeme.sense, count);
        return count <= LIKELY_PHRASES ? placed : [];
      });
  }

  lexeme(phrase: string, sense: Sense): Lexeme {
    const known = this.lexicon.lexemesOf(phrase)?.get(sense);
    if (known !== undefined) return known;
    const [bias, features] = [this.biasOf(phrase, sense), this.featuresOf(phrase, sense)];
    return this.keep({ phrase, sense, bias, features, support: 0 });
  }

  keep(lexeme: Lexeme): Lexeme {
    this.lexicon.add(lexeme);
    this.guessed.push(lexeme);
    return lexeme;
  }

  /** The features that lexemes share. `progressOf` stores the lexemes themselves. */
  snapshot(): Map<string, number> {
    return new Map(this.shared);
  }

  restore(shared: Map<string, number>): void {
    this.shared = shared;
  }

  /** The sense of a family with this meaning, if the meaning fits all its templates. */
  private senseIn(family: string, meaning: Term): Sense | undefined {
    const { families, seed } = this.lexicon;
    const { signature } = seed.scope;
    const parameters =
      this.parameters.get(family) ??
      families.get(family)?.map(({ category, term }) => {
        const expected = functionType({ kind: "variable", name: "word" }, seed.scope.typeOfCategory(category));
        return (typeOf(term, signature, { expected }) as FunctionType).parameter;
      });
    if (parameters === undefined) return undefined;
    this.parameters.set(family, parameters);
    return parameters.every((type) => fits(meaning, type, signature)) ? this.lexicon.sense(family, meaning) : undefined;
  }

  private biasOf(phrase: string, { symbols }: Sense): number {
    const words = phrase.split(" ");
    let bias = PER_EXTRA_WORD * (words.length - 1) + (symbols.length === 0 ? PER_SYMBOL : 0);
    if (words.every((word) => this.lexicon.seed.learning?.skips.has(word))) bias += ON_SKIPPED_WORD;
    for (const symbol of symbols)
      bias += PER_SYMBOL + AFFINITY * Math.max(...words.map((word) => this.affinity(word, symbol)));
    return bias;
  }

  /** Its own feature, and those that it shares with other senses of its words and with other phrases of its sense. */
  private featuresOf(phrase: string, sense: Sense, isWritten = false): number[] {
    const { weights } = this.lexicon;
    const origin = this.origins.get(sense);
    const stems = phrase.split(" ").map(stemOf).join(" ");
    const keys = [...new Set(sense.symbols), ...(origin === undefined ? [] : [origin.line])].map(
      (key) => `${stems}\t${key}`,
    );
    const shared = keys.map((key) => {
      const feature = this.shared.get(key) ?? weights.add();
      this.shared.set(key, feature);
      return feature;
    });
    return [weights.add(), ...shared, ...(origin === undefined || isWritten ? [] : [origin.feature])];
  }
}
