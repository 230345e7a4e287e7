import { liesWithin } from "../input/reading.js";
import { LINK, LINK_KINDS, linkStrength } from "./links.js";
import { type LinkedName, narrowScene, type Scene } from "./scene.js";
import { isName, isOffer, type Step } from "./walk.js";

/** A scene with the right ways to write its query. */
export interface Shown {
  readonly scene: Scene;
  readonly forms: readonly (readonly Step[])[];
}

const [FEWEST_NAMES, MOST_NAMES] = [14, 36];
const RELEVANCE_NOISE = 0.8;
/** How often a question loses a column that it names, or a value. */
const [WITHOUT_COLUMN, WITHOUT_VALUE] = [0.04, 0.02];

/** Takes away a column that only the question's own word names, so that the question must be declined. */
function withoutColumn({ scene, forms }: Shown, random: () => number): Shown | undefined {
  const columns = forms[0].filter(isName).filter(({ node }) => node.kind === "column");
  const lost: LinkedName | undefined = columns[Math.floor(random() * columns.length)];
  if (lost === undefined || forms[0].some((step) => isOffer(step) && step.cells.has(lost.node.name))) return undefined;
  const words = scene.words.filter(
    ({ content }, at) =>
      content &&
      lost.links[at * LINK_KINDS + LINK.wholeName] > 0 &&
      scene.names.every((name) => name === lost || linkStrength(name.links, at) < 0.5),
  );
  if (words.length === 0) return undefined;
  const narrowed = narrowScene(scene, Infinity, (name) => (name === lost ? -Infinity : 0));
  return { scene: narrowed, forms: [["absent", words[0]]] };
}

/** Takes away the cells that some words spell, so that the query can only point at the words themselves. */
function withoutValue({ scene, forms }: Shown, random: () => number): Shown | undefined {
  const spelled = forms[0].filter(isOffer).filter(({ kind }) => kind === "whole");
  const lost = spelled[Math.floor(random() * spelled.length)];
  if (lost === undefined || scene.words[lost.from].kind !== "word") return undefined;
  const names = new Map(
    scene.names.map((name) => {
      const links = name.links.slice();
      for (let at = lost.from; at < lost.to; at++)
        links.fill(0, at * LINK_KINDS + LINK.wholeCell, at * LINK_KINDS + LINK.cellMeaning);
      return [name as Step, { ...name, links }];
    }),
  );
  const offers = scene.offers.filter((offer) => offer.said !== undefined || !liesWithin(offer, lost));
  const form = forms[0].map((step) => (step === lost ? scene.words[lost.from] : (names.get(step) ?? step)));
  return { scene: { words: scene.words, names: [...names.values()], offers }, forms: [form] };
}

/** An example as it is shown this time: with the names that it needs and some others, and now and then spoilt. */
export function augment({ scene, forms }: Shown, random: () => number): Shown {
  const needed = new Set(forms.flat());
  const most = FEWEST_NAMES + random() * (MOST_NAMES - FEWEST_NAMES);
  const merit = (name: LinkedName): number => (needed.has(name) ? 1e9 : name.relevance + RELEVANCE_NOISE * random());
  const shown = { scene: narrowScene(scene, most, merit), forms };
  const draw = forms.length > 1 || forms[0][0] === "absent" ? 1 : random();
  if (draw < WITHOUT_VALUE) return withoutValue(shown, random) ?? shown;
  return (draw < WITHOUT_VALUE + WITHOUT_COLUMN && withoutColumn(shown, random)) || shown;
}
