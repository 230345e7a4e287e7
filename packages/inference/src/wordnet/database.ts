import { BoundedCache } from "@denotate/logic";

export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb";

/** A lemma is in lower case, with "_" between its words. */
export interface Word {
  readonly lemma: string;
  readonly pos: PartOfSpeech;
}

export interface Pointer {
  /** WordNet's own mark, such as "@" for a hypernym. */
  readonly mark: string;
  readonly pos: PartOfSpeech;
  readonly offset: number;
  /** The words that it joins, from 1, or 0 if it joins whole synsets. */
  readonly from: number;
  readonly to: number;
}

export interface Synset {
  readonly pos: PartOfSpeech;
  /** The number of its lexicographer's file: 5 is animals, 18 people. */
  readonly file: number;
  /** An adjective that is a shade of another, as "huge" is of "large". */
  readonly isSatellite: boolean;
  /** As WordNet spells them, with capitals in names. */
  readonly words: readonly string[];
  readonly pointers: readonly Pointer[];
}

export interface Sense {
  readonly synset: Synset;
  /** How common it is beside the word's commonest sense, up to 1. */
  readonly weight: number;
}

const FILES = { noun: "data.noun", verb: "data.verb", adjective: "data.adj", adverb: "data.adv" } as const;
const BY_LETTER: Readonly<Record<string, PartOfSpeech>> = {
  n: "noun",
  v: "verb",
  a: "adjective",
  s: "adjective",
  r: "adverb",
};
const BY_DIGIT = ["", "noun", "verb", "adjective", "adverb", "adjective"];
const NEWLINE = 10;
const MAX_CACHED_WORDS = 50_000;

/** WordNet's own files, searched where they lie: nothing is parsed until it is asked for. */
export class Database {
  private readonly decoder = new TextDecoder();
  private readonly files = new Map<string, Uint8Array>();
  private readonly synsets = new Map<string, Synset>();
  private readonly words = new BoundedCache<string, readonly Sense[]>(MAX_CACHED_WORDS);

  constructor(private readonly read: (file: string) => Uint8Array) {}

  private file(name: string): Uint8Array {
    if (!this.files.has(name)) this.files.set(name, this.read(name));
    return this.files.get(name) as Uint8Array;
  }

  private lineAt(bytes: Uint8Array, start: number): string {
    return this.decoder.decode(bytes.subarray(start, bytes.indexOf(NEWLINE, start)));
  }

  /** The lines of the sorted index that begin with the prefix. */
  private entries(prefix: string): string[] {
    const bytes = this.file("index.sense");
    let [low, high] = [0, bytes.length];
    while (low < high) {
      const start = bytes.lastIndexOf(NEWLINE, Math.max(((low + high) >> 1) - 1, 0)) + 1;
      const line = this.lineAt(bytes, start);
      if (line < prefix) low = start + line.length + 1;
      else high = start;
    }
    const lines: string[] = [];
    for (let line = this.lineAt(bytes, low); line.startsWith(prefix); line = this.lineAt(bytes, low)) {
      lines.push(line);
      low += line.length + 1;
    }
    return lines;
  }

  synsetAt({ pos, offset }: Pick<Pointer, "pos" | "offset">): Synset {
    const known = this.synsets.get(pos + offset);
    if (known !== undefined) return known;
    const [, file, type, count, ...rest] = this.lineAt(this.file(FILES[pos]), offset).split(" | ")[0].split(" ");
    const spelt = rest.splice(0, 2 * Number.parseInt(count, 16));
    const words = spelt.filter((_, i) => i % 2 === 0).map((word) => word.replace(/\(\w+\)$/, ""));
    const pointers = Array.from({ length: Number(rest[0]) }, (_, i): Pointer => {
      const [mark, target, letter, ends] = rest.slice(1 + 4 * i, 5 + 4 * i);
      const joined = Number.parseInt(ends, 16);
      return { mark, pos: BY_LETTER[letter], offset: Number(target), from: joined >> 8, to: joined & 255 };
    });
    const synset = { pos, file: Number(file), isSatellite: type === "s", words, pointers };
    this.synsets.set(pos + offset, synset);
    return synset;
  }

  /** The commonest first. Weights come from the counts in WordNet's tagged corpus or, without any, from its order. */
  sensesOf({ lemma, pos }: Word): readonly Sense[] {
    const known = this.words.get(`${pos} ${lemma}`);
    if (known !== undefined) return known;
    const rows = this.entries(`${lemma}%`)
      .map((line) => line.split(" "))
      .filter(([key]) => BY_DIGIT[Number(key[lemma.length + 1])] === pos)
      .map(([, offset, rank, count]) => ({ offset: Number(offset), mass: Number(count) + 2 / Number(rank) }))
      .sort((one, other) => other.mass - one.mass);
    const senses = rows.map(({ offset, mass }) => ({
      synset: this.synsetAt({ pos, offset }),
      weight: mass / rows[0].mass,
    }));
    return this.words.set(`${pos} ${lemma}`, senses);
  }
}
