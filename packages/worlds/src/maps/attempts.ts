import { type Condition, type Course, GOAL_ROLES, type RouteEvent } from "./events.js";
import { NONE, turned } from "./map.js";
import type { Fit, Sight } from "./sight.js";

/** What the agent does unasked, so that an event's pre-conditions hold or its turn leads somewhere. */
export interface Approach {
  readonly turn: number;
  readonly steps: number;
  readonly ready: number;
  /** Whether it goes by a place that would have done. */
  readonly overshoots: boolean;
}

/** One way to carry out an event: an approach, a turn, and then steps. */
export interface Attempt {
  readonly approach: Approach;
  readonly course: Course;
  /** For each of the event's conditions. */
  readonly fits: readonly (Fit | undefined)[];
  /** Whether a wall cuts short the steps that were asked for. */
  readonly blocked: boolean;
  /** Whether it goes by a place where its goals held just as well. */
  readonly overshoots: boolean;
  /** Whether it finds its own way round corners. */
  readonly winds: boolean;
}

const TURNS = [0, 3, 1, 2];
const STOPS_PER_APPROACH = 2;

export function isSideways({ direction = 0, compass }: RouteEvent): boolean {
  return direction !== 0 || compass !== undefined;
}

export function hasGoal({ conditions }: RouteEvent): boolean {
  return conditions.some(({ role }) => GOAL_ROLES.includes(role));
}

export function unmetCount({ fits, blocked }: Attempt): number {
  return fits.reduce((count, fit) => count + Number(fit === undefined), Number(blocked));
}

/** Lists the ways to carry out one event from one state. Each costs no more than the lines of sight that it uses. */
export class Attempts {
  private readonly found: Attempt[] = [];

  /** If `free`, the agent could have started in any heading. The caller tries each, so no first turn is implicit. */
  constructor(
    private readonly event: RouteEvent,
    private readonly sight: Sight,
    private readonly origin: number,
    private readonly free: boolean,
  ) {}

  list(): Attempt[] {
    const approaches = this.approaches();
    for (const approach of approaches) for (const turn of this.turns(approach)) this.walk(approach, turn);
    if (this.found.every((attempt) => unmetCount(attempt) > 0)) this.wind(approaches[0]);
    return this.found;
  }

  private turns({ steps, ready }: Approach): readonly number[] {
    const { verb, direction = 0, compass, count = 1 } = this.event;
    if (compass !== undefined) return [(compass - ready) & 3];
    if (direction !== 0) return [verb === "turn" ? (direction * count) % 4 : direction];
    const faces = this.event.conditions.some(({ role }) => role === "pre") && verb === "turn";
    return this.free && steps === 0 && !faces ? [0] : TURNS;
  }

  private approaches(): Approach[] {
    const { event, sight, origin } = this;
    const none: Approach = { turn: 0, steps: 0, ready: origin, overshoots: false };
    const before = event.conditions.filter(({ role }) => role === "pre");
    const entering = event.conditions.filter(({ role }) => role === "along" || event.verb === "turn");
    if (before.length === 0 && !isSideways(event) && !entering.some(({ role }) => role === "along")) return [none];

    const holds = (conditions: readonly Condition[], ready: number, departure: number, strictly: boolean): boolean =>
      conditions.every((condition) => {
        const fit = condition.fit({ origin, ready, departure, arrivals: [] });
        return fit !== undefined && !(strictly && fit === "along");
      });
    const leadsOn = (ready: number): boolean =>
      (isSideways(event) ? this.turns({ ...none, ready }) : [1, 3]).some(
        (turn) => sight.isOpen(turned(ready, turn)) && holds(entering, ready, turned(ready, turn), false),
      );
    const approaches = [none];
    for (const turn of before.length === 0 || this.free ? [0] : TURNS) {
      const facing = turned(origin, turn);
      if (turn !== 0 && !holds(before, origin, origin, false) && holds(before, facing, facing, true)) {
        approaches.push({ turn, steps: 0, ready: facing, overshoots: false });
      }
      let stops = 0;
      for (const [index, ready] of sight.map.lineFrom(facing).entries()) {
        if (!(before.length > 0 ? holds(before, ready, ready, true) : leadsOn(ready))) continue;
        approaches.push({ turn, steps: index + 1, ready, overshoots: stops > 0 });
        if (++stops === (before.length > 0 ? STOPS_PER_APPROACH : 1)) break;
      }
    }
    return approaches;
  }

  private attempt(approach: Approach, departure: number, arrivals: readonly number[]): Attempt {
    const course = { origin: this.origin, ready: approach.ready, departure, arrivals };
    const fits = this.event.conditions.map((condition) => condition.fit(course));
    return { approach, course, fits, blocked: false, overshoots: false, winds: false };
  }

  private walk(approach: Approach, turn: number): void {
    const { event, found } = this;
    const { verb, count, conditions } = event;
    const departure = turned(approach.ready, turn);
    const line = this.sight.map.lineFrom(departure);
    if (count !== undefined && verb !== "turn") {
      found.push({ ...this.attempt(approach, departure, line.slice(0, count)), blocked: count > line.length });
      return;
    }
    const goes =
      verb === "turn" ? conditions.some(({ role }) => role === "to") : verb !== "state" || conditions.length > 0;
    const most = goes ? line.length : Math.min(line.length, 1);
    const earlier = new Set<string>();
    for (let steps = 0; steps <= most; steps++) {
      const attempt = this.attempt(approach, departure, line.slice(0, steps));
      const goals = attempt.fits.filter((_, i) => GOAL_ROLES.includes(conditions[i].role));
      const key = goals.length === 0 || goals.includes(undefined) ? undefined : goals.join();
      found.push(key !== undefined && earlier.has(key) ? { ...attempt, overshoots: true } : attempt);
      // "Go to the intersection", said at one, means the next.
      if (key !== undefined && (steps > 0 || verb === "state")) earlier.add(key);
    }
  }

  /** A goal that is not in line with the agent is reached by the shortest way. */
  private wind(approach: Approach): void {
    const { event, origin } = this;
    const { ahead } = this.sight.map;
    const goals = event.conditions.filter(({ role, kind }) => role === "to" || /^(?:post|expect) at /.test(kind));
    if (goals.length === 0 || event.verb === "turn" || event.count !== undefined) return;
    const firsts = this.turns(approach).map((turn) => ahead[turned(origin, turn)]);
    const queue = firsts.filter((state) => state !== NONE);
    const previous = new Map(queue.map((state) => [state, NONE]));
    for (const state of queue) {
      if (state >> 2 === origin >> 2) continue;
      if (goals.every((goal) => goal.fit({ origin, ready: origin, departure: origin, arrivals: [state] }))) {
        const arrivals: number[] = [];
        for (let back = state; back !== NONE; back = previous.get(back) ?? NONE) arrivals.push(back);
        arrivals.reverse();
        if (arrivals.every((one) => (one & 3) === (state & 3))) return;
        this.found.push({ ...this.attempt(approach, (origin & ~3) | (arrivals[0] & 3), arrivals), winds: true });
        return;
      }
      for (const turn of [0, 3, 1]) {
        const next = ahead[turned(state, turn)];
        if (next === NONE || previous.has(next)) continue;
        previous.set(next, state);
        queue.push(next);
      }
    }
  }
}
