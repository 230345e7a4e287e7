import { cosine } from "@denotate/core";
import {
  averagePrecision,
  bootstrap,
  type Property,
  pearson,
  type RatedPair,
  type RatedWord,
  readSimilarity,
  type SimilaritySet,
  similarityFile,
  spearman,
  wikipediaFiles,
} from "@denotate/datasets/internal";
import { seededRandom } from "@denotate/learning/internal";
import { apply, bound, constant, DenotateError, lambda, type Term } from "@denotate/logic";
import {
  COMPOSITIONS,
  type Composition,
  embedder,
  learnedSpace,
  tensorExecutor,
  type VectorModel,
  vectorSimilarity,
} from "@denotate/vectors";
import { corpusOf, loadVectors, trainVectorsInto } from "@denotate/vectors/node";
import type { QuestionResult, Scores, Task } from "./task.js";

const SETS = {
  test: ["gs2011", "ks2014", "ml2010", "men", "wordsim", "simlex", "relpron", "stsb"],
  dev: ["ks2013", "relpron-dev", "stsb-dev"],
} as const satisfies Record<string, readonly SimilaritySet[]>;

/** A set's phrase, as its words and as the form that their stated parts give. */
interface Phrase {
  readonly words: readonly string[];
  readonly form: (word: (text: string, kind: string) => Term | undefined) => Term | undefined;
}
type Embed = (phrase: Phrase) => Promise<Float32Array | undefined>;

interface Figure {
  readonly score: number;
  readonly low: number;
  readonly high: number;
}

const applied = (head: Term | undefined, ...args: (Term | undefined)[]): Term | undefined =>
  head === undefined || args.includes(undefined) ? undefined : apply(head, args as Term[]);

function phraseOf(words: readonly RatedWord[]): Phrase {
  const verb = words.findIndex(({ role }) => role === "verb");
  const form: Phrase["form"] = (word) => {
    const nounPhrase = (parts: readonly RatedWord[]): Term | undefined => {
      const noun = word(parts[parts.length - 1].word, "n");
      // An unknown adjective is left out, as addition leaves it out.
      return (parts.length > 1 && applied(word(parts[0].word, "adj"), noun)) || noun;
    };
    if (verb < 0) return nounPhrase(words);
    return applied(word(words[verb].word, "tv"), nounPhrase(words.slice(0, verb)), nounPhrase(words.slice(verb + 1)));
  };
  return { words: words.map(({ word }) => word), form };
}

function clauseOf({ head, verb, argument, headIsSubject }: Property): Phrase {
  const form: Phrase["form"] = (word) => {
    const parts = [bound(0), word(argument, "n")];
    const clause = applied(word(verb, "tv"), ...(headIsSubject ? parts : parts.toReversed()));
    return applied(constant("that_rel"), clause && lambda(clause), word(head, "n"));
  };
  return { words: [head, verb, argument], form };
}

/** A phrase with a word that has no vector gets none in a tensor space, and is then like nothing. */
function embedBy(model: VectorModel, composition: Composition): Embed {
  if (composition === "addition" || composition === "multiplication") {
    const embed = embedder(model, composition);
    const isKnown = (word: string): boolean => model.words.idOf(word) !== undefined;
    return async ({ words }) => (words.some(isKnown) ? (await embed(words.join(" "))).vector : undefined);
  }
  const [space, executor] = [learnedSpace(model, composition), tensorExecutor()];
  return async (phrase) => {
    const form = phrase.form((text, kind) =>
      model.words.idOf(text) === undefined ? undefined : constant(`${text}_${kind}`),
    );
    const [outcome] = await executor.execute(form === undefined ? [] : [form], space);
    return outcome?.ok ? outcome.denotation.vector : undefined;
  };
}

function figureOf<Item>(items: readonly Item[], measure: (sample: readonly Item[]) => number): Figure {
  const [score, low, high] = [measure(items), ...bootstrap(items, measure, seededRandom(1))].map(
    (x) => Math.round(1000 * x) / 10,
  );
  return { score, low, high };
}

const alike = (left?: Float32Array, right?: Float32Array): number => (left && right ? cosine(left, right) : 0);

/** The cosine of each pair, by each way of composing that applies. The first way is the one to report. */
async function cosinesOf(pairs: readonly RatedPair[], model: VectorModel): Promise<[string, number[]][]> {
  const each = async (measure: (pair: RatedPair) => Promise<number>): Promise<number[]> => {
    const cosines: number[] = [];
    for (const pair of pairs) cosines.push(await measure(pair));
    return cosines;
  };
  const results: [string, number[]][] = [];
  const [{ left, right }] = pairs;
  if (left[0].role === undefined) {
    const isText = pairs.some((pair) => pair.left[0].word.includes(" "));
    for (const way of isText ? (["distributional", "addition"] as const) : (["addition"] as const)) {
      const similarity = vectorSimilarity(model, way);
      results.push([
        isText ? way : "vectors",
        await each(async (pair) => (await similarity(pair.left[0].word, [pair.right[0].word]))[0]),
      ]);
    }
    return results;
  }
  // Where only the verb differs, the question is which verb fits, and the plausibility space does best on KS2013.
  const swapsVerb = left.length > 2 && left.every(({ word, role }, at) => role === "verb" || word === right[at].word);
  const ways = left.length > 2 ? COMPOSITIONS : (["distributional", "addition", "multiplication"] as const);
  for (const way of new Set<Composition>([swapsVerb ? "plausibility" : "distributional", ...ways])) {
    const embed = embedBy(model, way);
    results.push([
      way,
      await each(async (pair) => alike(await embed(phraseOf(pair.left)), await embed(phraseOf(pair.right)))),
    ]);
  }
  return results;
}

type Scored = { readonly figures: Record<string, Figure>; readonly results: QuestionResult[] };

async function scorePairs(pairs: readonly RatedPair[], model: VectorModel): Promise<Scored> {
  const ways = await cosinesOf(pairs, model);
  const correlation = (cosines: number[], measure = spearman): Figure =>
    figureOf([...pairs.keys()], (sample) =>
      measure(
        sample.map((at) => cosines[at]),
        sample.map((at) => pairs[at].rating),
      ),
    );
  const figures = Object.fromEntries(ways.map(([way, cosines]) => [way, correlation(cosines)]));
  const text = (words: readonly RatedWord[]): string => words.map(({ word }) => word).join(" ");
  // Published figures for running text are mostly Pearson's.
  if (ways.length === 2) for (const [way, cosines] of ways) figures[`${way} (Pearson)`] = correlation(cosines, pearson);
  const results = pairs.map(({ left, right, rating }, id) => ({
    id,
    question: `${text(left)} | ${text(right)}`,
    answer: ways[0][1][id],
    rating,
    right: false,
  }));
  return { figures, results };
}

/** For each term, how near the top its own properties rank. */
async function scoreProperties(properties: readonly Property[], model: VectorModel): Promise<Scored> {
  const terms = [...new Set(properties.map(({ term }) => term))];
  const figures: Record<string, Figure> = {};
  let results: QuestionResult[] | undefined;
  for (const way of COMPOSITIONS) {
    const embed = embedBy(model, way);
    const clauses: (Float32Array | undefined)[] = [];
    for (const property of properties) clauses.push(await embed(clauseOf(property)));
    const precisions = terms.map((term) => {
      const vector = model.words.vectorOf(term);
      return averagePrecision(
        properties.map((property, at) => ({ score: alike(vector, clauses[at]), right: property.term === term })),
      );
    });
    figures[way] = figureOf(precisions, (sample) => sample.reduce((sum, one) => sum + one) / sample.length);
    results ??= terms.map((term, id) => ({ id, question: term, answer: precisions[id], right: precisions[id] === 1 }));
  }
  return { figures, results: results ?? [] };
}

/** "test" and "dev" are several sets each, and their headline is that of the first. */
export const similarity: Task = {
  splits: ["test", "dev", ...SETS.test, ...SETS.dev],
  async evaluate({ file, split, model: path, parser, parsers }, record): Promise<Scores> {
    if (parser !== undefined || parsers !== undefined) throw new DenotateError("usage", "similarity takes no parser.");
    const model = await loadVectors(path);
    const names: readonly SimilaritySet[] = SETS[split as keyof typeof SETS] ?? [split];
    const sets: Record<string, Record<string, Figure>> = {};
    for (const [name, source] of file === undefined
      ? names.map((set) => [set, similarityFile(set)])
      : [["file", file]]) {
      const data = readSimilarity(source);
      if ("pairs" in data && data.pairs.length === 0) throw new DenotateError("input", `${source} has no pairs.`);
      const { figures, results } = await ("pairs" in data
        ? scorePairs(data.pairs, model)
        : scoreProperties(data.properties, model));
      if (Object.keys(sets).length === 0) results.forEach(record);
      sets[name] = figures;
    }
    return { score: Object.values(Object.values(sets)[0])[0].score, ...sets };
  },
  async train({ out, seed, epochs, log }) {
    const started = performance.now();
    const model = await trainVectorsInto(out, corpusOf(wikipediaFiles()), {
      seed,
      epochs,
      log: (line) => log?.(line, false),
    });
    const examples = model.words.counts.reduce((total, count) => total + count);
    return [
      {
        model: out,
        examples,
        coverage: 100,
        epochs: epochs ?? 1,
        bestEpoch: epochs ?? 1,
        seconds: (performance.now() - started) / 1000,
      },
    ];
  },
};
