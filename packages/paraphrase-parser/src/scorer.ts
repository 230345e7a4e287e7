import type {
  FormHead,
  FormOperation,
  FormRule,
  FormValue,
  Noun,
  Role,
  ScoredTree,
  TreeJudge,
} from "@denotate/learning";
import { covers, rangeOf, subtrees } from "@denotate/learning/internal";
import { Alignment, FLOATING, type Slot } from "./alignment.js";
import { Edges, type Place, type Placing } from "./edges.js";
import type { Reading } from "./reading.js";
import { Structure } from "./structure.js";
import { type OperationName, operationName, symbolOf } from "./symbols.js";
import { mix, type Tape } from "./tape.js";
import { F } from "./templates.js";

/** A tree with a word chosen for each of its symbols. Its place is its head's word or, if that floats, its part's. */
export interface Derivation extends ScoredTree, Place {
  readonly parts: readonly Derivation[];
  /** The head's symbol, and every symbol of this step. */
  readonly slot: Slot | undefined;
  readonly slots: readonly Slot[];
  readonly factors: readonly number[];
  /** What sort of thing it is, to the step above. */
  readonly kind: number;
  /** The score of all its factors; and that with how well the question's words are explained. */
  readonly inside: number;
  readonly total: number;
  /** Its total if other symbols explained the words that it leaves. It is ranked by a score between the two. */
  readonly potential: number;
  readonly score: number;
  /** How many symbols it has. */
  readonly size: number;
  /** For each word, the sum of its symbols' shares. */
  readonly explained: readonly number[];
  /** A bit for each word that a symbol stands on. */
  readonly taken: number;
}

/** The share of what its missing words could add that a part is ranked with. */
export const HOPE = 0.6;
const NOWHERE: Place = { from: FLOATING, to: 0 };

export function isWhole(rule: FormRule): boolean {
  return rule === "list" || rule === "count" || rule === "aggregate" || rule === "whether";
}

function addTo(sums: number[], shares: readonly number[]): void {
  for (let at = 0; at < sums.length; at++) sums[at] += shares[at];
}

/** Σ log (1 + sum / null). One logarithm serves for many words, as long as their product stays in range. */
function explaining(sums: readonly number[], nulls: readonly number[], least = sums): number {
  let product = 1;
  let logged = 0;
  for (let at = 0; at < sums.length; at++) {
    product *= 1 + Math.max(sums[at], least[at]) / nulls[at];
    if (product < 1e200) continue;
    logged += Math.log(product);
    product = 1;
  }
  return logged + Math.log(product);
}

function bitsOf({ from, to }: Place): number {
  let bits = 0;
  for (let at = Math.max(from, 0); at < to; at++) bits |= 1 << at;
  return bits;
}

/** Whether an equality is with the same property of something else. */
function isSame(head: FormHead | undefined, { rule, parts }: Derivation): boolean {
  return (
    rule === "values" ||
    (rule === "things" && parts.length === 1 && parts[0].head !== head && parts[0].head?.name === head?.name)
  );
}

/**
 * Scores derivations for one question. The score is the sum of factors that each concern one step, and of
 * log Σ exp over the symbols that could explain each word. So a step costs the same however large its parts are.
 */
export class Scorer {
  private readonly alignment: Alignment;
  private readonly edges: Edges;
  private readonly structure: Structure;
  private readonly slots = new Map<FormHead | OperationName, Slot>();
  private readonly nulls: readonly number[];
  private readonly roots = new Map<number, number>();
  /** For each word, the greatest share of any symbol that is worth adding. */
  private readonly hopes: number[];

  // The step in hand. Most are dropped, so nothing is allocated for one until it is kept.
  private readonly factors: number[] = [];
  private factorCount = 0;
  private readonly used: Slot[] = [];
  private usedCount = 0;
  private readonly sums: number[];
  private inside = 0;
  private taken = 0;

  constructor(
    readonly reading: Reading,
    readonly tape: Tape,
    saliences: readonly number[],
  ) {
    this.alignment = new Alignment(reading, tape, saliences);
    this.edges = new Edges(this.alignment);
    this.structure = new Structure(this.alignment);
    this.nulls = this.alignment.nulls;
    this.sums = this.nulls.slice();
    this.hopes = this.nulls.map(() => Number.MIN_VALUE);
  }

  hopeFor(slots: readonly Slot[]): void {
    for (const { shares } of slots) {
      for (let at = 0; at < shares.length; at++) this.hopes[at] = Math.max(this.hopes[at], shares[at]);
    }
  }

  /** Whether training showed that this world's totals and averages count each different value once. */
  countsDistinct(): boolean {
    this.tape.own(F.distinct);
    return this.tape.scores[this.tape.close()] > 0.05;
  }

  slotOf(key: FormHead | OperationName): Slot {
    let slot = this.slots.get(key);
    if (slot !== undefined) return slot;
    const { vocabulary, sightings } = this.reading;
    const place = vocabulary.places.get(key) ?? -1;
    const symbol = vocabulary.symbols[place] ?? symbolOf(key as FormValue, vocabulary.grammar);
    const sighting = place < 0 ? sightings.find(({ value }) => value === key) : undefined;
    slot = sighting ? this.alignment.sighted(symbol, sighting) : this.alignment.floating(symbol, place);
    this.slots.set(key, slot);
    return slot;
  }

  private add(factor: number | undefined): void {
    if (factor === undefined) return;
    this.factors[this.factorCount++] = factor;
    this.inside += this.tape.scores[factor];
  }

  /** Puts a symbol in the step, on the word that suits it best beside a part. */
  private stand(slot: Slot, kind: number, part: Place | undefined): Place {
    const { scores } = this.tape;
    let best: Placing | undefined;
    let bestScore = -Infinity;
    let bestReuse: number | undefined;
    const placings = this.edges.place(slot, kind, part);
    for (let i = 0; i < placings.length; i++) {
      const placing = placings[i];
      const reuse = placing.at >= 0 && this.taken & (1 << placing.at) ? this.edges.reuse(kind) : undefined;
      const score = reuse === undefined ? placing.score : placing.score + scores[reuse];
      if (best !== undefined && score <= bestScore) continue;
      best = placing;
      bestScore = score;
      bestReuse = reuse;
    }
    const { at, factors } = best as Placing;
    for (let i = 0; i < factors.length; i++) this.add(factors[i]);
    this.add(bestReuse);
    this.add(slot.presence);
    this.used[this.usedCount++] = slot;
    if (at === FLOATING) return part ?? NOWHERE;
    const place = { from: at, to: slot.sighting?.to ?? at + 1 };
    this.taken |= bitsOf(place);
    return place;
  }

  /** Whether two of the tests are the ends of "between 3 and 5". */
  private isRange(tests: readonly Derivation[]): boolean {
    const { tokens } = this.reading;
    const follows = ({ operation, parts: [end] }: Derivation, sign: FormOperation, word: string): boolean => {
      const { from = FLOATING } = end?.slot?.sighting?.reach ?? end?.slot?.sighting ?? {};
      return operation === sign && from > 0 && tokens[from - 1].word === word;
    };
    const low = tests.find((test) => follows(test, "ge", "between"));
    return low !== undefined && tests.some((test) => test.head === low.head && follows(test, "le", "and"));
  }

  /** Tests are taken in the order of their words, so that the order in which they were found does not count. */
  private things(noun: FormHead, slot: Slot, parts: readonly Derivation[]): Place {
    const { structure, edges } = this;
    const tests =
      parts.length < 2 ? parts : parts.toSorted((left, right) => left.from - right.from || left.inside - right.inside);
    const kindOf = (test: Derivation): number => mix(F.edge, test.kind);
    const place = this.stand(slot, tests.length > 0 ? kindOf(tests[0]) : 0, tests[0]);
    const at = place === tests[0] ? FLOATING : place.from;
    for (let i = 0; i < tests.length; i++) {
      const test = tests[i];
      this.add(structure.attachment(kindOf(test), undefined, slot, test.slot));
      if (i === 0) continue;
      const last = tests[i - 1];
      this.add(edges.edge(kindOf(test), at, test));
      this.add(edges.edge(F.sibling, last.from, test));
      if (last.head === test.head) this.add(structure.mark(mix(F.sibling, Number(last.operation === test.operation))));
      for (let j = 0; j < i; j++) {
        if ((tests[j].taken & test.taken) === 0) continue;
        const sharesValue = (tests[j].parts[0]?.taken & test.parts[0]?.taken) !== 0;
        this.add(structure.mark(mix(F.overlap, sharesValue ? 0 : tests[j].head === test.head ? 1 : 2)));
      }
    }
    if (tests.length > 1 && this.isRange(tests)) this.add(structure.mark(F.range));
    if (tests.length > 1) this.add(structure.construction(F.sibling));
    // A noun that no word gives must not narrow the answer.
    const isImplied = noun.name === "" || tests.some(({ range }) => covers(noun.range, range));
    if (at === FLOATING && !isImplied) this.add(structure.mark(mix(F.implied, Math.min(tests.length, 1))));
    return place;
  }

  private whole(rule: FormRule, slot: Slot | undefined, place: Place, part: Derivation): void {
    let answer = part;
    while (answer.rule === "best" || answer.rule === "most") answer = answer.parts[0];
    const kind = mix(this.structure.hash(rule), rule === "list" ? this.structure.hash(part.range.kind) : 0);
    const shown = rule === "list" && answer.from !== FLOATING ? answer : place;
    this.add(this.structure.answer(kind, slot ?? answer.slot));
    if (rule !== "aggregate" && answer.head?.kind === "noun" && answer.head.isRecord && !answer.slot?.isNamed) {
      this.add(this.structure.mark(F.record));
    }
    const key = mix(kind, shown.from);
    if (!this.roots.has(key)) this.roots.set(key, this.edges.root(kind, shown));
    this.add(this.roots.get(key));
  }

  private step(
    rule: FormRule,
    head: FormHead | undefined,
    operation: FormOperation | undefined,
    slot: Slot | undefined,
    parts: readonly Derivation[],
  ): Place {
    const { structure } = this;
    if (rule === "things") return this.things(head as FormHead, slot as Slot, parts);
    const part = parts[parts.length - 1] as Derivation | undefined;
    const ruleHash = structure.hash(rule);
    const kind = mix(mix(ruleHash, slot?.symbol.group ?? 0), part?.kind ?? 0);
    const place = slot === undefined ? (parts[0] as Place) : this.stand(slot, kind, part);
    if (rule === "value") return place;

    const name = operationName(operation, rule === "compare" && isSame(head, part as Derivation));
    // A comparison's words go with its object, and any other operation's with its head.
    const beside = rule === "compare" || rule === "tally" || rule === "either" ? part : place;
    const said = name === undefined ? beside : this.stand(this.slotOf(name), mix(F.anchored, ruleHash), beside);
    // What is counted may be named: "that pass the most huts".
    const counted =
      (rule === "tally" || rule === "most") && this.reading.vocabulary.grammar.nounOver((head as Role).object);
    if (counted)
      this.stand(this.slotOf(counted), mix(ruleHash, slot?.symbol.group ?? 0), rule === "most" ? said : part);
    this.add(structure.attachment(kind, operation, slot, part?.slot));
    this.add(structure.construction(mix(ruleHash, structure.hash(part?.rule))));
    if (slot !== undefined) this.add(structure.joint(slot, operation));
    if (isWhole(rule)) this.whole(rule, slot, place, part as Derivation);
    return rule === "either" && parts[1].from >= 0 && parts[0].from >= 0
      ? { from: Math.min(parts[0].from, parts[1].from), to: Math.max(parts[0].to, parts[1].to) }
      : place;
  }

  readonly judge: TreeJudge<Derivation> = (rule, head, operation, parts, floor) => {
    if ((rule === "either" || rule === "whether") && (parts[0].taken & parts[1].taken) !== 0) return undefined;
    if (rule === "either" && parts[0].head?.name === parts[1].head?.name) return undefined;
    this.factorCount = this.usedCount = this.inside = this.taken = 0;
    for (let i = 0; i < parts.length; i++) {
      this.inside += parts[i].inside;
      this.taken |= parts[i].taken;
    }
    const slot = head && this.slotOf(head);
    const { from, to } = this.step(rule, head, operation, slot, parts);

    const { sums, nulls, used, usedCount, inside, taken } = this;
    for (let at = 0; at < sums.length; at++) sums[at] = 0;
    let size = usedCount;
    for (let i = 0; i < parts.length; i++) {
      addTo(sums, parts[i].explained);
      size += parts[i].size;
    }
    for (let i = 0; i < usedCount; i++) addTo(sums, used[i].shares);
    const total = inside + explaining(sums, nulls);
    const potential = isWhole(rule) ? total : inside + explaining(sums, nulls, this.hopes);
    const score = total + HOPE * (potential - total);
    if (score <= floor) return undefined;

    const own =
      rule === "things"
        ? Math.min(parts.length, 1) + ((head as Noun).isRecord ? 2 : 0)
        : rule === "flag"
          ? 0
          : (slot?.symbol.group ?? 0);
    return {
      rule,
      head,
      operation,
      parts,
      range: rangeOf(rule, head, parts),
      score,
      from,
      to,
      slot,
      slots: used.slice(0, usedCount),
      factors: this.factors.slice(0, this.factorCount),
      kind: mix(this.structure.hash(rule), own),
      inside,
      total,
      potential,
      size,
      explained: sums.slice(),
      taken,
    };
  };

  /** Adds `weight` times the gradient of a derivation's score to that of each factor. */
  differentiate(derivation: Derivation, weight: number, gradients: Float64Array): void {
    const totals = this.nulls.map((share, at) => share + derivation.explained[at]);
    this.alignment.unexplained.forEach((factor, at) => {
      gradients[factor] += weight * (this.nulls[at] / totals[at] - 1);
    });
    for (const { factors, slots } of subtrees(derivation)) {
      for (const factor of factors) gradients[factor] += weight;
      for (const { explains, shares } of slots) {
        for (let at = 0; at < totals.length; at++) {
          if (explains[at] >= 0) gradients[explains[at]] += (weight * shares[at]) / totals[at];
        }
      }
    }
  }
}
