import { corpusOf, loadVectors, trainVectorsInto } from "@denotate/vectors/node";
import { countOf, defineCommand, JSON_OPTION, usageError } from "../command.js";
import { amount, print, printJson } from "../output/terminal.js";
import { TRAINING_OPTIONS, trainingSettings } from "../training.js";

const WORD_OPTIONS = {
  dimensions: { value: "N", help: "The length of a vector. The default is 160." },
  words: { value: "N", help: "How many of the commonest words get one. The default is 24000." },
  contexts: { value: "N", help: "How many are counted as contexts. The default is 8000." },
  window: { value: "N", help: "How many words on each side are near. The default is 8." },
  "min-count": { value: "N", help: "How often a word must occur. The default is 3." },
  "keep-inflections": { help: 'Do not count "drums" as "drum". Use it for a language other than English.' },
} as const;

export const command = defineCommand({
  usage: ["train TEXT... --out DIR [options]       (text files, plain or gzipped, or folders of them)"],
  options: {
    out: { value: "DIR", help: "Where to write the model. A run that was cut short resumes from there." },
    ...WORD_OPTIONS,
    "words-only": { help: "Learn no tensors for adjectives and verbs. They need English text." },
    from: { value: "PATH", help: "Learn only tensors, over this model or word2vec or GloVe text file." },
    encoding: { value: "NAME", help: "The text's encoding. The default is utf-8." },
    seed: TRAINING_OPTIONS.seed,
    ...JSON_OPTION,
  },
  async run([action, ...paths], values) {
    const { out, from } = values;
    if (action !== "train" || paths.length === 0)
      throw usageError("Name the text: denotate vectors train TEXT... --out DIR");
    if (!out) throw usageError("Say where the model should go, with --out DIR.");
    const stray = Object.keys(WORD_OPTIONS).find((name) => name !== "words" && name in values);
    if (from !== undefined && stray !== undefined) throw usageError(`--${stray} is for new vectors, not for --from.`);
    const [dimensions, words, contexts, window, minCount] = (
      ["dimensions", "words", "contexts", "window", "min-count"] as const
    ).map((name) => countOf(name, values[name]));
    const { seed, log } = trainingSettings(values);
    const corpus = corpusOf(paths, values.encoding);
    const model = await trainVectorsInto(out, corpus, {
      ...{ dimensions, words, contexts, window, minCount, seed },
      foldInflections: !values["keep-inflections"],
      tensors: !values["words-only"],
      from: from === undefined ? undefined : (await loadVectors(from, { words })).words,
      log: (line) => log?.(line, false),
    });
    const report = {
      model: out,
      words: model.words.words.length,
      dimensions: model.words.dimensions,
      adjectives: model.tensors?.adjectives.ids.length ?? 0,
      verbs: model.tensors?.verbs.ids.length ?? 0,
    };
    const learned = `${amount(report.words, "word")}, with tensors of their own for ${amount(report.adjectives, "adjective")} and ${amount(report.verbs, "verb")}`;
    await (values.json ? printJson(report) : print(`Learned ${learned}. The model is in ${out}`));
    return 0;
  },
});
