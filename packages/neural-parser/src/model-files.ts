import { type Folder, folderFiles, type Listing, openFolder, type ReadFile } from "@denotate/core/folder";
import { encodeJson } from "@denotate/core/internal";
import { constant, dateLiteral, numberLiteral, textLiteral, timeLiteral, truthLiteral } from "@denotate/logic";
import { isOperatorName } from "@denotate/logic/internal";
import type { BertConfig } from "@denotate/onnx";
import { FORMATS, readFrozen } from "./folder.js";
import { fixedActions } from "./input/prepare.js";
import type { Leaf } from "./input/reading.js";
import type { Vocabulary } from "./input/vocabulary.js";
import type { ModelFile, NeuralModel } from "./model.js";
import { type NeuralSettings, resolveSettings } from "./settings.js";

type StoredLeaf = readonly [kind: string, value: string | number | boolean, unit?: string];

export interface Manifest extends Listing {
  readonly settings: NeuralSettings;
  readonly bert?: BertConfig;
  readonly actions: readonly string[];
  readonly vocabulary: Omit<Vocabulary, "unspoken"> & { readonly unspoken: readonly StoredLeaf[] };
  readonly usage: readonly [string, readonly string[]][];
}

function storeLeaf(leaf: Leaf): StoredLeaf {
  if (leaf.kind === "constant") return ["constant", leaf.name];
  return leaf.type.kind === "number" && leaf.type.unit
    ? ["number", leaf.value, leaf.type.unit]
    : [leaf.type.kind, leaf.value];
}

function restoreLeaf([kind, value, unit]: StoredLeaf): Leaf {
  if (kind === "number") return numberLiteral(Number(value), unit);
  if (kind === "truth") return truthLiteral(value === true);
  return (kind === "constant" ? constant : kind === "date" ? dateLiteral : kind === "time" ? timeLiteral : textLiteral)(
    String(value),
  );
}

/** What goes in a model's folder. */
export function modelContents(model: NeuralModel): [Omit<Manifest, "files">, Parameters<typeof folderFiles>[1]] {
  const { settings, vocabulary, frozen } = model;
  const parts = {
    "encoder.onnx": model.encoder.bytes,
    "decoder.onnx": model.decoder.bytes,
    "frozen.onnx": frozen?.file.bytes,
    "tokenizer.json": frozen && encodeJson(frozen.tokenizer),
    "weights.safetensors": model.weights?.bytes,
  };
  const manifest: Omit<Manifest, "files"> = {
    ...FORMATS.parser,
    settings,
    bert: frozen?.config,
    actions: fixedActions(vocabulary),
    vocabulary: { ...vocabulary, unspoken: vocabulary.unspoken.map(storeLeaf) },
    usage: [...model.usage],
  };
  return [manifest, parts];
}

/** The files of a model's folder. The manifest comes last, and should be written last. */
export async function modelFiles(model: NeuralModel): Promise<ModelFile[]> {
  return folderFiles(...modelContents(model));
}

const MAX_COUNT = 1000;

function readVocabulary({ vocabulary: stored, actions }: Manifest): Vocabulary {
  const { operators, features, units, maxArity, maxVariables, maxSteps } = stored;
  const sound =
    operators.every(isOperatorName) &&
    [...features, ...units].every((text) => typeof text === "string") &&
    [maxArity, maxVariables, maxSteps].every((count) => Number.isInteger(count) && count > 0 && count <= MAX_COUNT);
  const vocabulary = {
    operators,
    features,
    units,
    maxArity,
    maxVariables,
    maxSteps,
    unspoken: stored.unspoken.map(restoreLeaf),
  };
  if (!sound || String(fixedActions(vocabulary)) !== String(actions))
    throw new Error("its vocabulary does not fit its actions");
  return vocabulary;
}

/** Reads a model from any store of files, such as a web server. `read` gives each file and the name to show for it. */
export async function readModel(read: ReadFile): Promise<NeuralModel> {
  return readContents(await openFolder<Manifest>(read, FORMATS.parser));
}

export async function readContents(folder: Folder<Manifest>): Promise<NeuralModel> {
  const { manifest, part, check } = folder;
  return {
    ...check(() => ({
      usage: new Map(manifest.usage.map(([word, symbols]) => [word, [...symbols]])),
      settings: resolveSettings(manifest.settings),
      vocabulary: readVocabulary(manifest),
    })),
    encoder: await part("encoder"),
    decoder: await part("decoder"),
    frozen: manifest.bert && (await readFrozen(folder, manifest.bert)),
    weights: manifest.files.weights && (await part("weights")),
  };
}
