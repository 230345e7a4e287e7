import { printTerm, printType, type Term } from "@denotate/logic";
import { CONJUNCTION } from "../ccg/combinators.js";
import type { Rule } from "../ccg/grammar.js";
import type { Guess } from "../lexicon/lexicon.js";
import { wordsOfPhrase } from "../lexicon/phrases.js";
import { type FactoredLexicon, ruleText, type WeighedRule } from "./factored-lexicon.js";
import { skipFeature } from "./features.js";

/** A feature that weighs less than this is left out, which keeps the file short. */
const LEAST_WEIGHT = 0.02;

function weighted(line: string, weight: number): string {
  const rounded = Math.round(Math.max(-1000, Math.min(weight, 1000)) * 100) / 100;
  return rounded === 0 ? line : `${line} @ ${rounded}`;
}

/** A phrase as it must be written to be read back, or undefined if no spelling would be. */
function spell(phrase: string): string | undefined {
  const words = phrase.split(" ");
  if (words.some((word) => wordsOfPhrase(word).join(" ") !== word || word === '"')) return undefined;
  return words.map((word) => (/^[\p{L}\p{N}']/u.test(word) ? word : `"${word}"`)).join(" ");
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", `# ${title}`, ...lines];
}

/** The lexicon as a file: its words first, since those are what a person comes to read. */
export function writeLexicon(lexicon: FactoredLexicon): string {
  const { seed, weights, grammar, families, skippable } = lexicon;
  const { scope, learning } = seed;
  const print = (term: Term): string => printTerm(term, { signature: scope.signature });
  const weightOf = (rule: Rule): number => lexicon.scoreOf(rule as WeighedRule);
  const guessLine = ({ target, type, term, weight }: Guess): string => {
    const head = typeof target === "string" ? target : `${target.from.text} => ${target.to.text}`;
    return weighted(`guess ${head}${type ? ` : ${printType(type)}` : ""}${term ? ` = ${print(term)}` : ""}`, weight);
  };

  const lexemes = lexicon
    .lexemes()
    .filter(({ support }) => support > 0)
    .map((lexeme) => ({ ...lexeme, score: lexicon.scoreOf(lexeme) }))
    .sort((a, b) => (a.phrase < b.phrase ? -1 : a.phrase > b.phrase ? 1 : b.score - a.score))
    .flatMap(({ phrase, sense: { kind, meaning }, score }) => {
      const spelt = spell(phrase);
      return spelt
        ? weighted(`${spelt} := ${typeof kind === "string" ? kind : kind.text} : ${print(meaning)}`, score)
        : [];
    });
  const skips = [...skippable].sort().flatMap((word) => {
    const spelt = spell(word);
    return spelt ? weighted(`skip ${spelt}`, weights.values[weights.named(skipFeature(word))]) : [];
  });
  const listed = new Set([...skippable].map(skipFeature));
  const features = weights
    .byName()
    .filter(([name, weight]) => Math.abs(weight) >= LEAST_WEIGHT && !listed.has(name))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, weight]) => weighted(`weight ${JSON.stringify(name).replaceAll(":=", "\\u003a=")}`, weight));
  const templates = [...families].flatMap(([name, members]) =>
    members.map(({ category, term, feature }) =>
      weighted(`template ${name} = ${category.text} : ${print(term)}`, weights.values[feature]),
    ),
  );
  const rules = grammar.unaryRules
    .filter((rule) => (rule as Rule as WeighedRule).support > 0)
    .map((rule) =>
      weighted(
        rule.raising ? `raise ${rule.from.text} => ${rule.to.text}` : `rule ${ruleText(rule, seed)}`,
        weightOf(rule),
      ),
    );
  const declarations = [
    ...[...scope.types]
      .filter(([name]) => name !== CONJUNCTION)
      .map(([name, type]) => `category ${name}${type ? ` : ${printType(type)}` : ""}`),
    ...seed.constants.map(({ name, type }) => `constant ${name} : ${printType(type)}`),
    `root ${grammar.roots.map(({ text }) => text).join(", ")}`,
    "combinator application off",
    ...grammar.binaryRules.map((rule) => weighted(`combinator ${rule.name} on`, weightOf(rule))),
  ];
  const guesses = (learning?.guesses ?? []).map(guessLine);

  return [
    "lexicon 2",
    ...section("Lexemes: a phrase, its family of templates, its meaning and its weight.", lexemes),
    ...section("Words that may be left out without raising a doubt.", skips),
    ...section("Templates", templates),
    ...section("Rules", rules),
    ...section("Categories and combinators", declarations),
    ...section("What may be added if this lexicon is the seed for more learning.", guesses),
    ...section("Other features. In those of a form, x is one thing in two places.", features),
    "",
  ].join("\n");
}
