import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { walkXml } from "@denotate/worlds/internal";
import { parseMap, parseStart, type RouteMap, type Start } from "@denotate/worlds/maps";
import { dataFolder, hasData } from "./data-folder.js";
import { readText } from "./json-records.js";

export const SAIL_MAPS = ["grid", "jelly", "l"] as const;

/** A sentence or a paragraph of route instructions, with the path that people took. */
export interface SailExample {
  /** "2" is a paragraph, and "2-3" is its third sentence. */
  readonly id: string;
  readonly paragraph: string;
  readonly isSentence: boolean;
  /** In lower case. */
  readonly mapName: string;
  readonly map: RouteMap;
  readonly text: string;
  /** At least the start. A heading is absent where the corpus has -1. */
  readonly path: readonly Start[];
}

interface Written {
  readonly attributes: Readonly<Record<string, string | undefined>>;
  instruction: string;
  path: string;
}

function writtenIn(file: string): Written[] {
  const examples: Written[] = [];
  let field: "instruction" | "path" | undefined;
  walkXml(readText(file), {
    open(name, attributes) {
      if (name === "example") examples.push({ attributes: attributes(), instruction: "", path: "" });
      field = name === "instruction" || name === "path" ? name : undefined;
    },
    close() {
      field = undefined;
    },
    text(text) {
      if (field !== undefined && examples.length > 0) examples[examples.length - 1][field] += text;
    },
    fault(reason, line) {
      throw new DenotateError("syntax", `${file}, line ${line}: This is not well-formed XML (${reason}).`);
    },
  });
  return examples;
}

/** A map is looked for beside the file, in a `maps` folder beside or above it, and then in the corpus. */
function mapFor(name: string, file: string): RouteMap {
  if (!/^[\w-]+$/.test(name)) throw new DenotateError("input", `"${name}" cannot be the name of a map.`);
  const folders = [".", "maps", "../maps"].map((folder) => join(dirname(file), folder));
  if (hasData("sail")) folders.push(join(dataFolder("sail"), "maps"));
  const path = folders.map((folder) => join(folder, `map-${name}.xml`)).find(existsSync);
  if (path !== undefined) return parseMap(readText(path), { name: path });
  throw new DenotateError("input", `There is no map-${name}.xml in ${folders.join(" or ")}.`);
}

/** Reads `<example id map>` elements, each with an `<instruction>` and a `<path>`, or a `start` and an `end`. */
export function readSail(file: string): SailExample[] {
  const maps = new Map<string, RouteMap>();
  return writtenIn(file).map(({ attributes, instruction, path: states }, index) => {
    const { id = String(index + 1), start, end } = attributes;
    try {
      // The Mandarin paragraphs call the maps Grid0, Jelly0 and L0.
      const mapName = (attributes.map ?? "").toLowerCase().replace(/^(grid|jelly|l)0$/, "$1");
      const map = maps.get(mapName) ?? mapFor(mapName, file);
      maps.set(mapName, map);
      const path = (states.match(/\([^()]*\)/g) ?? (start === undefined ? [] : [start, end ?? start])).map(parseStart);
      if (path.length === 0) throw new DenotateError("input", "It has no path, and so no start.");
      map.statesOf(path[0]);
      const [paragraph, sentence] = id.split(/-(?=\d+$)/);
      const isSentence = sentence !== undefined && start === undefined;
      return { id, paragraph, isSentence, mapName, map, text: instruction.trim(), path };
    } catch (cause) {
      if (!(cause instanceof DenotateError)) throw cause;
      throw new DenotateError(cause.code, `${file}, example ${id}: ${cause.message}`, { cause });
    }
  });
}

/** The instructions with their maps and paths, from the data folder. */
export function loadSail(part: "sentences" | "paragraphs"): SailExample[] {
  return readSail(join(dataFolder("sail"), "data", part === "sentences" ? "SingleSentence.xml" : "Paragraph.xml"));
}

/** The official measure: a sentence must end on the right place facing the right way, and a paragraph on the place. */
export function endsRightly({ isSentence, path }: SailExample, { x, y, heading }: Start): boolean {
  const goal = path[path.length - 1];
  return goal.x === x && goal.y === y && (!isSentence || goal.heading === undefined || goal.heading === heading);
}
