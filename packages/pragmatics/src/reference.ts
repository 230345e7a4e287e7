import type { Cell, Source } from "@denotate/core";
import { isFunctionWord, singular, wordsOf } from "@denotate/english";
import { constant, DenotateError } from "@denotate/logic";
import { type Reasoning, solve } from "./rsa.js";

export interface ReferenceOptions extends Reasoning {
  /** The predicate that is true of the objects, such as "item" in a scene. */
  readonly among: string;
  /** The predicates that a speaker may use. The default is every one of one place that is true of an object. */
  readonly words?: readonly string[];
  /** How likely each object is to be meant, in their order. The default is all alike. */
  readonly salience?: readonly number[];
}

export interface ReferenceGame {
  readonly objects: readonly Cell[];
  /** Which object a description means, likeliest first, among those that it is true of. */
  listen(description: string): Promise<{ object: Cell; probability: number }[]>;
  /** How to refer to an object in one or two words, best first. */
  speak(object: Cell): { description: string; probability: number }[];
}

/** What each further word costs, in nats. */
const WORD_COST = 0.3;
const MAX_CELLS = 5_000_000;

function ranked<Item extends { readonly probability: number }>(items: Item[]): Item[] {
  return items.filter(({ probability }) => probability > 0).sort((left, right) => right.probability - left.probability);
}

/** A speaker picks out one object of a scene, or of any world, and a listener works out which. */
export async function referenceGame<Situation, Denotation>(
  { world, executor, situation }: Source<Situation, Denotation>,
  options: ReferenceOptions,
): Promise<ReferenceGame> {
  const predicates = world.signature.declarations.filter(
    ({ type }) => type.kind === "function" && type.result.kind === "truth",
  );
  const membersOf = async (name: string): Promise<Set<Cell>> => {
    if (!predicates.some((predicate) => predicate.name === name))
      throw new DenotateError("usage", `"${name}" is not a predicate of one place.`);
    const [outcome] = await executor.execute([constant(name)], situation);
    if (!outcome.ok) throw new DenotateError("input", outcome.reason);
    return new Set(executor.view(outcome.denotation).rows.map(([cell]) => cell));
  };
  const objects = [...(await membersOf(options.among))];
  const truths = new Map<string, number[]>();
  for (const name of options.words ?? predicates.map((predicate) => predicate.name)) {
    const members = await membersOf(name);
    truths.set(
      name,
      objects.map((object) => Number(members.has(object))),
    );
  }
  const words = [...truths].flatMap(([name, row]) => (row.includes(1) && name !== options.among ? [name] : []));
  if (words.length ** 2 * objects.length > 2 * MAX_CELLS)
    throw new DenotateError("limit", "There are too many words for so many objects. Name fewer, with `words`.");
  const single = words.map((word) => [word]);
  const pairs = words.flatMap((word, at) => words.slice(at + 1).map((other) => [word, other]));
  const play = (utterances: readonly string[][]): ReturnType<typeof solve> => {
    const truth = utterances.map((names) =>
      objects.map((_, at) => Number(names.every((name) => truths.get(name)?.[at]))),
    );
    return solve(
      { truth, prior: options.salience, costs: utterances.map(({ length }) => WORD_COST * length) },
      options,
    );
  };

  async function namesIn(description: string): Promise<string[]> {
    const [said, names] = [wordsOf(description).slice(0, 100), new Set<string>()];
    while (said.length > 0) {
      const phrases = said.slice(0, 6).map((_, at) => said.slice(0, at + 1).join(" "));
      const mentions = (await world.lookup(phrases)).filter(
        ({ term, match }) =>
          match === "whole" && term.kind === "constant" && (truths.has(term.name) || term.name === options.among),
      );
      const longest = mentions.sort((left, right) => right.phrase - left.phrase)[0];
      if (longest?.term.kind === "constant" && longest.term.name !== options.among) names.add(longest.term.name);
      else if (longest === undefined && !isFunctionWord(said[0]) && singular(said[0]) !== "one")
        throw new DenotateError("input", `"${said[0]}" is not a word of this game.`);
      said.splice(0, (longest?.phrase ?? 0) + 1);
    }
    return [...names];
  }

  return {
    objects,
    async listen(description) {
      const names = await namesIn(description);
      // A description competes with those that are no longer.
      const rivals = [...single, ...(names.length > 1 ? pairs : [])];
      const others = rivals.filter(
        (rival) => rival.length !== names.length || rival.some((name) => !names.includes(name)),
      );
      const [belief] = play([names, ...others]).listener;
      return ranked(objects.map((object, at) => ({ object, probability: belief[at] })));
    },
    speak(object) {
      if (!objects.includes(object)) throw new DenotateError("usage", `"${object}" is not an object of this game.`);
      const utterances = [...single, ...pairs];
      const choice = utterances.length === 0 ? [] : play(utterances).speaker[objects.indexOf(object)];
      const phrase = (name: string): string => world.signature.get(name)?.phrases[0] ?? name;
      return ranked(
        utterances.map((names, at) => ({ description: names.map(phrase).join(" "), probability: choice[at] })),
      );
    },
  };
}
