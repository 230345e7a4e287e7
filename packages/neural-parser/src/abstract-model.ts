import type { World } from "@denotate/core";
import { folderFiles, openFolder, type ReadFile } from "@denotate/core/folder";
import { decodeJson, encodeJson } from "@denotate/core/internal";
import { type AbstractKnowledge, type AbstractParserOptions, abstractParser } from "@denotate/learning";
import type { ModelFile, NeuralModel } from "./model.js";
import { type Manifest, modelContents, readContents } from "./model-files.js";
import { type NeuralParser, type NeuralParserOptions, neuralParser } from "./parser.js";

const ABSTRACT_FORMAT = { format: "denotate-abstract-parser", version: 1 } as const;

/** What `trainWeakly` makes: a network that reads abstract sentences, and what it takes to read real ones with it. */
export interface AbstractModel {
  readonly network: NeuralModel;
  readonly knowledge: AbstractKnowledge;
}

/** The files of its folder. The manifest comes last, and should be written last. */
export function abstractModelFiles({ network, knowledge }: AbstractModel): Promise<ModelFile[]> {
  const [manifest, parts] = modelContents(network);
  return folderFiles({ ...manifest, ...ABSTRACT_FORMAT }, { ...parts, "knowledge.json": encodeJson(knowledge) });
}

/** A model of abstract sentences, from the files of its folder. */
export async function readAbstractModel(read: ReadFile): Promise<AbstractModel> {
  const folder = await openFolder<Manifest>(read, ABSTRACT_FORMAT);
  return { network: await readContents(folder), knowledge: decodeJson(await folder.part("knowledge")) };
}

export type AbstractNeuralOptions = Omit<NeuralParserOptions, "unplacedCost"> & AbstractParserOptions;

/** A parser for the world that the model was trained in. */
export async function abstractNeuralParser(
  { network, knowledge }: AbstractModel,
  world: World,
  { remember, ...options }: AbstractNeuralOptions = {},
): Promise<NeuralParser> {
  // The re-ranker weighs the words that a form leaves out.
  const inner = await neuralParser(network, { ...options, unplacedCost: 0 });
  return { ...abstractParser(inner, world, knowledge, { remember }), release: inner.release };
}
