import { DenotateError } from "@denotate/logic";
import { WORD_CLASSES } from "../learn/observe.js";
import type { VectorModel } from "../model.js";
import type { Kind } from "../tensors/kinds.js";
import { type Factor, type Network, networkOf } from "../tensors/network.js";
import type { Sense, TensorSpace } from "../tensors/space.js";
import { matrixOf } from "./adjectives.js";
import { Joins, tabulate, withOne } from "./affine.js";
import { lowRankForm, unlearnedVerbs } from "./low-rank-verbs.js";
import { relationalForm } from "./relational-verbs.js";
import type { VerbForm } from "./verb-form.js";

/** The names that `learnedSpace` takes. */
export const SPACE_NAMES = ["distributional", "plausibility", "relational", "kronecker"] as const;
export type SpaceName = (typeof SPACE_NAMES)[number];

/** Any word may be of a class that it was never seen in, at this share out of 255. */
const UNSEEN_SHARE = 0.2;

function formOf({ words, tensors }: VectorModel, name: SpaceName): VerbForm {
  if (!SPACE_NAMES.includes(name))
    throw new DenotateError("usage", `There is no space "${name}". The spaces are: ${SPACE_NAMES.join(", ")}.`);
  if (name === "kronecker") return relationalForm(words, () => undefined);
  if (name === "relational") return relationalForm(words, (id) => tensors?.pairs[tensors.verbs.ids.indexOf(id)]);
  return lowRankForm(tensors?.verbs ?? unlearnedVerbs(words.dimensions), words, name);
}

/** "That", whose legs are its clause's gap and sentence, its noun, and the result. */
function relativePronoun({ axes, gapScale }: VerbForm, size: number, joins: Joins): Network {
  // The noun fills the gap, and the sentence that results is the new noun.
  if (gapScale === undefined) return networkOf(["noun", "result", "noun", "result"]);
  // Otherwise the sentence is summed away, which leaves what the clause asks of its gap, and the noun is added to that.
  const byPart = (length: number, scale = 1): Factor[0] =>
    tabulate([2, length], (part, at) => (at === length - 1 ? part : (1 - part) * scale));
  const sentence = axes.map((length, axis): Factor => [byPart(length), "part", `s${axis}`]);
  const { legs, factors } = joins.sum(size);
  const [gap, ...rest] = legs;
  return networkOf([gap, ...sentence.map((factor) => factor[2]), ...rest], ...factors, ...sentence, [
    byPart(size, gapScale),
    "part",
    gap,
  ]);
}

/** A model's words as tensors: nouns are vectors, adjectives matrices, and verbs map two nouns into the sentence space. */
export function learnedSpace(model: VectorModel, name: SpaceName = "distributional"): TensorSpace {
  const { words, tensors } = model;
  const { dimensions } = words;
  const size = dimensions + 1;
  const form = formOf(model, name);
  const joins = new Joins();
  const contentWords: Partial<Record<Kind, (id: number) => Network>> = {
    n: (id) => networkOf(["x"], [withOne(words.addWeighted(new Float32Array(dimensions), id)), "x"]),
    adj: (id) => networkOf(["x", "y"], [matrixOf(id, words, tensors?.adjectives), "y", "x"]),
    tv: form.networkOf,
    iv(id) {
      const { legs, factors } = form.networkOf(id);
      return networkOf(legs.toSpliced(1, 1), ...factors, [form.noObject, legs[1]]);
    },
  };
  const functionWords: Partial<Record<Kind, () => Network>> = {
    rel: () => relativePronoun(form, size, joins),
    prep: () => joins.sum(size),
    nconj: () => joins.sum(size),
    sconj: () => (form.gapScale === undefined ? joins.sum(size) : joins.mean(form.axes)),
    ivconj: () => joins.mean([size, ...form.axes]),
    tvconj: () => joins.mean([size, size, ...form.axes]),
  };
  return {
    axes: { n: [size], s: form.axes },
    exact: false,
    sensesOf(written): Sense[] {
      const id = words.idOf(written);
      if (id === undefined) return [];
      const word = words.words[id];
      const [noun, adjective, verb, adverb] = WORD_CLASSES.map((_, at) =>
        Math.log(((tensors?.classes[id * WORD_CLASSES.length + at] ?? 64) + UNSEEN_SHARE) / 255),
      );
      // "Bites" is a noun or a verb, whatever else "bite" may be.
      const isInflected = word.toLowerCase() !== written;
      const modifiers: Sense[] = [
        // A participle modifies a noun: "a broken window", "the risk of getting flu".
        { word, kind: "adj", score: isInflected ? Math.max(adjective, verb - 1) : adjective },
        { word, kind: "adj", score: adverb, adverb: true },
      ];
      return [
        { word, kind: "n", score: noun - (isInflected && !written.endsWith("s") ? 2 : 0) },
        { word, kind: "iv", score: verb },
        { word, kind: "tv", score: verb },
        ...(isInflected && written.endsWith("s") ? [] : modifiers),
      ];
    },
    tensorOf({ word, kind }) {
      const id = kind in contentWords ? words.idOf(word) : undefined;
      return id === undefined ? functionWords[kind]?.() : contentWords[kind]?.(id);
    },
    vectorOf: (tensor, space) => (space === "s" ? form.vectorOf(tensor) : tensor.data.subarray(0, dimensions)),
  };
}
