import { bearingOf, NONE, type Passage, type Place, type RouteMap, turned } from "./map.js";

/** How a thing stands to the agent. The executor prefers a close fit, and a learner weighs each kind. */
export type Fit =
  /** The place that the agent is on. */
  | "here"
  /** A passage or a wall of that place. */
  | "beside"
  /** The hall that the agent has been walking in. */
  | "along"
  /** The place one step away. */
  | "next"
  | "far"
  /** A hall that crosses the line of sight. */
  | "crossing"
  /** In sight, but not ahead. */
  | "around"
  /** Gone by on the way. */
  | "passed";

export interface Sighting {
  readonly thing: number;
  readonly fit: Fit;
}

/** The things of a map, as numbers: first its places, then its passages, then a wall for each state that faces one. */
export class Sight {
  /** How many numbers things may have. */
  readonly size: number;
  private readonly firstWall: number;
  private readonly lines: Sighting[][] = [];
  private readonly surroundings: number[][] = [];

  constructor(readonly map: RouteMap) {
    this.firstWall = map.places.length + map.passages.length;
    this.size = this.firstWall + map.ahead.length;
  }

  place(thing: number): Place | undefined {
    return thing < this.map.places.length ? this.map.places[thing] : undefined;
  }

  passage(thing: number): Passage | undefined {
    const { places, passages } = this.map;
    return thing >= places.length && thing < this.firstWall ? passages[thing - places.length] : undefined;
  }

  isWall(thing: number): boolean {
    return thing >= this.firstWall;
  }

  isOpen(state: number): boolean {
    return this.map.ahead[state] !== NONE;
  }

  /** The passage or the wall that a state faces. */
  faced(state: number): number {
    return this.isOpen(state) ? this.map.places.length + this.map.facing[state] : this.firstWall + state;
  }

  /** The quarter turns from north of each way out of a place. */
  exits(place: number): number[] {
    return [0, 1, 2, 3].filter((quarters) => this.isOpen(4 * place + quarters));
  }

  /** What a state sees straight ahead, the closest fit first. A wall counts only from beside it. */
  line(state: number): readonly Sighting[] {
    if (this.lines[state] === undefined) {
      const states = this.map.lineFrom(state);
      const sides = states.flatMap((one) => [turned(one, 1), turned(one, 3)]);
      const passages = (some: number[], fit: Fit): Sighting[] =>
        some.filter((one) => this.isOpen(one)).map((one) => ({ thing: this.faced(one), fit }));
      this.lines[state] = [
        { thing: this.faced(state), fit: "beside" },
        ...states.map((one, i): Sighting => ({ thing: one >> 2, fit: i === 0 ? "next" : "far" })),
        ...passages(states, "far"),
        ...passages(sides, "crossing"),
      ];
    }
    return this.lines[state];
  }

  /** What touches a thing. A passage stands for its whole hall, which runs straight on while its floor lasts. */
  around(thing: number): readonly number[] {
    this.surroundings[thing] ??= this.placesOf(thing).flatMap((place) => [
      place,
      ...[0, 1, 2, 3].map((quarters) => this.faced(4 * place + quarters)),
    ]);
    return this.surroundings[thing];
  }

  /** The state in which the agent would face a thing from where it stands, if the thing is in line with it. */
  stateFacing(thing: number, state: number): number | undefined {
    const { places } = this.map;
    const passage = this.passage(thing);
    const points = passage === undefined ? [this.place(thing) ?? places[state >> 2]] : [passage.from, passage.to];
    const bearing = points.map((point) => bearingOf(places[state >> 2], point)).find((one) => one !== undefined);
    return bearing === undefined ? undefined : (state & ~3) | bearing;
  }

  /** Whether the floor ahead of a state is the one behind it. */
  continues(state: number): boolean {
    const [ahead, behind] = [state, turned(state, 2)].map((one) => this.passage(this.faced(one)));
    return ahead !== undefined && (behind === undefined || ahead.floor === behind.floor);
  }

  private placesOf(thing: number): number[] {
    const passage = this.passage(thing);
    if (passage === undefined) return [this.isWall(thing) ? (thing - this.firstWall) >> 2 : thing];
    const out = this.map.statesOf(passage.from)[bearingOf(passage.from, passage.to) as number];
    return [out, turned(this.map.ahead[out], 2)].flatMap((state) => {
      const line = this.map.lineFrom(state);
      return line.slice(0, 1 + line.findIndex((one) => !this.continues(one))).map((one) => one >> 2);
    });
  }
}
