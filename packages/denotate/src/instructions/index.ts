import { statSync } from "node:fs";
import { join } from "node:path";
import { folderReader } from "@denotate/core/node";
import { type Follower, instructionFollower } from "@denotate/lexicon-parser/instructions";
import { LEARNED_LEXICON } from "@denotate/lexicon-parser/internal";
import { modelFileUrl } from "@denotate/model-instructions";
import { parseMap, type RouteMap } from "@denotate/worlds/maps";
import { readText } from "../node.js";
import { shippedFollower } from "./shipped.js";

export * from "./browser.js";

/** Reads a map's XML file. */
export async function readMap(path: string): Promise<RouteMap> {
  return parseMap(await readText(path), { name: path });
}

/** The follower with the shipped lexicon, or with the one in a file or in a folder that `denotate train` wrote. */
export async function loadFollower(model?: string): Promise<Follower> {
  if (model === undefined) return shippedFollower(folderReader(modelFileUrl));
  const name = statSync(model, { throwIfNoEntry: false })?.isDirectory() ? join(model, LEARNED_LEXICON) : model;
  return instructionFollower(await readText(name), { name });
}
