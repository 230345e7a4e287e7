import type { Term } from "@denotate/logic";
import type { Description, Descriptions } from "./descriptions.js";
import { atomOf, bodyOf, conjunctsOf, countOf, directionOf, isVariable, Unreadable } from "./forms.js";
import { turned } from "./map.js";
import type { Fit } from "./sight.js";
import { COMPASS, DIRECTIONS } from "./vocabulary.js";

/** The states that one event goes through. */
export interface Course {
  /** Before anything. */
  readonly origin: number;
  /** After any implicit approach: where the pre-conditions must hold. */
  readonly ready: number;
  /** After the turn. */
  readonly departure: number;
  /** After each step. */
  readonly arrivals: readonly number[];
}

export type Role = "pre" | "post" | "expect" | "to" | "toward" | "along" | "pass" | "from";

export interface Condition {
  readonly role: Role;
  /** Its role, relation and sort of thing, for a learner's features. */
  readonly kind: string;
  /** The statement, or the thing. */
  readonly term: Term;
  /** Undefined if the course does not meet it. */
  fit(course: Course): Fit | undefined;
}

/** One move or turn, as a form describes it. */
export interface RouteEvent {
  /** "state" only says what should hold. "either" has no verb, as in "left at the chair". */
  readonly verb: "move" | "turn" | "state" | "either";
  /** Quarter turns to the right. */
  readonly direction?: number;
  /** In place of a direction: quarter turns from north. */
  readonly compass?: number;
  /** How many steps, or how many turns. */
  readonly count?: number;
  readonly conditions: readonly Condition[];
}

/** The roles that say where a move should stop. */
export const GOAL_ROLES: readonly Role[] = ["to", "post", "expect", "pass"];

export function endOf({ departure, arrivals }: Course): number {
  return arrivals.length > 0 ? arrivals[arrivals.length - 1] : departure;
}

type PathTest = (
  meanings: Descriptions,
  thing: Description,
  course: Course,
  verb: RouteEvent["verb"],
) => Fit | undefined;

const toward: PathTest = (meanings, thing, course) => {
  const { origin, departure, arrivals } = course;
  // Every hall ends in a wall.
  const fit = meanings.lies(thing, 0, departure, origin) ?? (thing.sort === "wall" ? "far" : undefined);
  const reached = fit === undefined ? -1 : arrivals.findIndex((state) => meanings.reaches(thing, state, origin));
  return reached < 0 ? fit : reached === arrivals.length - 1 ? "here" : "passed";
};

const PATH_TESTS: ReadonlyMap<string, PathTest> = new Map<Role, PathTest>([
  [
    "to",
    (meanings, thing, course, verb) => {
      const { origin, departure, arrivals } = course;
      // One turns to a thing by facing it.
      if (verb === "turn" && arrivals.length === 0) return meanings.lies(thing, 0, departure, origin);
      const fit = meanings.at(thing, endOf(course), origin);
      return fit === "along" && arrivals.length > 0 ? undefined : fit;
    },
  ],
  ["toward", toward],
  [
    "along",
    ({ sight }, { test }, { origin, departure, arrivals }) => {
      if (!sight.isOpen(departure) || !test(sight.faced(departure), departure, origin)) return undefined;
      // Words such as "the long hall" are judged from where the agent enters it.
      return arrivals.every((state) => test(sight.faced(turned(state, 2)), departure, origin)) ? "beside" : undefined;
    },
  ],
  [
    "pass",
    (meanings, thing, { origin, departure, arrivals }) => {
      const reached = arrivals.findIndex((state) => meanings.reaches(thing, state, origin));
      if (reached >= 0) return reached === arrivals.length - 1 ? "here" : "passed";
      return arrivals.length > 0 && meanings.at(thing, departure, origin) === "here" ? "along" : undefined;
    },
  ],
  [
    "from",
    (meanings, thing, { origin, ready, departure }) =>
      meanings.lies(thing, 2, departure, origin) ?? (meanings.reaches(thing, ready, origin) ? "along" : undefined),
  ],
]);

function isSide(direction: Term | undefined): boolean {
  return direction?.kind === "constant" && Boolean(DIRECTIONS.get(direction.name));
}

/** Reads λa.move(a) ∧ … . It throws `Unreadable` if the parts are not of one event. */
export function readEvent(form: Term, meanings: Descriptions): RouteEvent {
  const parts = conjunctsOf(bodyOf(form)).map((part) => {
    const { name, args } = atomOf(part);
    const arity = name === "move" || name === "turn" ? 1 : 2;
    if (args.length !== arity || !isVariable(args[0]) || args[1]?.reach > 0) throw new Unreadable(form, "an event");
    return { name, term: args[1] };
  });
  const only = (...names: string[]): (typeof parts)[number] | undefined => {
    const [first, second] = parts.filter(({ name }) => names.includes(name));
    if (second !== undefined) throw new Unreadable(form, "one event");
    return first;
  };
  const [named, direction, count] = [only("move", "turn"), only("dir"), only("len")];
  const states = parts.every(({ name }) => name === "expect" || name === "pre");
  const verb = (named?.name as "move" | "turn" | undefined) ?? (states ? "state" : "either");

  if (verb === "turn" && count !== undefined && (!isSide(direction?.term) || countOf(count.term) > 4)) {
    throw new Unreadable(form, "a turn that can be counted");
  }

  const conditions = parts.flatMap(({ name, term }): Condition[] => {
    if (term === undefined || name === "dir" || name === "len") return [];
    const role = name as Role;
    if (role === "pre" || role === "post" || role === "expect") {
      return conjunctsOf(term).map((part) => {
        const { kind, check } = meanings.statement(part);
        const fit: Condition["fit"] = (course) => check(role === "pre" ? course.ready : endOf(course), course.origin);
        return { role, kind: `${role} ${kind}`, term: part, fit };
      });
    }
    const test = PATH_TESTS.get(role);
    if (test === undefined) throw new Unreadable(form, "an event");
    const thing = meanings.thing(term);
    if (role === "along" && thing.sort !== undefined && thing.sort !== "hall") throw new Unreadable(term, "a hall");
    const kind = `${role} ${thing.sort ?? "thing"}`;
    return [{ role, kind, term, fit: (course) => test(meanings, thing, course, verb) }];
  });
  const compass = direction === undefined ? -1 : COMPASS.indexOf(atomOf(direction.term).name);
  const way = compass >= 0 ? { compass } : { direction: direction && directionOf(direction.term) };
  return { verb, ...way, count: count && countOf(count.term), conditions };
}
