import { COLORS, type Scene, SHAPES, SIZES } from "./scene.js";
import { ATTRIBUTES, BOX_PROPERTIES, INSIDE, ITEM_PROPERTIES, ITEM_RELATIONS } from "./vocabulary.js";

/** Every constant's value on a scene, worked out once. Items are numbered from 0, and so are boxes. */
export interface SceneFacts {
  readonly items: number;
  readonly boxes: number;
  /** The length of a row: room for every item or box. */
  readonly width: number;
  /** A row for each of `oneArgumentNames`, and then `width` rows for each of `twoArgumentNames`. */
  readonly cells: Uint8Array;
}

export function oneArgumentNames(): string[] {
  return [BOX_PROPERTIES, ITEM_PROPERTIES, ATTRIBUTES].flatMap(Object.keys);
}

export function twoArgumentNames(): string[] {
  return [...Object.keys(ITEM_RELATIONS), INSIDE.name];
}

/** A scene in the shape that a form from `compileSceneForm` runs on. */
export function sceneFacts({ boxes }: Scene): SceneFacts {
  // A text is its place in the alphabet, so that comparisons come out as they do on texts.
  const texts: readonly string[] = [...COLORS, ...SHAPES, ...SIZES].sort();
  const items = boxes.flatMap((box, b) => box.map((item) => ({ item, box, b })));
  const width = Math.max(items.length, boxes.length);
  const cells = new Uint8Array((oneArgumentNames().length + twoArgumentNames().length * width) * width);
  let row = 0;
  const addRow = <Thing>(things: readonly Thing[], value: (thing: Thing, at: number) => number | boolean): void => {
    for (let at = 0; at < things.length; at++) cells[row * width + at] = +value(things[at], at);
    row++;
  };
  for (const { meaning } of Object.values(BOX_PROPERTIES)) addRow(boxes, meaning);
  for (const { meaning } of Object.values(ITEM_PROPERTIES)) addRow(items, ({ item, box }) => meaning(item, box));
  for (const name of Object.keys(ATTRIBUTES) as (keyof typeof ATTRIBUTES)[])
    addRow(items, ({ item }) => texts.indexOf(item[name]));
  for (const { meaning } of Object.values(ITEM_RELATIONS)) {
    for (const [i, { item, box, b }] of items.entries())
      addRow(items, (other, j) => other.b === b && i !== j && meaning(item, other.item, box));
    row += width - items.length;
  }
  for (const { b } of items) addRow(boxes, (_, at) => at === b);
  return { items: items.length, boxes: boxes.length, width, cells };
}
