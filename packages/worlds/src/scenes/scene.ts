export const COLORS = ["yellow", "black", "blue"] as const;
export const SHAPES = ["circle", "square", "triangle"] as const;
export const SIZES = ["small", "medium", "big"] as const;

/** The width and height of a box. */
export const BOX_SIDE = 100;

/** The width and height of an item of each size. */
export const ITEM_SIDES: Readonly<Record<SceneItem["size"], number>> = { small: 10, medium: 20, big: 30 };

export interface SceneItem {
  readonly shape: (typeof SHAPES)[number];
  readonly color: (typeof COLORS)[number];
  readonly size: (typeof SIZES)[number];
  /** Its top left corner, from the top left corner of its box. */
  readonly x: number;
  readonly y: number;
}

/** Boxes side by side, each with its items. */
export interface Scene {
  readonly boxes: readonly (readonly SceneItem[])[];
}

/** What a box is called in a scene's model. Positions count from 0, and names from 1: `box2`. */
export function boxName(box: number): string {
  return `box${box + 1}`;
}

/** What an item is called in a scene's model: `item2_1` is the first in the second box. */
export function itemName(box: number, item: number): string {
  return `item${box + 1}_${item + 1}`;
}
