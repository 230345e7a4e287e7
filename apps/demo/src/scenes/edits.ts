import { BOX_SIDE, ITEM_SIDES } from "@denotate/worlds/internal";
import type { Scene, SceneItem } from "@denotate/worlds/scenes";

/** Where an item is in a scene. */
export interface Spot {
  readonly box: number;
  readonly item: number;
}

/** A dragged item jumps to a wall or onto another item from this near, since to touch is exact. */
const SNAP = 4;

export function withItem({ boxes }: Scene, { box, item }: Spot, changed: SceneItem): Scene {
  const within = (at: number): number => Math.min(Math.max(Math.round(at), 0), BOX_SIDE - ITEM_SIDES[changed.size]);
  const placed = { ...changed, x: within(changed.x), y: within(changed.y) };
  return { boxes: boxes.with(box, boxes[box].toSpliced(item, 1, placed)) };
}

export function withoutItem({ boxes }: Scene, { box, item }: Spot): Scene {
  return { boxes: boxes.with(box, boxes[box].toSpliced(item, 1)) };
}

export function snapped(item: SceneItem, others: readonly SceneItem[]): SceneItem {
  const side = ITEM_SIDES[item.size];
  const under = others.filter(({ x, size }) => x < item.x + side && item.x < x + ITEM_SIDES[size]);
  const near = (at: number, stops: readonly number[]): number =>
    [0, BOX_SIDE - side, ...stops].find((stop) => Math.abs(stop - at) <= SNAP) ?? at;
  const rests = under.map(({ y }) => y - side - 1);
  return { ...item, x: near(item.x, []), y: near(item.y, rests) };
}

/** A new item, as far as can be from those in a box. */
export function freshItem(box: readonly SceneItem[]): SceneItem {
  const steps = [10, 25, 40, 55, 70];
  const room = ({ x, y }: { x: number; y: number }): number =>
    Math.min(...box.map((one) => Math.hypot(one.x - x, one.y - y)));
  const place = steps
    .flatMap((x) => steps.map((y) => ({ x, y })))
    .reduce((best, one) => (room(one) > room(best) ? one : best));
  return { shape: "circle", color: "yellow", size: "medium", ...place };
}
