// Times instruction following in CPU milliseconds: preparing a map, and then new sentences on a small and a large one.
import { createMap, loadFollower, type RouteMap, readMap } from "denotate/instructions";
import { median } from "./timing.js";

const VERBS = ["go to", "walk past", "turn left at", "face", "move forward twice toward", "turn right and walk to"];
const THINGS = [
  "the chair",
  "the lamp",
  "the blue hall",
  "the corner",
  "the second intersection",
  "the end of the hall",
];
const SENTENCES = VERBS.flatMap((verb) => THINGS.map((thing) => `${verb} ${thing}`));

function gridOf(side: number): RouteMap {
  const places = Array.from({ length: side * side }, (_, i) => ({
    x: i % side,
    y: Math.floor(i / side),
    item: i % 53 === 7 ? "chair" : i % 97 === 5 ? "lamp" : undefined,
  }));
  const passages = places.flatMap((from, i) => [
    ...(from.x + 1 < side ? [{ from, to: places[i + 1], floor: "wood" }] : []),
    ...(from.y + 1 < side ? [{ from, to: places[i + side], floor: from.x % 4 === 3 ? "blue" : "red" }] : []),
  ]);
  return createMap({ places, passages, start: { x: 0, y: 0, heading: 90 } });
}

async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const follower = await loadFollower();
for (const map of [await readMap("examples/gallery.xml"), await readMap("examples/gallery.xml"), gridOf(100)]) {
  const first = await cpuMs(() => follower.follow(map, "turn left"));
  const times: number[] = [];
  for (const sentence of SENTENCES) times.push(await cpuMs(() => follower.follow(map, sentence)));
  console.log(`${map.places.length} places`, { first, median: median(times), most: Math.max(...times) });
}
