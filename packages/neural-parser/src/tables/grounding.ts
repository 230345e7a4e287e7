import { singular, wordsOf } from "@denotate/english";
import type { Query, Said } from "@denotate/worlds";
import type { Scene } from "./scene.js";
import { FIRST_PLACE, isName, isOffer, isWord, type Place, placesAfter, type Step, saidBy, stepsOf } from "./walk.js";

/** A known query as steps that point into its question. */
export interface Grounding {
  readonly steps: readonly Step[];
  /** "same": each value is said just as the query has it. "like": some share only words. "other": some share nothing. */
  readonly fit: "same" | "like" | "other";
}

const [SAME, LIKE] = [8, 3];
const MAX_GROUNDINGS = 12;

const sortedFields = (value: object): string =>
  String(
    Object.entries(value)
      .filter(([, field]) => field !== undefined)
      .sort(),
  );

function keyOf({ kind, value }: Said): string {
  if (typeof value === "object") return sortedFields(value);
  return kind === "text" ? wordsOf(value).join(" ") || value : String(value);
}

function overlap(left: string, right: string): number {
  const [a, b] = [left, right].map((text) => new Set(wordsOf(text).map(singular)));
  return [...a].filter((word) => b.has(word)).length / Math.max(a.size, b.size, 1);
}

/** How well a step stands for a value. Among equals, a phrase of the question is better than a lone word or no word. */
function merit(gold: Said, step: Step, said: Said): number {
  const same = keyOf(gold) === keyOf(said);
  if (isWord(step)) return same ? SAME : 0;
  if (!isOffer(step)) return same ? SAME + 0.5 : said.kind === "truth" ? 0.5 : 0;
  const manner = (step.kind === "whole" ? 0.4 : step.vector ? -0.4 : 0) - (step.inside ? 0.2 : 0);
  if (same) return SAME + 1.5 + manner + (said.kind === gold.kind ? 0.5 : 0);
  const shared = Math.max(...[step.text, keyOf(said)].map((text) => overlap(keyOf(gold), text)));
  return (shared > 0 && !step.vector ? LIKE + 4 * shared : 1) + manner;
}

/** A query's parts in writing order, with an end to each select. */
function inOrder(query: Query, order: (args: readonly Query[]) => readonly Query[]): (Query | "end")[] {
  if (query.kind !== "operation") return [query];
  const args = query.op === "select" ? order(query.args) : query.args;
  return [query, ...args.flatMap((arg) => inOrder(arg, order)), ...(query.op === "select" ? ["end" as const] : [])];
}

/** Conditions are written in the order in which the question says them, which is easier to learn than any other. */
function stepsFor(query: Query, chosen: ReadonlyMap<Query, Step>): Step[] {
  const isCondition = (arg: Query): boolean => arg.kind === "operation" && arg.op === "where";
  const placeOf = (clause: Query): number =>
    Math.min(
      Number.MAX_SAFE_INTEGER,
      ...inOrder(clause, (args) => args).flatMap((part) => {
        const step = chosen.get(part as Query);
        return step !== undefined && isOffer(step) && step.kind !== "unsaid" ? [step.from] : [];
      }),
    );
  const order = (args: readonly Query[]): Query[] => {
    const conditions = args.filter(isCondition).sort((a, b) => placeOf(a) - placeOf(b));
    return args.map((arg) => (isCondition(arg) ? (conditions.shift() as Query) : arg));
  };
  return inOrder(query, order).map((part) =>
    part === "end" ? part : part.kind === "operation" ? part.op : (chosen.get(part) as Step),
  );
}

/** The ways to write a known query for a scene, best first. There are none if it names what the scene lacks. */
export function groundings(scene: Scene, known: Query): Grounding[] {
  // Each leaf must be an object of its own, to have a step of its own.
  const query: Query = JSON.parse(JSON.stringify(known));
  const all = stepsOf(scene);
  const taken: Step[] = [];
  let place: Place | undefined = FIRST_PLACE;
  let ways = [{ chosen: new Map<Query, Step>(), total: 0, least: SAME }];
  for (const part of inOrder(query, (args) => args)) {
    if (place === undefined) return [];
    const here: Place = place;
    let step: Step;
    if (part === "end" || part.kind === "operation") step = part === "end" ? part : part.op;
    else {
      const options = all
        .map((one) => {
          if ("name" in part) return { one, merit: isName(one) && one.node.name === part.name ? SAME : 0 };
          const said = saidBy(one, here, taken);
          return { one, merit: said === undefined ? 0 : merit(part, one, said) - (taken.includes(one) ? 0.3 : 0) };
        })
        .filter(({ merit }) => merit > 0)
        .sort((a, b) => b.merit - a.merit);
      if (options.length === 0) return [];
      step = options[0].one;
      const tried = options[0].merit > SAME - 0.5 && !isWord(step) ? options.slice(0, 1) : options;
      ways = ways
        .flatMap(({ chosen, total, least }) =>
          tried.map(({ one, merit }) => ({
            chosen: new Map(chosen).set(part, one),
            total: total + merit,
            least: Math.min(least, merit),
          })),
        )
        .sort((a, b) => b.total - a.total)
        .slice(0, MAX_GROUNDINGS);
    }
    place = placesAfter(here, step, taken.push(step) - 1);
  }
  return ways.map(({ chosen, least }) => ({
    steps: stepsFor(query, chosen),
    fit: least > SAME - 0.5 ? "same" : least > LIKE - 0.5 ? "like" : "other",
  }));
}
