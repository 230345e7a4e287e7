import { createTransitionSystem, type Question, type State, type TransitionSystem } from "@denotate/learning";
import { createSignature, type Signature, TermMap, uncurry } from "@denotate/logic";
import { type Choice, LACKING_CHOICES } from "../network/network.js";
import { FEATURES_A_ROW, offerFeatures, wordFeatures } from "./features.js";
import { type FrozenLayers, type FrozenText, pooled } from "./frozen.js";
import { Names } from "./names.js";
import { isSlot, MAX_FUNCTIONS, type Offer, offersFor } from "./offers.js";
import { type Reading, readQuestion } from "./reading.js";
import type { Vocabulary } from "./vocabulary.js";

/** A question as numbers. */
export interface Prepared {
  readonly reading: Reading;
  readonly names: Names;
  readonly offers: readonly Offer[];
  /** The position of each slot's word. */
  readonly slots: ReadonlyMap<string, number>;
  readonly wordAt: readonly number[];
  readonly states: Float32Array | undefined;
  /** `FEATURES_A_ROW` ids for each piece, and for each offer. */
  readonly pieceFeatures: readonly number[];
  readonly offerFeatures: readonly number[];
  /** For each offer, the pieces that it is seen in, and its name as the frozen layers read it. */
  readonly offerPieces: readonly (readonly number[])[];
  readonly offerVectors: readonly (Float32Array | undefined)[];
  readonly start: State;
  /** By action id. */
  readonly choices: readonly Choice[];
}

interface Scene {
  readonly names: Names;
  readonly system: TransitionSystem;
  readonly vectors: ReadonlyMap<string, Float32Array>;
}

/** The names of the actions that every world has, in the order of their columns. */
export function fixedActions(vocabulary: Vocabulary): string[] {
  return createTransitionSystem(createSignature([]), vocabulary).actions.map(({ name }) => name);
}

function piecesOf({ sightings, values }: Offer, wordAt: readonly number[]): number[] {
  const seen = sightings.length > 0 ? sightings.filter(({ match }) => match === sightings[0].match) : values;
  return [...wordAt.keys()].filter((piece) => seen.some(({ from, to }) => from < wordAt[piece] && wordAt[piece] <= to));
}

/** Turns questions into numbers. What depends only on a signature is worked out once. */
export class Preparer {
  private readonly scenes = new WeakMap<Signature, Promise<Scene>>();
  private readonly featureIds: ReadonlyMap<string, number>;
  private readonly fixedCount: number;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly constrained: boolean,
    private readonly frozen?: FrozenLayers,
  ) {
    this.featureIds = new Map(vocabulary.features.map((feature, id) => [feature, id]));
    this.fixedCount = fixedActions(vocabulary).length;
  }

  async prepare(questions: readonly Question[], now?: Date): Promise<Prepared[]> {
    const read: [Reading, Scene][] = [];
    for (const { sentence, world } of questions) {
      const scene = this.scenes.get(world.signature) ?? this.setScene(world.signature);
      this.scenes.set(world.signature, scene);
      read.push([await readQuestion(sentence, world, now), await scene]);
    }
    const texts = await this.frozen?.(read.map(([{ tokens }]) => tokens.map(({ word }) => word)));
    return read.map(([reading, scene], i) => this.number(reading, scene, texts?.[i]));
  }

  private async setScene(signature: Signature): Promise<Scene> {
    const names = new Names(signature);
    const constants = names.functions.length <= MAX_FUNCTIONS ? names.functions : [];
    const unspoken = this.vocabulary.unspoken.flatMap((term) =>
      term.kind === "constant" && names.isIndividual(term.name) ? [term.name] : [],
    );
    const standing = [...names.functions, ...unspoken];
    const texts = (await this.frozen?.(standing.map((name) => names.get(name).words))) ?? [];
    return {
      names,
      system: createTransitionSystem(signature, { ...this.vocabulary, constants }),
      vectors: new Map(texts.map((text, i) => [standing[i], pooled(text)])),
    };
  }

  private idsOf(features: readonly string[]): number[] {
    return Array.from({ length: FEATURES_A_ROW }, (_, i) => this.featureIds.get(features[i]) ?? 0);
  }

  private number(reading: Reading, { names, system, vectors }: Scene, text: FrozenText | undefined): Prepared {
    const offers = offersFor(reading, names, this.vocabulary);
    const words = wordFeatures(reading, offers, names, text !== undefined);
    const wordAt = text?.wordAt ?? [...words.keys()];
    const start = system.start(
      offers.map(({ term }) => term),
      { constrained: this.constrained },
    );
    const columns = new TermMap<number>();
    offers.forEach(({ term }, i) => {
      columns.set(term, this.fixedCount + wordAt.length + i);
    });
    const choices = start.actions.map((action, id): Choice => {
      if (action.kind !== "constant" && action.kind !== "literal") return { column: id, lacking: 0 };
      const lacking = Math.min(uncurry(action.result).parameters.length, LACKING_CHOICES - 1);
      return { column: columns.get(action.term) as number, lacking };
    });
    return {
      reading,
      names,
      offers,
      slots: new Map(
        offers.flatMap((offer) =>
          offer.term.kind === "constant" && isSlot(offer, names) ? [[offer.term.name, offer.sightings[0].from]] : [],
        ),
      ),
      wordAt,
      states: text?.states,
      pieceFeatures: wordAt.flatMap((word) => this.idsOf(words[word])),
      offerFeatures: offers.flatMap((offer) => this.idsOf(offerFeatures(offer, reading, names))),
      offerPieces: offers.map((offer) => piecesOf(offer, wordAt)),
      offerVectors: offers.map(({ term }) => (term.kind === "constant" ? vectors.get(term.name) : undefined)),
      start,
      choices,
    };
  }
}
