import { BOX_GAP, BOX_SIDE, COLORS, ITEM_SIDES, itemPath, SCENE_PAINT, SHAPES, SIZES } from "@denotate/worlds/internal";
import type { SceneItem } from "@denotate/worlds/scenes";
import { Dice } from "../ask/samples/dice.js";
import type { Exhibit, Kind } from "./service.js";

type Pen = OffscreenCanvasRenderingContext2D;

interface Sample {
  readonly title: string;
  readonly about: string;
  readonly questions: readonly string[];
  readonly size: readonly [width: number, height: number];
  draw(pen: Pen, dice: Dice): void;
}

function drawGrid(pen: Pen, dice: Dice): void {
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  // At this scale a cell is 37 units wide, so that a big item nearly fills it.
  pen.scale(pen.canvas.width / 111, pen.canvas.width / 111);
  for (let cell = 0; cell < 9; cell++) {
    if (dice.between(0, 5) === 0) continue;
    const size = dice.pick(["medium", "big"] as const);
    const [x, y] = [cell % 3, Math.floor(cell / 3)].map((place) => 37 * place + (37 - ITEM_SIDES[size]) / 2);
    pen.fillStyle = dice.pick(["#f01414", "#0fe614", "#141efa"]);
    pen.fill(new Path2D(itemPath({ shape: dice.pick(SHAPES), color: "black", size, x, y })));
  }
}

function tower(dice: Dice): SceneItem[] {
  const block = (level: number): SceneItem => ({
    shape: "square",
    size: "medium",
    color: dice.pick(COLORS),
    x: 40,
    y: 80 - 21 * level,
  });
  return Array.from({ length: dice.between(2, 4) }, (_, level) => block(level));
}

/** One item in each of some quarters of a box, so that none overlap. Many lie against a wall. */
function scatter(dice: Dice): SceneItem[] {
  return [0, 1, 2, 3].slice(dice.between(0, 1)).map((quarter) => {
    const size = dice.pick(SIZES);
    const [x, y] = [quarter % 2, quarter >> 1].map((far) => {
      const margin = dice.pick([0, 6, 11, 17]);
      return far ? BOX_SIDE - ITEM_SIDES[size] - margin : margin;
    });
    return { shape: dice.pick(SHAPES), color: dice.pick(COLORS), size, x, y };
  });
}

function drawBoxes(pen: Pen, dice: Dice): void {
  pen.fillStyle = SCENE_PAINT.gap;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(pen.canvas.height / BOX_SIDE, pen.canvas.height / BOX_SIDE);
  for (const items of [scatter(dice), tower(dice), scatter(dice)]) {
    pen.fillStyle = SCENE_PAINT.box;
    pen.fillRect(0, 0, BOX_SIDE, BOX_SIDE);
    for (const item of items) {
      pen.fillStyle = SCENE_PAINT[item.color];
      pen.fill(new Path2D(itemPath(item)));
    }
    pen.translate(BOX_SIDE + BOX_GAP, 0);
  }
}

export const SAMPLES: Readonly<Record<Kind, Sample>> = {
  shapes: {
    title: "Grid",
    about:
      "Attention ranges over the cells of a convolutional feature map. The modules learned from SHAPES, where “above” means in the next cell up.",
    questions: [
      "Is a red shape above a circle?",
      "Is a green shape left of below a triangle?",
      "How many blue shapes are there?",
      "Is every square red?",
    ],
    size: [360, 360],
    draw: drawGrid,
  },
  cnlvr: {
    title: "Boxes",
    about:
      "Attention ranges over regions of like colour. The modules learned from CNLVR which of those are boxes and items, and what they are like.",
    questions: [
      "There is a black item touching the wall.",
      "There are exactly two blue circles.",
      "There is a box with exactly two blue items.",
    ],
    size: [1200, 300],
    draw: drawBoxes,
  },
};

/** A new picture. Only its pixels are passed on. */
export function drawSample(kind: Kind, seed: number): Exhibit {
  const {
    size: [width, height],
    draw,
  } = SAMPLES[kind];
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }) as Pen;
  draw(pen, new Dice(seed));
  const rgba = pen.getImageData(0, 0, width, height).data;
  const data = new Uint8Array(3 * width * height).map((_, i) => rgba[i + Math.floor(i / 3)]);
  return { kind, picture: { width, height, data } };
}
