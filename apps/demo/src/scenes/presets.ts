import { BOX_SIDE, ITEM_SIDES } from "@denotate/worlds/internal";
import type { Scene, SceneItem } from "@denotate/worlds/scenes";

export interface Preset {
  readonly title: string;
  readonly scene: Scene;
  readonly sentences: readonly string[];
}

type Written = readonly [SceneItem["size"], SceneItem["color"], SceneItem["shape"], x: number, y: number];

const scatter = (...items: Written[]): SceneItem[] =>
  items.map(([size, color, shape, x, y]) => ({ size, color, shape, x, y }));

const tower = (...colors: SceneItem["color"][]): SceneItem[] =>
  colors.map((color, level) => {
    const y = BOX_SIDE + 1 - (level + 1) * (ITEM_SIDES.medium + 1);
    return { size: "medium", color, shape: "square", x: 40, y };
  });

export const PRESETS: readonly Preset[] = [
  {
    title: "Shapes",
    scene: {
      boxes: [
        scatter(
          ["small", "yellow", "circle", 58, 24],
          ["big", "black", "triangle", 0, 70],
          ["medium", "blue", "square", 80, 55],
        ),
        scatter(
          ["medium", "yellow", "square", 0, 20],
          ["medium", "black", "circle", 44, 40],
          ["small", "black", "square", 74, 76],
        ),
        scatter(
          ["big", "blue", "circle", 12, 36],
          ["medium", "yellow", "triangle", 62, 0],
          ["small", "blue", "circle", 66, 90],
        ),
      ],
    },
    sentences: [
      "There is a small yellow item not touching any wall",
      "There is a box with two blue circles and a triangle",
      "Each box has at least one black item",
      "There is a box with items of three different colors",
    ],
  },
  {
    title: "Towers",
    scene: {
      boxes: [tower("black", "yellow", "blue"), tower("yellow", "yellow"), tower("black", "blue", "blue", "yellow")],
    },
    sentences: [
      "There is a blue block on a yellow block",
      "There are exactly two towers with a black block at the base",
      "The tower with four blocks has a blue block at the top",
      "There is a yellow tower",
    ],
  },
];
