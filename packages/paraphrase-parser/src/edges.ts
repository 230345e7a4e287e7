import { type Alignment, FLOATING, type Slot } from "./alignment.js";
import { MATCH } from "./matching.js";
import { mix } from "./tape.js";
import { F } from "./templates.js";

// The features of word order: where a symbol stands, given where the part beneath it stands.

/** Words from `from` up to but not including `to`. `from` is FLOATING where there are none. */
export interface Place {
  readonly from: number;
  readonly to: number;
}

/** One place for a symbol, with all that follows from it but the reuse of a word. */
export interface Placing {
  readonly at: number;
  /** What it is chosen by. */
  readonly score: number;
  readonly factors: readonly number[];
}

/** Of more words between two parts than this, only those at either end count. */
const MAX_BETWEEN = 6;

function distance(gap: number): number {
  return gap < 4 ? gap : gap < 6 ? 4 : 5;
}

export class Edges {
  private readonly edges = new Map<number, number>();
  private readonly placings = new Map<number, readonly Placing[]>();
  private readonly reuses = new Map<number, number>();

  private readonly abstracts: readonly number[];

  constructor(private readonly alignment: Alignment) {
    const { words, isValue, hashes } = alignment.reading;
    this.abstracts = hashes.map((hash, at) => (words[at].best >= MATCH.stem && !isValue[at] ? 3 : hash));
  }

  /** A word as it is in any world: one that names a constant is only that. */
  private abstractAt(at: number): number {
    return at < 0 ? 1 : at < this.abstracts.length ? this.abstracts[at] : 2;
  }

  /** The factor for an edge of some kind from the word `at` to a part. */
  edge(kind: number, at: number, { from, to }: Place): number {
    const key = mix(mix(kind, at), (from << 8) + to);
    let factor = this.edges.get(key);
    if (factor !== undefined) return factor;
    const { tape, saliences } = this.alignment;
    const side = at === FLOATING ? 0 : from === FLOATING ? 1 : at < from ? 2 : at >= to ? 3 : 4;
    const sided = mix(kind, side);
    tape.general(mix(F.edge, sided));
    if (from !== FLOATING) {
      tape.general(mix(mix(F.beforeChild, sided), this.abstractAt(from - 1)), from > 0 ? saliences[from - 1] : 0);
      tape.general(mix(mix(F.afterChild, sided), this.abstractAt(to)), to < saliences.length ? saliences[to] : 0);
    }
    if (side === 2 || side === 3) {
      const start = side === 2 ? at + 1 : to;
      const end = side === 2 ? from : at;
      tape.general(mix(mix(F.edge, sided), 1 + distance(end - start)));
      tape.general(mix(F.edge, 1 + distance(end - start)));
      tape.general(mix(mix(F.afterHead, sided), this.abstractAt(at + 1)));
      for (let word = start; word < end; word++) {
        if (word - start >= MAX_BETWEEN / 2 && end - word > MAX_BETWEEN / 2) continue;
        tape.general(mix(mix(F.between, sided), this.abstractAt(word)));
        tape.general(mix(F.between, this.abstractAt(word)));
      }
    }
    factor = tape.close();
    this.edges.set(key, factor);
    return factor;
  }

  /** The factor for a whole form whose answer stands at a place. */
  root(kind: number, { from }: Place): number {
    const { tape, reading } = this.alignment;
    if (from === FLOATING) tape.general(mix(F.root, kind));
    else {
      const earlier = reading.words.filter(({ best }, at) => at < from && (best >= MATCH.stem || reading.isValue[at]));
      const [before, twoBefore] = [this.abstractAt(from - 1), this.abstractAt(from - 2)];
      tape.general(mix(mix(F.root, kind), 1 + Math.min(earlier.length, 3)));
      tape.general(mix(F.root, 1 + Math.min(earlier.length, 3)));
      tape.general(mix(mix(F.root, kind), before));
      tape.general(mix(mix(mix(F.root, kind), before), twoBefore));
    }
    return tape.close();
  }

  /** The factor for standing on a word that another part has taken. */
  reuse(kind: number): number {
    let factor = this.reuses.get(kind);
    if (factor === undefined) {
      this.alignment.tape.general(F.reused);
      this.alignment.tape.general(mix(F.reused, kind));
      factor = this.alignment.tape.close();
      this.reuses.set(kind, factor);
    }
    return factor;
  }

  /** Each place where a symbol could stand, with an edge of some kind to a part, if it has one. */
  place(slot: Slot, kind: number, part: Place | undefined): readonly Placing[] {
    const key = mix(mix(kind, slot.serial), part === undefined ? -2 : (part.from << 8) + part.to);
    let placings = this.placings.get(key);
    if (placings !== undefined) return placings;
    const { alignment } = this;
    const { tape } = alignment;
    const { id, kind: symbolKind } = slot.symbol;
    placings = slot.anchors.map(({ at, factor, lag }) => {
      const factors = [factor];
      if (part !== undefined) factors.push(this.edge(kind, at, part));
      if (part !== undefined && part.from !== FLOATING && symbolKind === "role" && tape.hasOwn) {
        const seed = mix(mix(F.edge, id), at === FLOATING ? 0 : at < part.from ? 1 : 2);
        tape.own(mix(seed, kind));
        tape.own(mix(mix(seed, 1), alignment.hashAt(part.from - 1)));
        tape.own(mix(mix(seed, 2), alignment.hashAt(part.to)));
        factors.push(tape.close());
      }
      let score = lag;
      for (const one of factors) score += tape.scores[one];
      return { at, score, factors };
    });
    this.placings.set(key, placings);
    return placings;
  }
}
