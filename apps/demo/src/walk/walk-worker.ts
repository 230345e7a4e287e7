import { printTerm } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { expose } from "comlink";
import { loadFollower, parseMap, type RouteMap } from "denotate/instructions";
import { messageOf } from "../shell/messages.js";
import type { Inputs, Outcome } from "./protocol.js";

const follower = lazy(loadFollower);
/** The follower prepares its lexicon once for each map, so the map is kept while only the instructions change. */
let latest: { readonly text: string; readonly map: RouteMap } | undefined;

export async function plan({ map: text, instructions, start: picked, guess }: Inputs): Promise<Outcome> {
  try {
    if (latest?.text !== text) latest = { text, map: parseMap(text) };
  } catch (error) {
    return { mapFault: messageOf(error) };
  }
  const { map } = latest;
  const { places, passages } = map;
  const isOnMap = places.some(({ x, y }) => x === picked?.x && y === picked.y);
  const following = await (await follower()).follow(map, instructions, { start: isOnMap ? picked : undefined, guess });
  const { status, start, reason } = following;
  const sentences = following.sentences.map((one) => ({ ...one, form: printTerm(one.form, { style: "unicode" }) }));
  return { map: { places, passages }, trip: { status, start, sentences, reason } };
}

expose(plan);
