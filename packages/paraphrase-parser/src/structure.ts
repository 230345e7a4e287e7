import { scalesOf } from "@denotate/english";
import type { FormOperation } from "@denotate/learning";
import type { Alignment, Slot } from "./alignment.js";
import { scaleSign } from "./matching.js";
import { hashOf, mix } from "./tape.js";
import { F } from "./templates.js";

// The features of a form's own shape, and of the words that call for that shape.

const SIGNS: Partial<Record<FormOperation, number>> = { gt: 1, ge: 1, max: 1, lt: -1, le: -1, min: -1 };

export class Structure {
  private readonly known = new Map<number, number>();
  private readonly hashes = new Map<string | undefined, number>([[undefined, 0]]);

  constructor(private readonly alignment: Alignment) {}

  hash(name: string | undefined): number {
    let hash = this.hashes.get(name);
    if (hash === undefined) {
      hash = hashOf(name as string);
      this.hashes.set(name, hash);
    }
    return hash;
  }

  private close(key: number): number {
    const factor = this.alignment.tape.close();
    this.known.set(key, factor);
    return factor;
  }

  /** A factor of one general feature. */
  mark(feature: number): number {
    const known = this.known.get(feature);
    if (known !== undefined) return known;
    this.alignment.tape.general(feature);
    return this.close(feature);
  }

  /** The question's words with a construction, such as a comparison with another's value. */
  construction(kind: number): number {
    const key = mix(F.bag, kind);
    const known = this.known.get(key);
    if (known !== undefined) return known;
    this.alignment.tape.general(mix(F.structure, kind));
    this.alignment.bag(key, "general");
    return this.close(key);
  }

  /** A symbol over a part: `kind` says what sorts of thing they are, and `child` is the part's own symbol. */
  attachment(
    kind: number,
    operation: FormOperation | undefined,
    slot: Slot | undefined,
    child: Slot | undefined,
  ): number {
    const isDistinct = operation === "sumOfDistinct" || operation === "meanOfDistinct";
    const marked = mix(kind, this.hash(operation));
    const key = mix(mix(marked, slot?.serial ?? -1), child?.serial ?? -1);
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const { tape } = this.alignment;
    const id = slot?.symbol.id ?? 0;
    const isNamesake = slot !== undefined && slot.symbol.phrase === child?.symbol.phrase;
    const childId = child === undefined || child.symbol.kind === "value" ? 0 : child.symbol.id;
    tape.general(mix(F.structure, isDistinct ? mix(kind, this.hash(operation.replace("OfDistinct", ""))) : marked));
    if (isDistinct) tape.own(F.distinct);
    if (isNamesake) tape.general(mix(mix(F.structure, kind), 1));
    tape.own(mix(F.structure, marked));
    tape.own(mix(mix(F.structure, marked), id));
    tape.own(mix(mix(mix(F.structure, kind), id), childId));
    return this.close(key);
  }

  /** The question's words with a role and a direction together, as in "oldest" and "cheaper". */
  joint(slot: Slot, operation: FormOperation | undefined): number | undefined {
    const sign = operation && SIGNS[operation];
    if (sign === undefined) return undefined;
    const key = mix(mix(F.joint, slot.serial), sign);
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const { tape, reading } = this.alignment;
    for (const { word } of reading.tokens) {
      const [scale] = scalesOf(word);
      if (scale === undefined || scale.degree === "positive") continue;
      const measured = scaleSign(word, slot.symbol);
      tape.general(mix(F.scale, measured === 0 ? sign * scale.measures[0].sign : 2 * sign * measured));
    }
    this.alignment.bag(mix(mix(F.joint, slot.symbol.id), sign), "own", false);
    return this.close(key);
  }

  /** The question's words, and its opening words above all, with what kind of answer the form has. */
  answer(kind: number, slot: Slot | undefined): number {
    const key = mix(mix(F.opening, kind), slot?.serial ?? -1);
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const { tape, reading, saliences } = this.alignment;
    const { id = 0, stemHashes = [] } = slot?.symbol ?? {};
    const first = this.alignment.hashAt(0);
    for (const [at, opening] of [
      first,
      reading.pairs[1] ?? 0,
      mix(reading.pairs[1] ?? 0, this.alignment.hashAt(2)),
    ].entries()) {
      tape.general(mix(mix(F.opening, kind), opening), saliences[at]);
      tape.own(mix(mix(F.opening, id), opening), saliences[at]);
    }
    for (const own of stemHashes) tape.pair(mix(mix(F.opening, own), first), saliences[0]);
    tape.own(mix(mix(F.opening, kind), id));
    this.alignment.bag(mix(F.root, id), "own", false);
    return this.close(key);
  }
}
