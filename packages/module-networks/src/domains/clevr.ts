import { DenotateError } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { createModel, type Model } from "@denotate/worlds";
import type { Vocabulary } from "../modules.js";
import type { Position } from "../vision/geometry.js";

/** The values of each attribute of a CLEVR object. */
export const CLEVR_VALUES = {
  size: ["small", "large"],
  color: ["gray", "red", "blue", "green", "brown", "purple", "cyan", "yellow"],
  material: ["rubber", "metal"],
  shape: ["cube", "sphere", "cylinder"],
} as const;

/** Each relation's key in a scene file, with its name and phrase here. */
const RELATIONS = [
  ["left", "left_of", "left of"],
  ["right", "right_of", "right of"],
  ["front", "in_front_of", "in front of"],
  ["behind", "behind", "behind"],
] as const;

const MAX_OBJECTS = 1000;

type Fields = Readonly<Record<string, unknown>>;

interface Scene {
  readonly objects: readonly Fields[];
  readonly relationships?: Readonly<Record<string, unknown>>;
}

/** One scene, or a scene file of the release that holds just one. */
function sceneIn(json: unknown, name: string): Scene {
  const { scenes } = (json ?? {}) as Fields;
  if (Array.isArray(scenes) && scenes.length !== 1)
    throw new DenotateError("input", `${name} holds ${scenes.length} scenes. Save the one to ask about by itself.`);
  const scene = (Array.isArray(scenes) ? scenes[0] : json) as Scene | null;
  if (!Array.isArray(scene?.objects) || scene.objects.some((object) => typeof object !== "object" || object === null))
    throw new DenotateError("input", `${name} is not a CLEVR scene: it needs a list of "objects".`);
  if (scene.objects.length <= MAX_OBJECTS) return scene;
  throw new DenotateError("limit", `A scene may have ${MAX_OBJECTS} objects, and ${name} has ${scene.objects.length}.`);
}

/** A CLEVR scene graph, parsed from JSON, as a first-order model. `name` is for messages. */
export function clevrModel(json: unknown, name = "The scene"): Model {
  const { objects, relationships } = sceneIn(json, name);
  const names = objects.map((_, i) => `object${i + 1}`);
  const attribute = (key: string, values: readonly string[]): string[][] =>
    objects.map((object, i) => {
      const value = typeof object[key] === "string" ? object[key].trim().toLowerCase() : "";
      if (values.includes(value)) return [names[i], value];
      const found = object[key] === undefined ? "none" : JSON.stringify(object[key]);
      throw new DenotateError(
        "input",
        `${name}: the ${key} of object ${i + 1} should be ${values.join(", ")}, not ${found}.`,
      );
    });
  const pairs = (key: string): string[][] => {
    const lists = relationships?.[key];
    const isList = (list: unknown): boolean =>
      Array.isArray(list) && list.every((i) => Number.isInteger(i) && i in names);
    if (Array.isArray(lists) && lists.length === names.length && lists.every(isList))
      return lists.flatMap((list: number[], i) => list.map((other) => [names[other], names[i]]));
    throw new DenotateError(
      "input",
      `${name}: "relationships.${key}" needs a list of objects' places for each object.`,
    );
  };
  return createModel({
    sorts: { thing: "e" },
    individuals: names.map((individual) => ({ name: individual, sort: "thing" })),
    relations: Object.fromEntries(
      RELATIONS.map(([key, relation, phrase]) => [
        relation,
        { types: ["thing", "thing"], phrases: [phrase], tuples: pairs(key) },
      ]),
    ),
    functions: Object.fromEntries(
      Object.entries(CLEVR_VALUES).map(([key, values]) => [
        key,
        { types: ["thing", "text"], tuples: attribute(key, values) },
      ]),
    ),
  });
}

/** Each object's `pixel_coords`, and nothing else of a scene. */
export function clevrPositions(json: unknown, name = "The scene"): Position[] {
  return sceneIn(json, name).objects.map(({ pixel_coords: at }, i): Position => {
    if (Array.isArray(at) && at.length === 3 && at.every(Number.isFinite) && at[2] >= 1) return [at[0], at[1], at[2]];
    throw new DenotateError("input", `${name}: object ${i + 1} needs "pixel_coords": x, y and a depth of at least 1.`);
  });
}

/** What can be said of any CLEVR scene or render. */
export const clevrVocabulary: () => Vocabulary = lazy(() => {
  const relationships = Object.fromEntries(RELATIONS.map(([key]) => [key, []]));
  return { signature: clevrModel({ objects: [], relationships }).signature, values: CLEVR_VALUES };
});
