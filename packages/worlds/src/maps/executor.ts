import type { Executor, Mention, Outcome, Source, World } from "@denotate/core";
import { NameIndex } from "@denotate/english";
import { constant, normalize, type Term } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { whyNot } from "./explain.js";
import { createMap, type Pose, type RouteMap, type Start } from "./map.js";
import { COMPASS, DIRECTIONS, mapSignature } from "./vocabulary.js";
import { type Action, Walker } from "./walker.js";

export interface MapSituation {
  readonly map: RouteMap;
  readonly pose: Start;
}

/** What an event denotes: the actions that carry it out. */
export interface Route {
  readonly start: Pose;
  readonly actions: readonly Action[];
  readonly end: Pose;
}

function routeOf(form: Term, walker: Walker, pose: Start): Outcome<Route> {
  const { map } = walker;
  const fault = walker.faultOf(form);
  if (fault !== undefined) return { ok: false, code: "unsupported", reason: fault };
  const walks = walker.walks(form, pose);
  const walk = walks.find(({ literal }) => literal);
  if (walk === undefined) return { ok: false, code: "undefined", reason: whyNot(walks, map) };
  const denotation = { start: map.poseOf(walk.start), actions: walker.actionsOf(walk), end: map.poseOf(walk.end) };
  return { ok: true, denotation };
}

/** Carries out an event, or a sequence of them, with the fewest implicit actions that let all its conditions hold. */
export const mapExecutor: Executor<MapSituation, Route> = {
  name: "map",
  cost: "cheap",
  supports: (form) => {
    const anywhere = createMap({ places: [{ x: 0, y: 0 }], passages: [] });
    return new Walker(anywhere).faultOf(normalize(form)) === undefined;
  },
  async execute(forms, { map, pose }, { signal, timeoutMs = Number.POSITIVE_INFINITY } = {}) {
    const [walker, deadline] = [new Walker(map), performance.now() + timeoutMs];
    return forms.map((form) =>
      signal?.aborted || performance.now() > deadline
        ? { ok: false, code: "limit", reason: "The walk was stopped before it was worked out." }
        : routeOf(normalize(form), walker, pose),
    );
  },
  view({ actions }) {
    const rows = actions.map(({ kind, pose }) => [kind, pose.x, pose.y, pose.heading]);
    return { columns: ["action", "x", "y", "heading"], rows, key: rows.join(";") };
  },
};

function mapWorld({ landmarks }: RouteMap): World {
  const directions = [...DIRECTIONS.keys(), ...COMPASS].map((word) => ({ constant: word, phrase: word }));
  const names = [...landmarks, ...directions];
  const index = lazy(() => new NameIndex(names.map(({ phrase }) => phrase)));
  const mentionsOf = (text: string, phrase: number): Mention[] =>
    index()
      .find(text)
      .map(({ name, match }) => ({
        phrase,
        term: constant(names[name].constant),
        label: names[name].phrase,
        match,
      }));
  return { signature: mapSignature(landmarks), lookup: async (phrases) => phrases.flatMap(mentionsOf) };
}

/** A map with an agent on it. Its world finds the directions, and the map's own items, floors and walls, by name. */
export function mapSource(map: RouteMap, pose: Start = map.start): Source<MapSituation, Route> {
  map.statesOf(pose);
  return { world: mapWorld(map), situation: { map, pose }, executor: mapExecutor };
}
