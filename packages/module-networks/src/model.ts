import type { Mention, World } from "@denotate/core";
import { folderFiles, type Listing, type ModelFile, openFolder, type ReadFile } from "@denotate/core/folder";
import { partKey } from "@denotate/core/internal";
import { NameIndex } from "@denotate/english";
import { constant, createSignature, type Declaration, textLiteral } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { readSafetensors, type Weights, writeSafetensors } from "@denotate/onnx";
import { deriveModules, type Modules, type Vocabulary } from "./modules.js";
import { perceptionGraph } from "./vision/perception.js";
import type { Vision } from "./vision/sight.js";

const PICTURE_MODEL = { format: "denotate-picture-model", version: 1 } as const;

/** Some constants that training used mostly of one kind of picture. On any other, an answer that needs one is never sure. */
export interface Proviso {
  readonly constants: readonly string[];
  /** A formula that is true of such pictures. The model's own modules judge it. */
  readonly form: string;
  /** Such pictures in words, as in "pictures of nothing but towers". */
  readonly pictures: string;
}

/** All that is decided before training. */
export interface Design extends Vocabulary {
  readonly vision: Vision;
  /** What it is for, such as "shapes". Programs choose a parser by it. */
  readonly domain?: string;
  readonly proviso?: Proviso;
}

export interface PictureModel extends Design {
  readonly weights: Weights;
  /** From `paletteOf`: the colours of its training pictures. It refuses a picture that is unlike them. */
  readonly palette?: readonly number[];
  /** From `unpractisedIn`: the constants that training hardly used. An answer that needs one is never sure. */
  readonly unpractised?: readonly string[];
}

interface Manifest extends Listing, Omit<PictureModel, "signature" | "weights"> {
  readonly declarations: readonly Declaration[];
}

const MAX_SIDE = 2048;

/** A parser's files are parts of the model, so that one rename replaces both. */
const parserKey = (name: string): string => `parser${partKey(name) ?? name}`;

export function modulesOf(design: Design): Modules {
  return deriveModules(design, design.vision.regions.kind === "positions");
}

/** The files of a model's folder, for `saveFolder` or any other store. `parser` is those of a parser that learned with it. */
export function pictureModelFiles(model: PictureModel, parser: readonly ModelFile[] = []): Promise<ModelFile[]> {
  const { signature, values, vision, domain, palette, unpractised, proviso, weights } = model;
  const manifest = {
    ...PICTURE_MODEL,
    domain,
    declarations: signature.declarations,
    values,
    vision,
    palette,
    unpractised,
    proviso,
  };
  const parts = parser.map(({ name, bytes }) => [parserKey(name), bytes]);
  return folderFiles(manifest, { "weights.safetensors": writeSafetensors(weights), ...Object.fromEntries(parts) });
}

/** Reads the files of the parser that a model's folder holds, if it holds one. */
export async function jointParserReader(read: ReadFile): Promise<ReadFile | undefined> {
  const { manifest, part } = await openFolder<Manifest>(read, PICTURE_MODEL);
  const readPart: ReadFile = (name) => part(parserKey(name).split(".")[0]);
  return manifest.files?.parsermodel && readPart;
}

/** A model from the files of its folder. */
export async function readPictureModel(read: ReadFile): Promise<PictureModel> {
  const { manifest, part, check } = await openFolder<Manifest>(read, PICTURE_MODEL);
  const { name, bytes } = await part("weights");
  return check(() => {
    const { declarations, values, vision, domain, palette, unpractised, proviso } = manifest;
    if (!(Math.max(vision.width, vision.height) <= MAX_SIDE)) throw new Error(`a side may be ${MAX_SIDE} pixels.`);
    const weights = readSafetensors(bytes, name);
    const signature = createSignature(declarations);
    const model = { signature, values, vision, domain, palette, unpractised, proviso, weights };
    for (const parameter of perceptionGraph(vision, modulesOf(model)).unary.graph.parameters) {
      if (String(weights.get(parameter.name)?.shape) !== String(parameter.shape))
        throw new Error(`its weights have no "${parameter.name}" of shape [${parameter.shape}].`);
    }
    return model;
  });
}

/** What a parser may say of any picture: the vocabulary's constants by their phrases, and its attributes' values. */
export function pictureWorld({ signature, values = {} }: Vocabulary): World {
  const names: Omit<Mention, "phrase" | "match">[] = [
    ...signature.declarations.flatMap(({ name, phrases }) => phrases.map((label) => ({ label, term: constant(name) }))),
    ...Object.entries(values).flatMap(([property, choices]) =>
      choices.flatMap((label) => (typeof label === "string" ? { label, property, term: textLiteral(label) } : [])),
    ),
  ];
  const index = lazy(() => new NameIndex(names.map(({ label }) => label)));
  const mentionsOf = (text: string, phrase: number): Mention[] =>
    index()
      .find(text)
      .map(({ name, match }) => ({ ...names[name], phrase, match }));
  return { signature, lookup: async (phrases) => phrases.flatMap(mentionsOf) };
}
