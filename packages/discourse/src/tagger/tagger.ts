import { BoundedCache } from "@denotate/logic";
import { Dictionary } from "../text/dictionary.js";
import { inputOf } from "./features.js";
import type { TaggerModel, Vocabulary } from "./model.js";
import { Network, type WordRows } from "./network.js";
import { type Output, WIDTH } from "./shape.js";

const MAX_REMEMBERED = 20_000;
const REMEMBERED_SENTENCES = 100;

/** Finds each word's rows in the tables of features and vectors. */
export class RowFinder {
  readonly dictionary: Dictionary;
  private readonly features = new Map<string, number>();
  private readonly words = new Map<string, number>();
  private readonly known = new BoundedCache<string, WordRows>(MAX_REMEMBERED);

  constructor({ features, words, dictionary }: Vocabulary) {
    this.dictionary = new Dictionary(dictionary);
    for (let row = 0; row < features.length; row++) this.features.set(features[row], row);
    for (let row = 0; row < words.length; row++) this.words.set(words[row], row);
  }

  rowsOf(text: string, isFirst: boolean): WordRows {
    const key = isFirst ? ` ${text}` : text;
    let rows = this.known.get(key);
    if (rows === undefined) {
      const { features, spellings } = inputOf(text, isFirst, this.dictionary);
      const vector = spellings.map((spelling) => this.words.get(spelling)).find((row) => row !== undefined) ?? -1;
      rows = { features: features.map((feature) => this.features.get(feature) ?? 0), vector };
      this.known.set(key, rows);
    }
    return rows;
  }
}

/** What the network makes of one sentence. Outputs are computed when they are first asked for. */
export class Tagging {
  private readonly outputs = new Map<Output, Float32Array[]>();

  constructor(
    private readonly network: Network,
    private readonly states: Float32Array,
    readonly labels: Vocabulary["labels"],
  ) {}

  /** For each word, the probability of each label. */
  probabilities(output: Output): readonly Float32Array[] {
    const found = this.outputs.get(output) ?? this.network.predict(output, this.states, this.labels[output].length);
    this.outputs.set(output, found);
    return found;
  }

  /** One word's likeliest label among those allowed, or "" if none is. */
  best(output: Output, word: number, allowed?: (label: string) => boolean): string {
    const labels = this.labels[output];
    const state = this.states.subarray(word * WIDTH, (word + 1) * WIDTH);
    const shares = this.outputs.get(output)?.[word] ?? this.network.predict(output, state, labels.length)[0];
    let best = -1;
    for (let i = 0; i < labels.length; i++) {
      if ((best < 0 || shares[i] > shares[best]) && (allowed === undefined || allowed(labels[i]))) best = i;
    }
    return labels[best] ?? "";
  }
}

/** Marks the label of a preposition that is a noun's argument. The Bank writes it like a verb's. */
export const OF_NOUN = "@n";

/** Gives each word of a sentence its likely CCG categories, part of speech, semantic tag and roles. */
export class Supertagger {
  readonly dictionary: Dictionary;
  private readonly finder: RowFinder;
  private readonly network: Network;
  /** A proof reads a sentence several times, for more readings or in another place. */
  private readonly recent = new BoundedCache<string, Tagging>(REMEMBERED_SENTENCES);

  constructor(readonly model: TaggerModel) {
    this.finder = new RowFinder(model);
    this.dictionary = this.finder.dictionary;
    this.network = new Network(model.weights);
  }

  tag(words: readonly string[]): Tagging {
    const key = JSON.stringify(words);
    const known = this.recent.get(key);
    if (known !== undefined) return known;
    const states = this.network.encode(words.map((word, index) => this.finder.rowsOf(word, index === 0)));
    return this.recent.set(key, new Tagging(this.network, states, this.model.labels));
  }

  /** The likeliest category of each token, as the Parallel Meaning Bank writes it. A token may hold spaces. */
  supertags(tokens: readonly string[]): string[] {
    const words = tokens.map((token) => token.split(" "));
    const shares = this.tag(words.flat()).probabilities("category");
    const labels = this.model.labels.category.map((label) => label.replace(OF_NOUN, ""));
    let last = -1;
    return words.map(({ length }) => {
      last += length;
      const totals = new Map<string, number>();
      for (const [index, label] of labels.entries()) totals.set(label, (totals.get(label) ?? 0) + shares[last][index]);
      return [...totals].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
    });
  }
}
