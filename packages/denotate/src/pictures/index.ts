import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Parser } from "@denotate/core";
import type { ModelFile } from "@denotate/core/folder";
import { MANIFEST, parseJson } from "@denotate/core/internal";
import { folderReader, saveFolder } from "@denotate/core/node";
import { DenotateError } from "@denotate/logic";
import { modelFileUrl, PICTURE_MODELS } from "@denotate/model-pictures";
import {
  decodePicture,
  fitsFrame,
  jointParserReader,
  type Picture,
  type PictureModel,
  pictureModelFiles,
  readPictureModel,
} from "@denotate/module-networks";
import { clevrPositions } from "@denotate/module-networks/domains";
import { readBytes } from "@denotate/tables/node";
import { readText } from "../node.js";
import { loadSceneParser } from "../node-model.js";
import { lazySceneParser } from "../scene-model.js";
import { type PictureAsker, type PictureOptions, type PictureReader, pictureReader } from "./reader.js";

export * from "./browser.js";

/** The folder inside a model's that may hold its parser, if the model lists none among its own files. */
const JOINT_PARSER = "parser";

/** Reads a PNG or JPEG file. */
export async function readPicture(path: string): Promise<Picture> {
  return decodePicture(await readBytes(path), path);
}

/** The model in a folder, or else a shipped one by its name. */
export function loadPictureModel(model: string): Promise<PictureModel> {
  const shipped = existsSync(join(model, MANIFEST)) ? undefined : PICTURE_MODELS.find((name) => name === model);
  if (shipped === undefined && !existsSync(model)) {
    const message = `There is no model "${model}". Give a folder, or one of: ${PICTURE_MODELS.join(", ")}.`;
    return Promise.reject(new DenotateError("usage", message));
  }
  return readPictureModel(folderReader(shipped === undefined ? model : (name) => modelFileUrl(shipped, name)));
}

/** Saving is atomic. `parser` is the `modelFiles` of a neural parser that learned with the model. */
export async function savePictureModel(
  model: PictureModel,
  folder: string,
  parser?: readonly ModelFile[],
): Promise<void> {
  await saveFolder(folder, await pictureModelFiles(model, parser));
}

async function jointParsers(model: string): Promise<Parser[] | undefined> {
  if (!existsSync(join(model, MANIFEST))) return undefined;
  const inner = join(model, JOINT_PARSER);
  const listed = await jointParserReader(folderReader(model));
  if (listed === undefined && !existsSync(join(inner, MANIFEST))) return undefined;
  const { neuralParser, readModel } = await import("@denotate/neural-parser");
  return [await neuralParser(await readModel(listed ?? folderReader(inner)), { threads: 1 })];
}

/** A model, by its folder or name, with the parser that goes with it. Keep it for many pictures. */
export async function loadPictureReader(model: string, options: PictureOptions = {}): Promise<PictureReader> {
  const loaded = await loadPictureModel(model);
  const parsers = options.parsers ?? (await jointParsers(model));
  return pictureReader(loaded, { ...options, parsers, sceneParser: lazySceneParser(loadSceneParser) });
}

async function shippedModelFor(picture: Picture, path: string): Promise<string> {
  const frames: string[] = [];
  for (const name of PICTURE_MODELS) {
    const { vision } = await loadPictureModel(name);
    if (fitsFrame(vision, picture)) return name;
    frames.push(`${vision.width} by ${vision.height} (${name})`);
  }
  const size = `${path} is ${picture.width} by ${picture.height} pixels`;
  throw new DenotateError("input", `${size}. The shipped models read these proportions: ${frames.join(", ")}.`);
}

export interface OpenPictureOptions extends PictureOptions {
  /** A model's folder, or a shipped model's name. The default is the shipped one with the picture's proportions. */
  readonly model?: string;
  /** For a model that does not find objects itself: a CLEVR scene file, of which only `pixel_coords` are read. */
  readonly positions?: string;
}

/** Opens a PNG or JPEG file, ready to be asked. */
export async function openPicture(
  path: string,
  { model, positions: file, ...options }: OpenPictureOptions = {},
): Promise<PictureAsker> {
  const picture = await readPicture(path);
  const reader = await loadPictureReader(model ?? (await shippedModelFor(picture, path)), options);
  if (file === undefined) return reader.open({ picture });
  if (reader.network.model.vision.regions.kind !== "positions")
    throw new DenotateError("usage", `This model finds objects itself, so it has no use for ${file}.`);
  return reader.open({ picture, positions: clevrPositions(parseJson(await readText(file), file), file) });
}
