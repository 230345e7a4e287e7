import { argumentsOf, BoundedCache, operatorOf, type Term, TermMap } from "@denotate/logic";
import { usesBound } from "@denotate/logic/internal";
import {
  atomOf,
  bodyOf,
  conjunctsOf,
  countOf,
  directionOf,
  isVariable,
  isYou,
  predicateOf,
  sequenceOf,
  Unreadable,
} from "./forms.js";
import { NONE, turned } from "./map.js";
import { headSort, type Noun, nounsOf, type Sort, type Test, testUnder } from "./nouns.js";
import type { Fit, Sight } from "./sight.js";
import { routeSignature } from "./vocabulary.js";

/** A noun phrase, as a test. Nothing is looked for across the map: only what the agent can see or reach is tested. */
export interface Description extends Noun {
  readonly sort?: Sort;
}

/** How well a statement holds in `state`, in an event that began in `origin`. Undefined if it is false. */
export type Check = (state: number, origin: number) => Fit | undefined;

export interface Statement {
  /** Its relation and the sort of thing that it is about, for a learner's features. */
  readonly kind: string;
  readonly check: Check;
}

/** Caches start again at this size, so that a map can be kept for ever. */
export const MAX_CACHED = 20_000;

/** A landmark that the map lacks. */
const ABSENT: Noun = { test: () => false };

/** Gives noun phrases and statements their meanings on one map. */
export class Descriptions {
  private readonly nouns: ReadonlyMap<string, Noun>;
  private readonly known = new BoundedCache<Term, Description>(MAX_CACHED, TermMap);

  constructor(readonly sight: Sight) {
    this.nouns = nounsOf(sight);
  }

  /** The meaning of `the(P)` or `an(P)`. */
  thing(term: Term): Description {
    let description = this.known.get(term);
    if (description === undefined) {
      const predicate = term.reach === 0 ? predicateOf(term) : undefined;
      if (predicate === undefined) throw new Unreadable(term, "a thing on a map");
      description = this.describe(bodyOf(predicate));
      this.known.set(term, description);
    }
    return description;
  }

  /** Whether the agent is at a thing. It reaches a hall where one opens to its side, or begins ahead of it. */
  at({ test }: Description, state: number, origin: number): Fit | undefined {
    const { sight } = this;
    if (test(state >> 2, state, origin)) return "here";
    const fits = (by: number): boolean => test(sight.faced(turned(state, by)), state, origin);
    const opens = (by: number): boolean => sight.isOpen(turned(state, by)) && fits(by);
    if (opens(1) || opens(3)) return "beside";
    const [ahead, behind] = [fits(0), opens(2)];
    if (ahead && !behind && (!sight.isOpen(state) || sight.isOpen(turned(state, 2)))) return "beside";
    return ahead || behind ? "along" : undefined;
  }

  reaches(description: Description, state: number, origin: number): boolean {
    const fit = this.at(description, state, origin);
    return fit !== undefined && fit !== "along";
  }

  /** Whether a thing is in sight, `by` quarter turns to the agent's right. */
  lies({ test }: Description, by: number, state: number, origin: number): Fit | undefined {
    return this.sight.line(turned(state, by)).find(({ thing }) => test(thing, state, origin))?.fit;
  }

  /** A closed formula. A thing on its own says that the agent is at it. */
  statement(term: Term): Statement {
    const { name, args } = atomOf(term);
    const about = (relation: string, { sort = "thing" }: { readonly sort?: string }, check: Check): Statement => ({
      kind: `${relation} ${sort}`,
      check,
    });
    const at = (thing: Description): Statement => about("at", thing, (s, o) => this.at(thing, s, o));
    const lies = (thing: Description, by: number): Statement =>
      about(by === 0 ? "front" : "side", thing, (s, o) => this.lies(thing, by, s, o));
    const see = (thing: Description, relation = "see"): Statement =>
      about(relation, thing, (s, o) => this.sees(thing, s, o));

    if (predicateOf(term) !== undefined) return at(this.thing(term));
    if (args.length === 2 && name === "lies") return lies(this.thing(args[0]), directionOf(args[1]));
    if (args.length === 2 && isYou(args[0]) && name === "front") return lies(this.thing(args[1]), 0);
    if (args.length === 2 && isYou(args[0]) && name === "see") return see(this.thing(args[1]));
    if (args.length === 2 && name === "at") {
      if (args.some(isYou)) return at(this.thing(args[isYou(args[0]) ? 1 : 0]));
      return see(narrowed(this.thing(args[0]), this.touching(this.thing(args[1]))), "meet");
    }
    if (args.length === 1 && name === "can") return { kind: "can", check: this.openings(args[0]) };
    if (args.length === 1 && name !== "") {
      const noun = this.noun(term, name);
      if (isYou(args[0])) return at(this.compound([noun], []));
      const subject = this.thing(args[0]);
      return see(narrowed(subject, testUnder(subject.sort, noun, this.sight)), "is");
    }
    const [predicate] = argumentsOf(term, "exists") ?? [];
    if (predicate?.reach === 0) return see(this.describe(bodyOf(predicate)));
    const { test } = this.connective(term, (part) => this.closed(part));
    return { kind: operatorOf(term) ?? "", check: (s, o) => (test(s >> 2, s, o) ? "here" : undefined) };
  }

  private sees(description: Description, state: number, origin: number): Fit | undefined {
    const near = this.at(description, state, origin);
    if (near !== undefined && near !== "along") return near;
    const aside = (by: number): boolean => this.lies(description, by, state, origin) !== undefined;
    return near ?? this.lies(description, 0, state, origin) ?? ([1, 3, 2].some(aside) ? "around" : undefined);
  }

  /** "You can go left or right": there is a way out in each direction that the events name, or else straight on. */
  private openings(events: Term): Check {
    const parts = sequenceOf(events).flatMap((event) => conjunctsOf(bodyOf(event)).map(atomOf));
    const named = parts.flatMap(({ name, args }) => (name === "dir" && args.length === 2 ? directionOf(args[1]) : []));
    const ways = named.length > 0 ? named : [0];
    return (state) => (ways.every((by) => this.sight.isOpen(turned(state, by))) ? "here" : undefined);
  }

  private noun(term: Term, name: string): Noun {
    const noun = this.nouns.get(name);
    if (noun === undefined && routeSignature().get(name) !== undefined) throw new Unreadable(term, "a kind of thing");
    return noun ?? ABSENT;
  }

  private describe(body: Term): Description {
    const nouns: Noun[] = [];
    const others: Noun[] = [];
    const ranks: number[] = [];
    for (const part of conjunctsOf(body)) {
      const { name, args } = atomOf(part);
      if (!isVariable(args[0]) || name === "") others.push(this.relation(part));
      else if (name === "order" && args.length === 2) ranks.push(countOf(args[1]));
      else if (name === "last" && args.length === 1) ranks.push(NONE);
      else if (args.length === 1) nouns.push(this.noun(part, name));
      else (name === "opens" ? nouns : others).push(this.relation(part));
    }
    const counted = this.compound(nouns, others);
    const described = ranks.reduce((base, rank) => this.ranked(base, rank), counted);
    return others.length + ranks.length > 0 ? this.remembered(described) : described;
  }

  private compound(nouns: readonly Noun[], others: readonly Noun[]): Description {
    const { sight } = this;
    const sort = headSort(nouns);
    const tests = [...nouns.map((noun) => testUnder(sort, noun, sight)), ...others.map(({ test }) => test)];
    return {
      sort,
      deictic: [...nouns, ...others].some(({ deictic }) => deictic),
      test: (thing, state, origin) => {
        if (sort === "hall" && sight.passage(thing) === undefined) return false;
        for (const test of tests) if (!test(thing, state, origin)) return false;
        return true;
      },
    };
  }

  private touching({ test }: Description): Test {
    return (thing, state, origin) => this.sight.around(thing).some((near) => test(near, state, origin));
  }

  private closed(term: Term): Noun {
    const { check } = this.statement(term);
    return { test: (_, state, origin) => check(state, origin) !== undefined, deictic: true };
  }

  /** Any part of a description but a plain noun or an ordinal. */
  private relation(part: Term): Noun {
    const { sight } = this;
    if (!usesBound(part, 0)) return this.closed(part);
    const { name, args } = atomOf(part);
    if (args.length !== 2 || name === "") return this.connective(part, (one) => this.describe(one));
    const [first, second] = args;
    // "The chair on your left" is still that chair once the agent has walked to it.
    const inSight = (by: number): Noun => ({
      test: (thing, ...states) =>
        states.some((one) => sight.line(turned(one, by)).some((seen) => seen.thing === thing)),
      deictic: true,
    });
    if (name === "at") {
      const other = isVariable(first) ? second : first;
      if (isYou(other)) return { test: (thing, state) => sight.around(state >> 2).includes(thing), deictic: true };
      const landmark = this.thing(other);
      return { test: this.touching(landmark), deictic: landmark.deictic };
    }
    if ((name === "front" || name === "see") && isYou(first) && isVariable(second)) return inSight(0);
    if (name === "lies" && isVariable(first)) return inSight(directionOf(second));
    if (name === "opens" && isVariable(first)) {
      const by = directionOf(second);
      const test: Test = (thing, state) =>
        sight.place(thing) !== undefined && sight.isOpen(turned(4 * thing, state + by));
      return { sort: "place", test, deictic: true };
    }
    if ((name === "before" || name === "after") && isVariable(first)) {
      const [landmark, by] = [this.thing(second), name === "after" ? 2 : 0];
      const test: Test = (thing, state, origin) => {
        const neighbour = sight.map.ahead[turned(this.standingAt(thing, state), by)];
        return neighbour !== NONE && this.reaches(landmark, turned(neighbour, by), origin);
      };
      return { test, deictic: true };
    }
    throw new Unreadable(part, "a description of a thing");
  }

  private connective(term: Term, read: (part: Term) => Noun): Noun {
    const name = operatorOf(term);
    if (name !== "and" && name !== "or" && name !== "not") throw new Unreadable(term, "a statement about a map");
    const parts = (argumentsOf(term, name) ?? []).map(read);
    const test: Test = (thing, state, origin) => {
      const holds = (part: Noun): boolean => part.test(thing, state, origin);
      return name === "or" ? parts.some(holds) : parts.every(holds) === (name === "and");
    };
    return { test, deictic: parts.some(({ deictic }) => deictic) };
  }

  /** The agent's state if it stood at a thing. A passage or a wall is only ever judged from beside it. */
  private standingAt(thing: number, state: number): number {
    return this.sight.place(thing) === undefined ? state : 4 * thing + (state & 3);
  }

  /** Ordinals count what the agent comes to as it walks straight on from where the event began. */
  private ranked(base: Description, rank: number): Description {
    const test: Test = (thing, state, origin) => {
      if (!base.test(thing, state, origin)) return false;
      const line = this.sight.map.lineFrom((origin & ~3) | (state & 3));
      const stops = line.filter((stop) => this.reaches(base, stop, origin));
      return stops.at(rank === NONE ? -1 : rank - 1) === this.standingAt(thing, state);
    };
    return { sort: base.sort, test, deictic: true };
  }

  /** Without this, nested descriptions would cost time exponential in their depth. */
  private remembered(description: Description): Description {
    const { size, map } = this.sight;
    const answers = new BoundedCache<number, boolean>(MAX_CACHED);
    const test: Test = (thing, state, origin) => {
      const key = description.deictic ? (origin * map.ahead.length + state) * size + thing : thing;
      return answers.get(key) ?? answers.set(key, description.test(thing, state, origin));
    };
    return { ...description, test };
  }
}

function narrowed({ sort, test }: Description, also: Test): Description {
  return { sort, test: (thing, state, origin) => test(thing, state, origin) && also(thing, state, origin) };
}
