import { lazy } from "@denotate/logic/internal";
import { decodePicture, loadPictureModel, pictureReader } from "denotate/pictures";
import { encode } from "fast-png";
import type { Case, Workload } from "../harness/case.js";
import { type Dice, times } from "../harness/dice.js";
import { askCommand } from "./asking.js";
import { countRows } from "./inputs/records.js";
import { readBytes } from "./platform.js";

const PAINTS = { red: [240, 20, 20], green: [15, 230, 20], blue: [20, 30, 250] };
const COLOURS = ["red", "green", "blue"] as const;
/** Half of a shape's width, as a share of its cell's. */
const RADIUS = 0.4;

/** Three by three discs on black. */
function gridWorkload(pixels: number, { pick }: Dice): Workload {
  const cell = Math.round(Math.sqrt(pixels) / 3);
  const [side, colours] = [3 * cell, times(9, () => pick(COLOURS))];
  const offCentre = (place: number): number => ((place % cell) + 0.5) / cell - 0.5;
  const data = new Uint8Array(3 * side * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const colour = colours[3 * Math.floor(y / cell) + Math.floor(x / cell)];
      if (offCentre(x) ** 2 + offCentre(y) ** 2 < RADIUS ** 2) data.set(PAINTS[colour], 3 * (y * side + x));
    }
  }
  return {
    files: { "grid.png": encode({ width: side, height: side, channels: 3, data }) },
    round() {
      const colour = pick(COLOURS);
      return [
        { text: `How many ${colour} shapes are there?`, expected: countRows(colours, (each) => each === colour) },
      ];
    },
  };
}

const reader = lazy(async () => pictureReader(await loadPictureModel("shapes")));

export const cases: readonly Case[] = [
  {
    feature: "picture",
    grows: "pixels to load",
    sizes: [40_000, 400_000, 4_000_000],
    fromFiles: true,
    workload: gridWorkload,
    async library([file]) {
      const picture = await (await reader()).open({ picture: await decodePicture(await readBytes(file)) });
      return async ({ text }) => (await picture.ask(text)).rows;
    },
    command: askCommand(["--model", "shapes"]),
    browser: true,
  },
];
