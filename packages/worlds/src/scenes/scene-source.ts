import type { Language, Source, World } from "@denotate/core";
import { createSignature } from "@denotate/logic";
import type { Denotation } from "../executor/view.js";
import { createModel, type Model } from "../models/model.js";
import { type ModelWorld, modelSource } from "../models/model-source.js";
import type { RelationSpec, Tuples } from "../models/spec.js";
import { sceneEnglish } from "./describe.js";
import { boxName, itemName, type Scene } from "./scene.js";
import { ATTRIBUTES, BOX_PROPERTIES, INSIDE, ITEM_PROPERTIES, ITEM_RELATIONS } from "./vocabulary.js";

function specs<Word extends { readonly phrases: readonly string[] }>(
  words: Readonly<Record<string, Word>>,
  types: readonly string[],
  tuplesOf: (word: Word) => Tuples,
): Record<string, RelationSpec> {
  return Object.fromEntries(
    Object.entries(words).map(([name, word]) => [name, { types, phrases: word.phrases, tuples: tuplesOf(word) }]),
  );
}

/** A scene as a first-order model, for the in-memory executor. */
export function sceneModel(scene: Scene): Model {
  const boxes = scene.boxes.map((box, b) => ({
    box,
    name: boxName(b),
    items: box.map((item, i) => ({ item, box, name: itemName(b, i) })),
  }));
  const items = boxes.flatMap((box) => box.items);
  const pairs = boxes.flatMap(({ items: own }) => own.flatMap((a) => own.flatMap((b) => (a === b ? [] : [[a, b]]))));
  const named = (sort: string, all: readonly { name: string }[]): { name: string; sort: string }[] =>
    all.map(({ name }) => ({ name, sort }));
  return createModel({
    // No relation here is a noun with an owner.
    fromTriples: true,
    sorts: { box: "e", item: "e" },
    individuals: [...named("box", boxes), ...named("item", items)],
    relations: {
      ...specs(BOX_PROPERTIES, ["box"], ({ meaning }) => boxes.flatMap(({ box, name }) => (meaning(box) ? name : []))),
      ...specs(ITEM_PROPERTIES, ["item"], ({ meaning }) =>
        items.flatMap(({ item, box, name }) => (meaning(item, box) ? name : [])),
      ),
      ...specs(ITEM_RELATIONS, ["item", "item"], ({ meaning }) =>
        pairs.filter(([a, b]) => meaning(a.item, b.item, a.box)).map(([a, b]) => [a.name, b.name]),
      ),
      ...specs({ [INSIDE.name]: INSIDE }, ["item", "box"], () =>
        boxes.flatMap((box) => box.items.map(({ name }) => [name, box.name])),
      ),
    },
    functions: Object.fromEntries(
      Object.entries(ATTRIBUTES).map(([attribute, phrases]) => {
        const tuples = items.map(({ item, name }) => [name, item[attribute as keyof typeof ATTRIBUTES]]);
        return [attribute, { types: ["item", "text"], phrases, tuples }];
      }),
    ),
  });
}

let shared: World | undefined;

/** What can be said of any scene. It names no box or item, so one parse serves every scene. */
export function sceneWorld(): World {
  if (shared === undefined) {
    const { signature, lookup } = modelSource(sceneModel({ boxes: [] })).world;
    shared = { signature: createSignature(signature.declarations), lookup };
  }
  return shared;
}

export interface SceneWorld extends ModelWorld {
  readonly scene: Scene;
}

/** A scene as something to ask, with the English that its readings are given in. */
export function sceneSource(
  scene: Scene,
): Source<Model, Denotation> & { readonly world: SceneWorld; readonly language: Language } {
  const model = sceneModel(scene);
  return { ...modelSource(model), world: { ...sceneWorld(), model, scene }, language: sceneEnglish };
}
