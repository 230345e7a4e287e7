import { applyNormal, printTerm, type Term, TermMap } from "@denotate/logic";
import type { Category } from "../ccg/category.js";
import { Grammar, MAX_UNARY_RULES, type Rule, type UnaryRule } from "../ccg/grammar.js";
import { valueTypeOf } from "../fragment/lexemes.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { skipFeature } from "./features.js";
import { MentionFinder } from "./mentions.js";
import { symbolsOf } from "./symbols.js";
import { Weights } from "./weights.js";

export interface Template {
  readonly category: Category;
  readonly term: Term;
  readonly feature: number;
}

/** A meaning with a family of templates, or with one category of its own. Many phrases may share it. */
export interface Sense {
  readonly kind: string | Category;
  readonly meaning: Term;
  /** Sorted. */
  readonly symbols: readonly string[];
  /** Each template with the meaning filled in. */
  readonly entries: readonly Template[];
}

/** A lexeme or a rule. One that was guessed is in the lexicon only while some example's best parse uses it. */
export interface Item {
  /** How many examples use it, and one more if it was written in the seed. */
  support: number;
  /** The part of its score that no feature accounts for. */
  bias: number;
  features: readonly number[];
}

export interface Lexeme extends Item {
  readonly phrase: string;
  readonly sense: Sense;
}

export interface WeighedRule extends Rule, Item {
  weight: number;
  /** Sorted. */
  readonly symbols: readonly string[];
  readonly isGuessed: boolean;
}

/** A unary rule that a learner may add. Those of one `group` share a weight. */
export interface GuessedRule extends Pick<UnaryRule, "from" | "to" | "term" | "weight"> {
  readonly group: object;
}

export function ruleText({ from, to, term }: Pick<UnaryRule, "from" | "to" | "term">, lexicon: Lexicon): string {
  return `${from.text} => ${to.text} : ${printTerm(term, { signature: lexicon.scope.signature })}`;
}

/** A lexicon as lexemes and templates (Kwiatkowski et al. 2011), with every weight in one table. */
export class FactoredLexicon {
  readonly weights = new Weights();
  readonly mentions = new MentionFinder();
  readonly families = new Map<string, readonly Template[]>();
  readonly grammar: Grammar;
  /** The words that are known to be safe to leave out. */
  readonly skippable: Set<string>;
  /** The words of its lexemes, and those that it has learned to skip. */
  readonly words: Set<string>;
  /** The units of the world's properties, into which a quantity in a sentence is converted. */
  readonly units: readonly string[];
  /** The most words in a lexeme. */
  longest = 1;
  private readonly byPhrase = new Map<string, Map<Sense, Lexeme>>();
  private readonly senses = new Map<string, TermMap<Sense>>();

  constructor(
    readonly seed: Lexicon,
    guessedRules: readonly GuessedRule[] = [],
  ) {
    const { weights } = this;
    for (const [word, weight] of seed.learning?.skips ?? []) weights.named(skipFeature(word), weight);
    for (const [name, weight] of seed.learning?.weights ?? []) weights.named(name, weight);
    const values = seed.scope.signature.declarations.map(({ type }) => valueTypeOf(type));
    this.units = [...new Set(values.flatMap((type) => (type?.kind === "number" && type.unit) || []))];
    this.skippable = new Set(seed.learning?.skips.keys());
    this.words = new Set(this.skippable);
    for (const [name, entries] of seed.templates) {
      this.families.set(
        name,
        entries.map(({ category, term, weight }) => ({ category, term, feature: weights.add(weight) })),
      );
    }
    for (const { phrases, kind, meaning, weight } of seed.lexemes) {
      const sense = this.sense(kind, meaning());
      for (const words of phrases) this.add({ phrase: words.join(" "), sense, bias: weight, features: [], support: 1 });
    }
    this.grammar = this.grammarWith(guessedRules);
  }

  get rules(): readonly WeighedRule[] {
    return [...this.grammar.binaryRules, ...this.grammar.unaryRules] as Rule[] as WeighedRule[];
  }

  /** The one sense with this kind and meaning. */
  sense(kind: string | Category, meaning: Term): Sense {
    const name = typeof kind === "string" ? kind : kind.text;
    const senses = this.senses.get(name) ?? new TermMap<Sense>();
    let sense = senses.get(meaning);
    if (sense === undefined) {
      sense = this.passingSense(kind, meaning);
      senses.set(meaning, sense);
      this.senses.set(name, senses);
    }
    return sense;
  }

  /** A sense that is not remembered, for the names and numbers of one sentence. */
  passingSense(kind: string | Category, meaning: Term): Sense {
    const entries =
      typeof kind === "string"
        ? (this.families.get(kind) ?? []).map(({ category, term, feature }) => {
            return { category, term: applyNormal(term, [meaning]), feature };
          })
        : [{ category: kind, term: meaning, feature: 0 }];
    return { kind, meaning, symbols: symbolsOf(meaning).sort(), entries };
  }

  add(lexeme: Lexeme): void {
    const { phrase, sense } = lexeme;
    this.byPhrase.set(phrase, (this.byPhrase.get(phrase) ?? new Map<Sense, Lexeme>()).set(sense, lexeme));
    const words = phrase.split(" ");
    for (const word of words) this.words.add(word);
    this.longest = Math.max(this.longest, words.length);
  }

  /** The lexemes of a phrase, with those that have no support. */
  lexemesOf(phrase: string): ReadonlyMap<Sense, Lexeme> | undefined {
    return this.byPhrase.get(phrase);
  }

  lexemes(): Lexeme[] {
    return [...this.byPhrase.values()].flatMap((lexemes) => [...lexemes.values()]);
  }

  scoreOf({ bias, features }: Item): number {
    return bias + this.weights.sum(features);
  }

  /** Gives the grammar the present weights, and switches off each rule that fails the test. */
  useRules(isOn: (rule: WeighedRule) => boolean): void {
    for (const rule of this.rules) rule.weight = isOn(rule) ? this.scoreOf(rule) : -Infinity;
    this.grammar.states().reweigh();
  }

  private grammarWith(guessed: readonly GuessedRule[]): Grammar {
    const { weights, seed } = this;
    const learnable = (features: number[], term?: Term, isGuessed = false): Omit<WeighedRule, keyof Rule> => {
      return { support: Number(!isGuessed), bias: 0, features, symbols: term ? symbolsOf(term).sort() : [], isGuessed };
    };
    const written = seed.grammar.unaryRules.map((rule) => ({
      ...rule,
      ...learnable([weights.add(rule.weight)], rule.term),
    }));
    const taken = new Set(guessed.length === 0 ? [] : written.map((rule) => ruleText(rule, seed)));
    const groups = new Map<object, number>();
    const added = guessed.flatMap(({ from, to, term, weight, group }) => {
      const name = ruleText({ from, to, term }, seed);
      const shared = groups.get(group) ?? weights.add(weight);
      groups.set(group, shared);
      if (taken.has(name)) return [];
      return { name, symbol: "rule", from, to, term, weight, ...learnable([shared, weights.add()], term, true) };
    });
    const grammar = new Grammar({
      roots: seed.grammar.roots,
      combinators: Object.fromEntries(seed.grammar.binaryRules.map(({ name, weight }) => [name, weight])),
      unaryRules: [...written, ...added].slice(0, MAX_UNARY_RULES),
      types: seed.scope.types,
    });
    for (const rule of grammar.binaryRules) Object.assign(rule, learnable([weights.add(rule.weight)]));
    return grammar;
  }
}
