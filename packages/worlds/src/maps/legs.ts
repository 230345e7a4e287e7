import { type Attempt, Attempts, hasGoal, isSideways, unmetCount } from "./attempts.js";
import { endOf, type RouteEvent } from "./events.js";
import { turned } from "./map.js";
import type { Fit, Sight } from "./sight.js";

/** One way to carry out one event, with all that speaks for and against it. */
export interface Leg {
  readonly event: RouteEvent;
  readonly attempt: Attempt;
  readonly end: number;
  /** A letter for each action: F, L or R, in lower case if it is implicit. */
  readonly letters: string;
  /** Whether it meets every condition. */
  readonly sound: boolean;
  /** Whether it also does nothing unasked, beyond what those conditions need. */
  readonly literal: boolean;
  /** The executor's own measure of how strained it is. */
  readonly cost: number;
  /** Facts about it, for a learner to weigh. */
  readonly features: readonly string[];
}

const TURN_LETTERS = ["", "R", "RR", "L"];
const FIT_COSTS: Readonly<Partial<Record<Fit, number>>> = { far: 0.1, crossing: 0.5, along: 0.7, around: 1 };
const COSTS = { unmet: 4, effort: 1, overshoot: 1.5, idle: 1.5, about: 0.3, wall: 1.5, step: 0.05 } as const;
const MAX_LEGS = 10;

function turnOf({ course }: Attempt): number {
  return (course.departure - course.ready) & 3;
}

function turnIsImplicit(event: RouteEvent): boolean {
  return event.verb !== "turn" && !isSideways(event);
}

function stepsAreImplicit({ verb }: RouteEvent): boolean {
  return verb === "turn" || verb === "state";
}

/** A move that goes nowhere, or a bare "turn" that turns nothing. */
function isIdle(event: RouteEvent, attempt: Attempt): boolean {
  if (event.verb === "turn")
    return (event.direction ?? event.compass) === undefined && event.conditions.length === 0 && !turnOf(attempt);
  if (event.verb === "state" || attempt.course.arrivals.length > 0) return false;
  // "Go left" may only mean a turn.
  return (event.direction !== 1 && event.direction !== 3) || hasGoal(event);
}

/** How much the agent does that the event does not say. */
function effortOf(event: RouteEvent, attempt: Attempt): number {
  const { approach, course, winds } = attempt;
  const turns = Number(approach.turn !== 0) + Number(turnIsImplicit(event) && turnOf(attempt) !== 0);
  const moves = Number(approach.steps > 0) + Number(stepsAreImplicit(event) && course.arrivals.length > 0);
  return turns + moves + (winds ? 2.5 : 0) + (isIdle(event, attempt) ? COSTS.idle : 0);
}

function costOf(event: RouteEvent, attempt: Attempt, sight: Sight): number {
  const { approach, course, fits, overshoots } = attempt;
  let cost = COSTS.unmet * unmetCount(attempt) + COSTS.effort * effortOf(event, attempt);
  cost += COSTS.overshoot * (Number(overshoots) + Number(approach.overshoots));
  cost += COSTS.step * (approach.steps + (event.count === undefined ? course.arrivals.length : 0));
  if (approach.turn === 2 || (turnOf(attempt) === 2 && !isSideways(event))) cost += COSTS.about;
  if (course.arrivals.length === 0 && event.verb !== "state" && !sight.isOpen(course.departure)) cost += COSTS.wall;
  for (const [i, fit] of fits.entries()) {
    const { role } = event.conditions[i];
    if (fit === (role === "pass" ? "here" : "passed")) cost += COSTS.overshoot;
    else if (fit !== undefined) cost += FIT_COSTS[fit] ?? 0;
  }
  return cost;
}

function lettersOf(event: RouteEvent, attempt: Attempt): string {
  const { approach, course } = attempt;
  const implicit = (letters: string, is = true): string => (is ? letters.toLowerCase() : letters);
  const isRepeated = event.verb === "turn" && Boolean(event.direction);
  const turn = isRepeated ? TURN_LETTERS[event.direction ?? 0].repeat(event.count ?? 1) : TURN_LETTERS[turnOf(attempt)];
  let letters =
    implicit(TURN_LETTERS[approach.turn] + "F".repeat(approach.steps)) + implicit(turn, turnIsImplicit(event));
  let previous = course.departure;
  for (const state of course.arrivals) {
    letters += implicit(TURN_LETTERS[(state - previous) & 3]) + implicit("F", stepsAreImplicit(event));
    previous = state;
  }
  return letters;
}

/** The verb, and which of a direction, a count and the roles come with it. */
function shapeOf(event: RouteEvent): string {
  const has = (role: string): boolean => event.conditions.some((condition) => condition.role === role);
  const extent = event.count !== undefined ? "count" : hasGoal(event) ? "goal" : ["toward", "along"].find(has);
  return `${event.verb}${isSideways(event) ? " aside" : ""} ${extent ?? "bare"}`;
}

function featuresOf(event: RouteEvent, attempt: Attempt, sight: Sight, free: boolean): string[] {
  const { verb, conditions, count } = event;
  const { approach, course, fits } = attempt;
  const [shape, turn, steps, end] = [shapeOf(event), turnOf(attempt), course.arrivals.length, endOf(course)];
  const moves = steps > 0 ? "moves" : "stays";
  const features = [`${shape} steps ${count === undefined ? Math.min(steps, 3) : "counted"}`];
  if (free) features.push(`opening ${shape} ${moves}`);
  const ahead = sight.isOpen(approach.ready) ? "open" : "wall";
  if (!isSideways(event) && (turn !== 0 || (verb === "turn" && !free))) {
    features.push(`${verb} from ${ahead} turns ${turn === 0 ? "none" : turn === 2 ? "about" : "aside"}`);
    features.push(`${shape} turns${turn === 0 ? " none" : ""}`);
  }
  if (approach.turn !== 0) features.push(`approach turns ${approach.turn === 2 ? "about" : "aside"}`);
  if (approach.steps > 0) {
    const why = conditions.some(({ role }) => role === "pre") ? "asked" : conditions.length > 0 ? "needed" : "unasked";
    const wasOpen = sight.isOpen(turned(course.origin, turn));
    features.push(
      `approach ${why} from ${wasOpen ? "open" : "wall"}`,
      `approach steps ${Math.min(approach.steps, 3)}`,
      `${shape} approach`,
    );
  }
  if (approach.overshoots) features.push("approach overshoots");
  if (attempt.overshoots) features.push(`${verb} overshoots`);
  if (attempt.blocked) features.push("blocked");
  if (attempt.winds) {
    const bends = course.arrivals.filter((state, i, all) => i > 0 && (state - all[i - 1]) % 4 !== 0).length;
    features.push(`${verb} winds`, `bends ${Math.min(bends, 3)}`);
  }
  if (!sight.isOpen(end) && count === undefined) features.push(`${shape} ${moves} to wall`);
  if (steps === 0 && !sight.isOpen(end)) features.push(`${verb} faces wall`);
  if (steps > 0 && count === undefined) {
    const branches = (state: number): boolean => sight.isOpen(turned(state, 1)) || sight.isOpen(turned(state, 3));
    const first = course.arrivals.findIndex(branches) === steps - 1;
    features.push(
      `${hasGoal(event) ? "goal" : "open"} stop ${first ? "first branch" : branches(end) ? "branch" : "plain"}`,
    );
  }
  for (const [i, { kind, role }] of conditions.entries()) {
    const fit = fits[i];
    if (fit === undefined) features.push(`unmet ${role}`);
    else features.push(`${kind} ${fit}`, `${verb} ${role} ${fit} ${moves}`);
  }
  return features;
}

/** The likeliest ways to carry out an event from a state, the least strained first. There is always at least one. */
export function legsOf(event: RouteEvent, sight: Sight, origin: number, free: boolean): Leg[] {
  const attempts = new Attempts(event, sight, origin, free).list();
  const least = (some: readonly Attempt[], measure: (attempt: Attempt) => number): number =>
    some.reduce((lowest, attempt) => Math.min(lowest, measure(attempt)), Number.POSITIVE_INFINITY);
  const fewest = least(attempts, unmetCount);
  const isPlain = (attempt: Attempt): boolean =>
    unmetCount(attempt) === 0 &&
    !attempt.overshoots &&
    !attempt.approach.overshoots &&
    !(attempt.winds && event.verb === "state") &&
    !(isIdle(event, attempt) && !hasGoal(event));
  // With no condition to meet, nothing implicit is ever needed.
  const conditioned = event.conditions.length > 0;
  const needed = !conditioned ? 0 : least(attempts.filter(isPlain), (one) => effortOf(event, one));

  return attempts
    .filter((attempt) => unmetCount(attempt) <= fewest + Number(effortOf(event, attempt) <= COSTS.idle))
    .map((attempt) => ({
      attempt,
      cost: costOf(event, attempt, sight),
      literal: isPlain(attempt) && effortOf(event, attempt) === needed,
    }))
    .sort((first, second) => first.cost - second.cost)
    .filter(({ literal }, rank) => literal || rank < MAX_LEGS)
    .map(({ attempt, cost, literal }) => ({
      event,
      attempt,
      cost,
      literal,
      end: endOf(attempt.course),
      letters: lettersOf(event, attempt),
      sound: unmetCount(attempt) === 0,
      features: featuresOf(event, attempt, sight, free).concat(
        effortOf(event, attempt) > needed && conditioned ? ["needless", `${shapeOf(event)} needless`] : [],
      ),
    }));
}
