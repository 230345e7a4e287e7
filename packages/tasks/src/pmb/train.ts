import { saveFolder } from "@denotate/core/node";
import { loadUdEwt } from "@denotate/datasets";
import { Dictionary, frequent } from "@denotate/discourse/internal";
import { type LabelledSentence, modelFiles, trainTagger } from "@denotate/discourse/train";
import { seededRandom } from "@denotate/onnx";
import { trainInto } from "../training/folders.js";
import type { TrainOptions } from "../training/options.js";
import { derivedSentence, isSentence } from "./dependencies.js";
import { goldSentences, untestedDocuments, usualSenses } from "./gold.js";
import { inventor } from "./invented.js";
import { dictionaryLines, wordVectors } from "./words.js";

export const EPOCHS = 22;
/** Each epoch has all the gold sentences, a fresh half of the derived ones, and this many newly invented. */
const INVENTED = 1400;

/** Trains the supertagger and saves it. It gives the number of sentences from the two corpora. */
export async function trainSupertagger({ out, epochs = EPOCHS, seed = 1, log }: TrainOptions): Promise<number> {
  const random = seededRandom(seed);
  const documents = untestedDocuments();
  const gold = documents.flatMap(goldSentences);
  const derived = (["train", "dev", "test"] as const).flatMap((split) =>
    loadUdEwt(split).filter(isSentence).map(derivedSentence),
  );
  const { words, vectors } = await wordVectors();
  const dictionary = dictionaryLines(new Set(words));
  const names = frequent(
    gold.flat().map(({ tag, text }) => (tag === "PER" ? text : undefined)),
    1,
  );
  const invent = inventor(new Dictionary(dictionary), words, names, random);
  const invented = (): LabelledSentence[] => Array.from({ length: INVENTED }, invent);

  const data = {
    words,
    vectors,
    dictionary,
    senses: usualSenses(documents),
    sentences: [...gold, ...derived, ...invented()],
    epoch: (index: number) => [...gold, ...derived.filter((_, i) => (i + index) % 2 === 0), ...invented()],
  };
  // The matrices are too small for a second thread to help.
  const onEpoch = (epoch: number, loss: number): void =>
    log?.(`Epoch ${epoch} of ${epochs}: loss ${loss.toFixed(3)}`, false);
  await trainInto({ out, log }, async (resume) => {
    const model = await trainTagger(data, { ...resume, epochs, seed, threads: 1, onEpoch });
    await saveFolder(out, await modelFiles(model));
  });
  return gold.length + derived.length;
}
