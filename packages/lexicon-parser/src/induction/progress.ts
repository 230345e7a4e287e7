import type { EpochReport, Restorable } from "@denotate/learning";
import type { Term } from "@denotate/logic";
import type { FactoredLexicon, Item, Lexeme } from "./factored-lexicon.js";
import type { Genlex } from "./genlex.js";
import type { Lesson } from "./learner.js";
import type { Analysis } from "./search.js";
import type { Placed } from "./utterance.js";

/** A lexeme by its position, over some words; or one of the sentence's own names and values, by its position. */
type StoredPlaced = readonly [start: number, end: number, lexeme: number] | number;

interface StoredAnalysis extends Pick<Analysis, "form" | "skipped" | "features"> {
  readonly placed: readonly StoredPlaced[];
  readonly rules: readonly number[];
}

interface Progress {
  readonly guessed: readonly (readonly [phrase: string, family: string, meaning: Term, features: Item["features"]])[];
  /** Of each lexeme, and then of each rule. */
  readonly supports: readonly number[];
  readonly biases: readonly number[];
  readonly lessons: readonly (Pick<Lesson, "form" | "isUnreachable"> & { readonly right: readonly StoredAnalysis[] })[];
  readonly history: readonly EpochReport[];
}

const positionsOf = <Value>(values: readonly Value[]): Map<Value, number> => new Map(values.map((one, i) => [one, i]));

/**
 * What the epochs of induction add to a lexicon and find out about its lessons, as plain data for a checkpoint.
 * Call it before the first epoch: every run is alike until then, so what is there can be named by its position.
 */
export function progressOf(
  lexicon: FactoredLexicon,
  genlex: Genlex,
  lessons: readonly Lesson[],
  history: EpochReport[],
): Restorable<Progress> {
  const [first, guessedAtFirst, { rules }] = [lexicon.lexemes(), genlex.guessed.length, lexicon];
  const guessedSince = (): Lexeme[] => genlex.guessed.slice(guessedAtFirst);
  return {
    snapshot() {
      const guessed = guessedSince();
      const items: readonly Item[] = [...first, ...guessed, ...rules];
      const positions = positionsOf(items);
      const positionOf = (item: Item): number => positions.get(item) as number;
      const store = (given: readonly Placed[], one: Placed): StoredPlaced =>
        given.includes(one) ? given.indexOf(one) : [one.start, one.end, positionOf(one.lexeme)];
      return {
        guessed: guessed.map(({ phrase, sense, features }) => [phrase, sense.kind as string, sense.meaning, features]),
        supports: items.map(({ support }) => support),
        biases: items.map(({ bias }) => bias),
        lessons: lessons.map(({ form, isUnreachable, right, utterance: { given } }) => ({
          form,
          isUnreachable,
          right: right.map(({ derivation: _, ...analysis }) => ({
            ...analysis,
            placed: analysis.placed.map((one) => store(given, one)),
            rules: analysis.rules.map(positionOf),
          })),
        })),
        history: [...history],
      };
    },

    restore(saved) {
      for (const [phrase, family, meaning, features] of saved.guessed)
        genlex.keep({ phrase, sense: lexicon.sense(family, meaning), features, bias: 0, support: 0 });
      const lexemes = [...first, ...guessedSince()];
      for (const [i, item] of [...lexemes, ...rules].entries())
        [item.support, item.bias] = [saved.supports[i], saved.biases[i]];
      for (const [i, { right, ...found }] of saved.lessons.entries()) {
        const { given } = lessons[i].utterance;
        Object.assign(lessons[i], found).right = right.map((analysis) => ({
          ...analysis,
          placed: analysis.placed.map((one) =>
            typeof one === "number" ? given[one] : { start: one[0], end: one[1], lexeme: lexemes[one[2]] },
          ),
          rules: analysis.rules.map((position) => rules[position - lexemes.length]),
          derivation: undefined,
        }));
      }
      history.push(...saved.history);
    },
  };
}
