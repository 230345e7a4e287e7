import { argumentsOf, printTerm, subterms, type Term } from "@denotate/logic";
import type { Role } from "./events.js";
import { atomOf, bodyOf, conjunctsOf, isVariable, isYou, predicateOf } from "./forms.js";
import type { Leg } from "./legs.js";
import { poseText, type RouteMap } from "./map.js";
import { PLACE_NOUNS, routeSignature } from "./vocabulary.js";
import type { Walk } from "./walker.js";

const WORDS = new Map([
  ["tee", "T junction"],
  ["deadend", "dead end"],
  ["left", "on the left"],
  ["right", "on the right"],
  ["forward", "ahead"],
  ["back", "behind"],
]);
const HEADS: readonly string[] = ["hall", "wall", ...PLACE_NOUNS.filter((noun) => noun !== "empty")];
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const WAYS: Readonly<Partial<Record<Role, string>>> = { pass: "past", from: "away from" };

function wordsFor(name: string): string {
  return WORDS.get(name) ?? name.replaceAll("_", " ").trim();
}

function thingText(term: Term): string {
  const predicate = predicateOf(term);
  if (predicate === undefined) return term.kind === "constant" ? wordsFor(term.name) : "it";
  const [ranks, adjectives, heads, after]: string[][] = [[], [], [], []];
  for (const part of conjunctsOf(bodyOf(predicate))) {
    const { name, args } = atomOf(part);
    const other = args.find((arg) => !isVariable(arg));
    if (name === "" || !args.some(isVariable)) after.push("as described");
    else if (other === undefined)
      (HEADS.includes(name) ? heads : name === "last" ? ranks : adjectives).push(wordsFor(name));
    else if (other.kind === "literal") ranks.push(ORDINALS[Number(other.value) - 1] ?? `${other.value}th`);
    else if (name === "opens") heads.push(`opening ${thingText(other)}`);
    else after.push(name === "lies" ? thingText(other) : isYou(other) ? "nearby" : `${name} ${thingText(other)}`);
  }
  return ["the", ...ranks, ...adjectives, ...heads, ...after].join(" ");
}

function statementText(term: Term): string {
  const { name, args } = atomOf(term);
  const [denied] = argumentsOf(term, "not") ?? [];
  if (denied !== undefined) return `it is false that ${statementText(denied)}`;
  if (predicateOf(term) !== undefined) return `you are at ${thingText(term)}`;
  if (name === "can") return "you can go that way";
  if (args.length !== 2 || name === "") return `${printTerm(term)} holds`;
  const [first, second] = (isYou(args[1]) ? args.toReversed() : args).map(thingText);
  if (name === "lies") return `${first} is ${second}`;
  if (name === "front" || name === "see") return `you ${name === "see" ? "see" : "face"} ${second}`;
  return `${first} ${first === "you" ? "are" : "is"} at ${second}`;
}

function reasonOf({ event, attempt }: Leg, map: RouteMap): string {
  const from = `From ${poseText(map.poseOf(attempt.course.origin))},`;
  const has = (name: string): boolean => map.landmarks.some(({ constant }) => constant === name);
  for (const part of event.conditions.flatMap(({ term }) => subterms(term))) {
    if (part.kind !== "constant" || routeSignature().get(part.name) !== undefined || has(part.name)) continue;
    return `This map has no ${wordsFor(part.name)}.`;
  }
  const steps = attempt.course.arrivals.length;
  if (attempt.blocked && steps > 0) return `${from} a wall stops the walk after ${steps} of ${event.count} steps.`;
  const unmet = event.conditions.find((_, i) => attempt.fits[i] === undefined);
  if (unmet === undefined || attempt.blocked) return `${from} a wall is in the way.`;
  const { role, term } = unmet;
  const count =
    event.count === undefined || event.verb === "turn"
      ? ""
      : ` of ${event.count} ${event.count === 1 ? "step" : "steps"}`;
  if (role === "pre" || role === "expect") return `${from} there is no place in sight where ${statementText(term)}.`;
  const deed = event.verb === "turn" ? "such turn" : `such walk${count}`;
  if (role === "post") return `${from} there is no ${deed} after which ${statementText(term)}.`;
  return `${from} no ${deed} leads ${WAYS[role] ?? role} ${thingText(term)}.`;
}

/** Why none of a form's walks does just what it says. It blames the event at which the walk that got furthest fails. */
export function whyNot(walks: readonly Walk[], map: RouteMap): string {
  const reach = ({ legs }: Walk): number => legs.findIndex(({ literal }) => !literal);
  const asked = (walk: Walk): number =>
    Number(walk.legs[reach(walk)].letters === walk.legs[reach(walk)].letters.toUpperCase());
  const [furthest] = walks.toSorted((first, second) => reach(second) - reach(first) || asked(second) - asked(first));
  return reasonOf(furthest.legs[reach(furthest)], map);
}
