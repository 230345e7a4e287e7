import * as nn from "@denotate/onnx";
import type { Problem } from "../network/network.js";
import { LINK, LINK_KINDS, linkStrength } from "./links.js";
import { NAME_TRAITS, type NameNode } from "./names.js";
import { OFFER_KINDS, type Offer } from "./offers.js";
import type { Scene } from "./scene.js";
import type { Step } from "./walk.js";
import { VECTOR_SIZE } from "./word-vectors.js";

/** A scene with what the frozen layers make of it. Its nodes are the whole question, the words and the names. */
export interface TableInput extends Problem<readonly Step[]> {
  readonly scene: Scene;
  readonly steps: readonly Step[];
  readonly states: readonly Float32Array[];
}

/** Where each group of features begins, and how many there are in all. */
function layout<Name extends string>(sizes: Record<Name, number>): Record<Name | "size", number> {
  let size = 0;
  const starts = Object.entries<number>(sizes).map(([name, count]) => {
    size += count;
    return [name, size - count];
  });
  return { ...Object.fromEntries(starts), size };
}

const NODE = layout({
  ...{ word: 1, capital: 1, quoted: 1, afterPause: 1, unlinked: 1, offers: OFFER_KINDS.length },
  ...{ toColumn: LINK_KINDS, toTable: LINK_KINDS, fromWords: LINK_KINDS, bestLinked: 1, traits: NAME_TRAITS.length },
  ...{ cells: VECTOR_SIZE, table: VECTOR_SIZE },
});
const OFFER = layout({ kind: OFFER_KINDS.length, nearness: 1, inside: 1, long: 1, unit: 1, vector: VECTOR_SIZE });
const RELATION = layout({
  ...{ wordToName: LINK_KINDS, nameToWord: LINK_KINDS, anyName: 1, anyWord: 1, amongNames: 1, self: 1 },
  ...{ sameTable: 1, ownTable: 1, ownColumn: 1, refers: 1, referred: 1 },
});
export const [NODE_FEATURES, OFFER_FEATURES, RELATIONS] = [NODE.size, OFFER.size, RELATION.size];

/** The decoder learns sooner if it looks mostly at the words. */
const NAME_BIAS = -3;

const nodeCount = ({ words, names }: Scene): number => 1 + words.length + names.length;
export const rowCount = ({ scene }: TableInput): number => nodeCount(scene) + scene.offers.length;

function nodeFeatures({ words, names, offers }: Scene, features: Float32Array): void {
  const raise = (node: number, feature: number, value: number | boolean = 1): void => {
    features[node * NODE.size + feature] = Math.max(features[node * NODE.size + feature], Number(value));
  };
  words.forEach((word, at) => {
    const strengths = names.map(({ links }) => linkStrength(links, at));
    const best = Math.max(0, ...strengths);
    raise(1 + at, NODE.word);
    raise(1 + at, NODE.unlinked, word.content && best < 0.4);
    for (const trait of ["capital", "quoted", "afterPause"] as const) raise(1 + at, NODE[trait], word[trait]);
    names.forEach(({ node, links }, n) => {
      const other = 1 + words.length + n;
      raise(other, NODE.bestLinked, best > 0.4 && strengths[n] === best);
      for (let kind = 0; kind < LINK_KINDS; kind++) {
        raise(1 + at, (node.kind === "table" ? NODE.toTable : NODE.toColumn) + kind, links[at * LINK_KINDS + kind]);
        raise(other, NODE.fromWords + kind, links[at * LINK_KINDS + kind]);
      }
    });
  });
  for (const { from, to, kind } of offers) {
    for (let at = from; at < to && kind !== "unsaid"; at++) raise(1 + at, NODE.offers + OFFER_KINDS.indexOf(kind));
  }
  names.forEach(({ node }, n) => {
    const other = 1 + words.length + n;
    for (const trait of node.traits) raise(other, NODE.traits + trait);
    features.set(node.cellVector, other * NODE.size + NODE.cells);
    features.set(node.tableVector, other * NODE.size + NODE.table);
  });
}

function relationBetween(from: NameNode, to: NameNode): number | undefined {
  if (from === to) return RELATION.self;
  if (from.targets.includes(to.name)) return RELATION.refers;
  if (to.targets.includes(from.name)) return RELATION.referred;
  if (from.table !== to.table) return undefined;
  return to.kind === "table" ? RELATION.ownTable : from.kind === "table" ? RELATION.ownColumn : RELATION.sameTable;
}

/** Fills [RELATIONS, length, length]. */
function nodeRelations({ words, names }: Scene, length: number, relations: Float32Array): void {
  const set = (relation: number, from: number, to: number, value = 1): void => {
    relations[(relation * length + from) * length + to] = value;
  };
  names.forEach(({ node, links }, n) => {
    const name = 1 + words.length + n;
    for (let at = 0; at < words.length; at++) {
      // These start out negative, so the pretrained layers begin by reading the question as they know it.
      set(RELATION.anyName, 1 + at, name, -3);
      set(RELATION.anyWord, name, 1 + at);
      for (let kind = 0; kind < LINK_KINDS; kind++) {
        const strength = links[at * LINK_KINDS + kind];
        if (strength === 0) continue;
        set(RELATION.wordToName + kind, 1 + at, name, 2 * strength);
        set(RELATION.nameToWord + kind, name, 1 + at, 2 * strength);
      }
    }
    names.forEach((other, m) => {
      const relation = relationBetween(node, other.node);
      set(RELATION.amongNames, name, 1 + words.length + m, -2);
      if (relation !== undefined) set(relation, name, 1 + words.length + m, 2);
    });
  });
}

function offerFeatures(offer: Offer, features: Float32Array): void {
  features[OFFER.kind + OFFER_KINDS.indexOf(offer.kind)] = 1;
  features[OFFER.nearness] = offer.nearness ?? 0;
  features[OFFER.inside] = Number(offer.inside === true);
  features[OFFER.long] = Number(offer.to - offer.from > 1);
  features[OFFER.unit] = Number(offer.said?.kind === "number" && offer.said.unit !== undefined);
  features.set(offer.vector ?? [], OFFER.vector);
}

/** Fills [rows, length] with the share of each word in each name's and offer's row. */
function rowLinks({ words, names, offers }: Scene, length: number, shares: Float32Array): void {
  names.forEach(({ links }, n) => {
    const weights = words.map((_, at) => (linkStrength(links, at) - 0.2 * links[at * LINK_KINDS + LINK.inRange]) ** 2);
    const total = weights.reduce((sum, weight) => sum + weight, 0.3);
    shares.set(
      weights.map((weight) => weight / total),
      (1 + words.length + n) * length + 1,
    );
  });
  offers.forEach(({ from, to }, o) => {
    const row = (1 + words.length + names.length + o) * length + 1;
    shares.fill(1 / (to - from), row + from, row + to);
  });
}

/** With `hide`, each word or name for which it is true is left with its features alone. */
export function sceneFeeds(inputs: readonly TableInput[], hide?: () => boolean): nn.Feeds {
  const [nodeCounts, rowCounts] = [inputs.map(({ scene }) => nodeCount(scene)), inputs.map(rowCount)];
  const [length, mostRows, batch] = [Math.max(...nodeCounts), Math.max(...rowCounts), inputs.length];
  const [nodes, rows] = [nodeCounts, rowCounts].map((counts) => counts.reduce((sum, count) => sum + count));
  const shapes = {
    "nodes.states": [nodes, inputs[0].states[0].length],
    "nodes.features": [nodes, NODE.size],
    "nodes.relations": [batch, RELATION.size, length * length],
    "nodes.bias": [batch, 1, 1, length],
    "rows.features": [rows, OFFER.size],
    "rows.nodes": [batch, mostRows, length],
    "rows.links": [batch, mostRows, length],
  };
  const feeds = Object.fromEntries(
    Object.entries(shapes).map(([name, shape]) => [
      name,
      nn.floats(new Float32Array(shape.reduce((a, b) => a * b)), shape),
    ]),
  );
  const from = (name: keyof typeof shapes, first: number): Float32Array =>
    feeds[name].data.subarray((first * feeds[name].data.length) / shapes[name][0]);

  let [node, row] = [0, 0];
  inputs.forEach(({ scene, states }, i) => {
    const own = from("rows.nodes", i);
    states.forEach((state, at) => {
      if (at === 0 || !hide?.()) from("nodes.states", node + at).set(state);
      own[at * length + at] = 1;
    });
    nodeFeatures(scene, from("nodes.features", node));
    nodeRelations(scene, length, from("nodes.relations", i));
    rowLinks(scene, length, from("rows.links", i));
    scene.offers.forEach((offer, o) => {
      offerFeatures(offer, from("rows.features", row + nodeCounts[i] + o));
    });
    from("nodes.bias", i)
      .fill(NAME_BIAS, 1 + scene.words.length, length)
      .fill(nn.MASKED, nodeCounts[i], length);
    node += nodeCounts[i];
    row += rowCounts[i];
  });
  return { ...feeds, ...nn.sequenceFeeds("nodes", nodeCounts), ...nn.sequenceFeeds("rows", rowCounts) };
}
