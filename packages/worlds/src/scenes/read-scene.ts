import { parseJson } from "@denotate/core/internal";
import { DenotateError } from "@denotate/logic";
import { isRecord, isValue } from "../readers/model-json.js";
import { BOX_SIDE, COLORS, ITEM_SIDES, type Scene, type SceneItem, SHAPES, SIZES } from "./scene.js";

/** The version of the scene file that this reads. A file with no "version" is taken to be of it. */
const VERSION = 1;
const MAX_BOXES = 20;
const MAX_ITEMS_IN_BOX = 50;

/** How CNLVR spells some values. */
const SPELLINGS = new Map<string, string>([
  ["#0099ff", "blue"],
  ["large", "big"],
  ...SIZES.map((size): [string, string] => [String(ITEM_SIDES[size]), size]),
]);

function refuse(place: string, wanted: string, given: unknown): never {
  const shown = given === undefined ? "" : `, not ${JSON.stringify(given).slice(0, 40)}`;
  throw new DenotateError("input", `${place} needs ${wanted}${shown}.`);
}

function oneOf<Value extends string>(values: readonly Value[], given: unknown, field: string, place: string): Value {
  const text = typeof given === "object" ? "" : String(given).trim().toLowerCase();
  const spelled = SPELLINGS.get(text) ?? text;
  const choice = `${values.slice(0, -1).join(", ")} or ${values.at(-1)}`;
  return values.find((value) => value === spelled) ?? refuse(place, `a "${field}" of ${choice}`, given);
}

function readItem(given: unknown, place: string): SceneItem {
  if (!isRecord(given)) refuse(place, "to be an object with a shape, color, size, x and y", given);
  const size = oneOf(SIZES, given.size, "size", place);
  const [x, y] = ["x", "y"].map((axis) => {
    const [written, most] = [given[axis] ?? given[`${axis}_loc`], BOX_SIDE - ITEM_SIDES[size]];
    const value = typeof written === "string" && written.trim() !== "" ? Number(written) : written;
    const fits = typeof value === "number" && value >= 0 && value <= most;
    return fits ? value : refuse(place, `"${axis}" from 0 to ${most}, for its top left corner`, written);
  });
  const shape = oneOf(SHAPES, given.shape ?? given.type, "shape", place);
  return { shape, color: oneOf(COLORS, given.color ?? given.colour, "color", place), size, x, y };
}

/** A scene from parsed JSON: `{ boxes }`, a line of CNLVR, or just the list of boxes. `name` is for messages. */
export function readScene(json: unknown, name = "The scene"): Scene {
  const version = (isRecord(json) ? json.version : undefined) ?? VERSION;
  if (!(isValue(version) && Number(version) === VERSION)) refuse(name, `"version" ${VERSION}`, version);
  const boxes = isRecord(json) ? (json.boxes ?? json.structured_rep) : json;
  if (!Array.isArray(boxes) || boxes.length === 0 || !boxes.every(Array.isArray))
    refuse(name, '"boxes": a list of boxes, each a list of items', undefined);
  if (boxes.length > MAX_BOXES || boxes.some((box) => box.length > MAX_ITEMS_IN_BOX)) {
    throw new DenotateError("limit", `${name} may have at most ${MAX_BOXES} boxes of ${MAX_ITEMS_IN_BOX} items.`);
  }
  return {
    boxes: boxes.map((box, b) => box.map((item, i) => readItem(item, `${name}, box ${b + 1}, item ${i + 1},`))),
  };
}

/** A scene from the text of a JSON file. */
export function parseScene(text: string, name?: string): Scene {
  return readScene(parseJson(text.replace(/^\uFEFF/, ""), name), name);
}
