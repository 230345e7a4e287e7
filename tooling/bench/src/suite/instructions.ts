import { type Following, loadFollower, parseMap } from "denotate/instructions";
import type { Case, Command, Rows, Task, Workload } from "../harness/case.js";
import { type Dice, times } from "../harness/dice.js";
import { readText } from "./asking.js";

const ITEMS = ["chair", "lamp", "sofa", "easel", "hatrack"];
const STEPS = ["one step", "two steps", "three steps"];

/** A square grid. The walker starts in a corner, facing along a wall that is lined with the items. */
function gridOf(places: number): string {
  const side = Math.round(Math.sqrt(places));
  const parts = times(side * side, (at) => {
    const [x, y] = [at % side, Math.floor(at / side)];
    const item = y === 0 && ITEMS[x - 2] ? ` item="${ITEMS[x - 2]}"` : "";
    const edge = (toX: number, toY: number): string =>
      toX < side && toY < side ? `<edge node1="${x},${y}" node2="${toX},${toY}" floor="wood"/>` : "";
    return `<node x="${x}" y="${y}"${item}/>${edge(x + 1, y)}${edge(x, y + 1)}\n`;
  });
  return `<map name="Grid" start="0,0,east">\n${parts.join("")}</map>`;
}

function largerMap(places: number, { below }: Dice): Workload {
  return {
    files: { "map.xml": gridOf(places) },
    round() {
      const [item, steps] = [below(ITEMS.length), below(STEPS.length)];
      return [
        { text: `Go to the ${ITEMS[item]}.`, expected: [[`${item + 2},0`]] },
        {
          text: `At the ${ITEMS[item]} turn right and walk forward ${STEPS[steps]}.`,
          expected: [[`${item + 2},${steps + 1}`]],
        },
      ];
    },
  };
}

/** Laps of a square. */
function lapsOf(sentences: number, { below }: Dice): Task {
  const side = below(STEPS.length);
  const [x, y] = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ][sentences % 4];
  const text = `Walk forward ${STEPS[side]} and turn right. `.repeat(sentences).trim();
  return { text, expected: [[`${x * (side + 1)},${y * (side + 1)}`]] };
}

const endOf = ({ status, end }: Following): Rows => (status === "declined" ? [] : [[`${end.x},${end.y}`]]);
const command: Command<Following> = { one: ([map], text) => ["follow", map, text], rows: endOf };

const FOLLOWING: Omit<Case, "grows" | "sizes" | "workload"> = {
  feature: "follow instructions",
  async library([file]) {
    const [follower, map] = [await loadFollower(), parseMap(await readText(file))];
    return async ({ text }) => endOf(await follower.follow(map, text));
  },
  command,
  browser: true,
};

export const cases: readonly Case[] = [
  { ...FOLLOWING, grows: "places", sizes: [100, 1000, 10_000], workload: largerMap },
  {
    ...FOLLOWING,
    grows: "sentences",
    sizes: [1, 10, 100],
    workload: (size, dice) => ({ files: { "map.xml": gridOf(100) }, round: () => [lapsOf(size, dice)] }),
  },
];
