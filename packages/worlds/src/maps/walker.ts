import { type Term, TermMap } from "@denotate/logic";
import { Descriptions, MAX_CACHED } from "./descriptions.js";
import { type RouteEvent, readEvent } from "./events.js";
import { sequenceOf, Unreadable } from "./forms.js";
import { type Leg, legsOf } from "./legs.js";
import { type Pose, type RouteMap, type Start, turned } from "./map.js";
import { Sight } from "./sight.js";

export interface Action {
  readonly kind: "forward" | "left" | "right";
  /** Whether the agent added it, so that what it was told could be done. */
  readonly implicit: boolean;
  /** Where it leaves the agent. */
  readonly pose: Pose;
}

/** One way to carry out a whole form. */
export interface Walk {
  /** States, as `RouteMap.poseOf` reads them. */
  readonly start: number;
  readonly end: number;
  readonly legs: readonly Leg[];
  /** These are as in a leg, taken over all the legs. */
  readonly letters: string;
  readonly sound: boolean;
  readonly literal: boolean;
  readonly cost: number;
}

const MAX_WALKS = 12;

interface Planned {
  readonly event: RouteEvent;
  readonly legs: Map<number, readonly Leg[]>;
}

function extended(walk: Walk, leg: Leg): Walk {
  return {
    start: walk.start,
    end: leg.end,
    legs: [...walk.legs, leg],
    letters: walk.letters + leg.letters,
    sound: walk.sound && leg.sound,
    literal: walk.literal && leg.literal,
    cost: walk.cost + leg.cost,
  };
}

/** The least strained walk to each state, and beside it the least strained literal one. */
function pruned(walks: Walk[]): Walk[] {
  const [reached, literally] = [new Set<number>(), new Set<number>()];
  return walks
    .sort((first, second) => first.cost - second.cost)
    .filter(({ end, literal }) => {
      const isNew = (seen: Set<number>): boolean => seen.size < MAX_WALKS && seen.size < seen.add(end).size;
      return Number(isNew(reached)) + Number(literal && isNew(literally)) > 0;
    });
}

/** Runs forms on one map, synchronously. Keep one: it remembers each event's ways from each state. */
export class Walker {
  private readonly meanings: Descriptions;
  private planned = new TermMap<Planned | Unreadable>();
  private remembered = 0;

  constructor(readonly map: RouteMap) {
    this.meanings = new Descriptions(new Sight(map));
  }

  /** Why a form is not an event or a sequence of events, if it is not. */
  faultOf(form: Term): string | undefined {
    return sequenceOf(form)
      .map((part) => this.plan(part))
      .find((plan) => plan instanceof Unreadable)?.reason;
  }

  /**
   * The likeliest ways to carry out a form in normal form, the least strained first, or none if it has a fault.
   * They include walks that leave a condition unmet, since people's directions are often partly wrong.
   */
  walks(form: Term, start: Start): Walk[] {
    const states = this.map.statesOf(start);
    let walks: Walk[] = states.map((state) => {
      return { start: state, end: state, legs: [], letters: "", sound: true, literal: true, cost: 0 };
    });
    for (const part of sequenceOf(form)) {
      const plan = this.plan(part);
      if (plan instanceof Unreadable) return [];
      const longer: Walk[] = [];
      for (const walk of walks) {
        const free = states.length > 1 && walk.legs.length === 0;
        for (const leg of this.legs(plan, walk.end, free)) longer.push(extended(walk, leg));
      }
      walks = pruned(longer);
    }
    return walks;
  }

  actionsOf({ start, letters }: Walk): Action[] {
    let state = start;
    return Array.from(letters, (letter) => {
      const kind = letter.toUpperCase() === "F" ? "forward" : letter.toUpperCase() === "L" ? "left" : "right";
      state = kind === "forward" ? this.map.ahead[state] : turned(state, kind === "left" ? 3 : 1);
      return { kind, implicit: letter !== letter.toUpperCase(), pose: this.map.poseOf(state) };
    });
  }

  /** The constants of the landmarks that stand out from a pose: the halls around it, and the items in line with it. */
  landmarksFrom(pose: Start): Set<string> {
    const { sight } = this.meanings;
    const states = this.map.statesOf(pose);
    const inLine = states.flatMap((state) => [...this.map.lineFrom(state), ...this.map.lineFrom(turned(state, 2))]);
    const things = [...sight.around(states[0] >> 2), ...inLine.map((state) => state >> 2)];
    const names = new Set(
      things.flatMap((thing) => [sight.place(thing)?.item, sight.passage(thing)?.floor, sight.passage(thing)?.wall]),
    );
    const near = this.map.landmarks.filter(({ spellings }) => [...spellings].some((name) => names.has(name)));
    return new Set(near.map(({ constant }) => constant));
  }

  private plan(form: Term): Planned | Unreadable {
    if (this.remembered >= 2 * MAX_CACHED) [this.planned, this.remembered] = [new TermMap(), 0];
    let plan = this.planned.get(form);
    if (plan === undefined) {
      try {
        plan = { event: readEvent(form, this.meanings), legs: new Map() };
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        plan = error;
      }
      this.planned.set(form, plan);
      this.remembered++;
    }
    return plan;
  }

  private legs({ event, legs }: Planned, state: number, free: boolean): readonly Leg[] {
    const key = 2 * state + Number(free);
    let found = legs.get(key);
    if (found === undefined) {
      found = legsOf(event, this.meanings.sight, state, free);
      legs.set(key, found);
      this.remembered++;
    }
    return found;
  }
}
