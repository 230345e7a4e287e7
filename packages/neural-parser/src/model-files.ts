import {
  constant,
  DenotateError,
  dateLiteral,
  isOperatorName,
  numberLiteral,
  textLiteral,
  timeLiteral,
  truthLiteral,
} from "@denotate/logic";
import type { BertConfig } from "@denotate/onnx";
import { fixedActions } from "./input/prepare.js";
import type { Leaf } from "./input/reading.js";
import type { Vocabulary } from "./input/vocabulary.js";
import type { ModelFile, NeuralModel } from "./model.js";
import { type NeuralSettings, resolveSettings } from "./settings.js";

export const MANIFEST = "model.json";
const FORMAT = "denotate-neural-parser";
const VERSION = 1;

const EXTENSIONS = { encoder: "onnx", decoder: "onnx", frozen: "onnx", tokenizer: "json", weights: "safetensors" };
type Part = keyof typeof EXTENSIONS;
/** A part is named after its contents, so a new model never overwrites a file of the one that it replaces. */
const PART_NAME = /^[a-z]+-[0-9a-f]{12}\.[a-z]+$/;

type StoredLeaf = readonly [kind: string, value: string | number | boolean, unit?: string];

interface Manifest {
  readonly format: string;
  readonly version: number;
  readonly settings: NeuralSettings;
  readonly files: Partial<Record<Part, { readonly name: string; readonly size: number }>>;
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

const encodeJson = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

function decodeJson<Value>({ name, bytes }: ModelFile): Value {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new DenotateError("input", `${name} is not JSON, so it is no part of a model.`, { cause });
  }
}

async function digest(bytes: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>), 0, 6);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The files of a model's folder. The manifest comes last, and should be written last. */
export async function modelFiles(model: NeuralModel): Promise<ModelFile[]> {
  const { settings, vocabulary, frozen } = model;
  const parts: Record<Part, Uint8Array | undefined> = {
    encoder: model.encoder.bytes,
    decoder: model.decoder.bytes,
    frozen: frozen?.file.bytes,
    tokenizer: frozen && encodeJson(frozen.tokenizer),
    weights: model.weights?.bytes,
  };
  const written: ModelFile[] = [];
  const files: Manifest["files"] = {};
  for (const [part, bytes] of Object.entries(parts) as [Part, Uint8Array | undefined][]) {
    if (bytes === undefined) continue;
    const name = `${part}-${await digest(bytes)}.${EXTENSIONS[part]}`;
    files[part] = { name, size: bytes.length };
    written.push({ name, bytes });
  }
  const manifest: Manifest = {
    format: FORMAT,
    version: VERSION,
    settings,
    files,
    bert: frozen?.config,
    actions: fixedActions(vocabulary),
    vocabulary: { ...vocabulary, unspoken: vocabulary.unspoken.map(storeLeaf) },
    usage: [...model.usage],
  };
  return [...written, { name: MANIFEST, bytes: encodeJson(manifest) }];
}

/** The files that a manifest of any version lists. It throws if the file is not a model's manifest. */
export function listedFiles(file: ModelFile): string[] {
  const manifest = decodeJson<Partial<Manifest> | null>(file);
  if (manifest?.format !== FORMAT) throw new DenotateError("input", `${file.name} is not a neural parser's manifest.`);
  return Object.values(manifest.files ?? {}).flatMap((entry) => (PART_NAME.test(entry?.name) ? [entry.name] : []));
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
export async function readModel(read: (name: string) => Promise<ModelFile>): Promise<NeuralModel> {
  const file = await read(MANIFEST);
  const listed = listedFiles(file);
  const manifest = decodeJson<Manifest>(file);
  if (manifest.version !== VERSION) {
    const message = `${file.name} is a model of version ${manifest.version}, and this Denotate reads version ${VERSION}.`;
    throw new DenotateError("input", `${message} Train it again.`);
  }
  const damaged = (reason: string, cause?: unknown): DenotateError =>
    new DenotateError("input", `${file.name} is damaged: ${reason}`, { cause });
  let described: Pick<NeuralModel, "settings" | "vocabulary" | "usage">;
  try {
    const usage = new Map(manifest.usage.map(([word, symbols]) => [word, [...symbols]]));
    described = { settings: resolveSettings(manifest.settings), vocabulary: readVocabulary(manifest), usage };
  } catch (cause) {
    throw damaged(
      cause instanceof TypeError ? "a field is missing or of the wrong kind." : (cause as Error).message,
      cause,
    );
  }

  const part = async (which: Part): Promise<ModelFile> => {
    const entry = manifest.files?.[which];
    if (!entry || !listed.includes(entry.name)) throw damaged(`it lists no ${which} file.`);
    const found = await read(entry.name);
    if (found.bytes.length === entry.size) return found;
    const message = `${found.name} has ${found.bytes.length} bytes, not ${entry.size}.`;
    throw new DenotateError("input", `${message} It is cut short, or holds something else, such as a web page.`);
  };
  const { bert: config } = manifest;
  if (config && ![config.width, config.layers, config.positions].every(Number.isInteger))
    throw damaged("its encoder's sizes are missing.");
  return {
    ...described,
    encoder: await part("encoder"),
    decoder: await part("decoder"),
    frozen: config && { config, tokenizer: decodeJson(await part("tokenizer")), file: await part("frozen") },
    weights: manifest.files.weights && (await part("weights")),
  };
}
