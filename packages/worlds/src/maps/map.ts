import { DenotateError } from "@denotate/logic";
import { COMPASS, type Landmark, landmarksOf } from "./vocabulary.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** In degrees, clockwise. 0 is north, where y falls, and 90 is east, where x rises. */
export type Heading = 0 | 90 | 180 | 270;

export interface Pose extends Point {
  readonly heading: Heading;
}

/** Where a walk begins. With no heading, the agent faces whichever way suits the instructions. */
export interface Start extends Point {
  readonly heading?: Heading;
}

export interface Place extends Point {
  readonly item?: string;
}

/** One step's worth of hall, between two neighbouring places. It can be walked both ways. */
export interface Passage {
  readonly from: Point;
  readonly to: Point;
  readonly floor?: string;
  /** What its walls show. */
  readonly wall?: string;
}

export interface MapSpec {
  readonly name?: string;
  readonly places: readonly Place[];
  readonly passages: readonly Passage[];
  /** The default is the first place. */
  readonly start?: Start;
}

export const HEADINGS: readonly Heading[] = [0, 90, 180, 270];

/** No place, or no passage. */
export const NONE = -1;

export const MAX_PLACES = 20_000;
const MAX_STRAIGHT = 200;
const MAX_NAME_LENGTH = 100;

export function pointText({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function poseText(pose: Pose): string {
  return `${pointText(pose)}, facing ${COMPASS[pose.heading / 90]}`;
}

/** A state is a pose as one number: four times the place's index, plus the quarter turns from north. */
export function turned(state: number, quarters: number): number {
  return (state & ~3) | ((state + quarters) & 3);
}

/** The quarter turns from north that lead from one point to another in the same row or column. */
export function bearingOf(from: Point, to: Point): number | undefined {
  if (from.x === to.x) return from.y === to.y ? undefined : to.y < from.y ? 0 : 2;
  return from.y === to.y ? (to.x > from.x ? 1 : 3) : undefined;
}

function refuse(message: string): never {
  throw new DenotateError("input", message);
}

function checkPoint(point: Point): void {
  if (Number.isSafeInteger(point?.x) && Number.isSafeInteger(point.y)) return;
  refuse(`A point needs whole numbers x and y, and ${JSON.stringify(point)} lacks them.`);
}

function checkName(name: string | undefined, point: Point): void {
  if (name === undefined || (typeof name === "string" && name.length <= MAX_NAME_LENGTH)) return;
  refuse(
    `An item, a floor or a wall at ${pointText(point)} must be named by a text of at most ${MAX_NAME_LENGTH} characters.`,
  );
}

/** Places on a grid, and the passages between them. Make one with `createMap` or `parseMap`. */
export class RouteMap implements MapSpec {
  readonly name: string;
  readonly places: readonly Place[];
  readonly passages: readonly Passage[];
  readonly start: Start;
  /** The map's own items, floors and walls, as constants. */
  readonly landmarks: readonly Landmark[];
  /** @internal For each state, the state after one step forward. */
  readonly ahead: Int32Array;
  /** @internal For each state, the passage that it faces. */
  readonly facing: Int32Array;
  private readonly indices = new Map<string, number>();

  constructor({ name = "", places, passages, start }: MapSpec) {
    if (!Array.isArray(places) || !Array.isArray(passages)) refuse("A map needs a list of places and one of passages.");
    if (places.length === 0) refuse("The map has no places.");
    if (places.length > MAX_PLACES) throw new DenotateError("limit", `A map may have at most ${MAX_PLACES} places.`);
    this.name = name;
    this.places = [...places];
    this.ahead = new Int32Array(4 * places.length).fill(NONE);
    this.facing = this.ahead.slice();
    for (const [index, place] of this.places.entries()) {
      checkPoint(place);
      checkName(place.item, place);
      if (this.indices.has(pointText(place))) refuse(`The place ${pointText(place)} is given twice.`);
      this.indices.set(pointText(place), index);
    }
    const joined: Passage[] = [];
    for (const passage of passages) this.join(passage, joined);
    this.passages = joined;
    this.checkLengths();
    this.start = start ?? { x: places[0].x, y: places[0].y };
    this.statesOf(this.start);
    this.landmarks = landmarksOf(this);
  }

  /** @internal The states that a start may be in: all four if it has no heading. */
  statesOf(start: Start): number[] {
    const { heading } = start;
    const place = this.indexOf(start, "The start");
    if (heading === undefined) return HEADINGS.map((_, quarters) => 4 * place + quarters);
    if (!HEADINGS.includes(heading)) refuse(`A heading is 0, 90, 180 or 270, and not ${heading}.`);
    return [4 * place + heading / 90];
  }

  /** @internal */
  poseOf(state: number): Pose {
    const { x, y } = this.places[state >> 2];
    return { x, y, heading: HEADINGS[state & 3] };
  }

  /** @internal The state after each step forward, up to the wall. */
  lineFrom(state: number): number[] {
    const line: number[] = [];
    for (let next = this.ahead[state]; next !== NONE; next = this.ahead[next]) line.push(next);
    return line;
  }

  private indexOf(point: Point, what: string): number {
    checkPoint(point);
    return this.indices.get(pointText(point)) ?? refuse(`${what}, ${pointText(point)}, is no place on the map.`);
  }

  private join(passage: Passage, joined: Passage[]): void {
    const [from, to] = [passage?.from, passage?.to].map((end) => this.indexOf(end, "An end of a passage"));
    const [first, second] = [this.places[from], this.places[to]];
    const called = `The passage from ${pointText(first)} to ${pointText(second)}`;
    if (Math.abs(first.x - second.x) + Math.abs(first.y - second.y) !== 1) {
      refuse(`${called} must join neighbours: one step north, east, south or west.`);
    }
    checkName(passage.floor, first);
    checkName(passage.wall, first);
    const quarters = bearingOf(first, second) as number;
    const [out, back] = [4 * from + quarters, turned(4 * to + quarters, 2)];
    const twin = joined[this.facing[out]];
    // Some maps list each passage once from each end.
    if (twin !== undefined && twin.floor === passage.floor && twin.wall === passage.wall) return;
    if (twin !== undefined) refuse(`${called} is given twice, with different floors or walls.`);
    this.facing[out] = this.facing[back] = joined.push(passage) - 1;
    this.ahead[out] = turned(back, 2);
    this.ahead[back] = turned(out, 2);
  }

  private checkLengths(): void {
    for (let state = 0; state < this.ahead.length; state++) {
      if (this.ahead[turned(state, 2)] !== NONE || this.lineFrom(state).length <= MAX_STRAIGHT) continue;
      const where = pointText(this.poseOf(state));
      throw new DenotateError("limit", `The hall from ${where} runs straight for more than ${MAX_STRAIGHT} steps.`);
    }
  }
}

/** A map from plain data. */
export function createMap(spec: MapSpec): RouteMap {
  return new RouteMap(spec);
}
