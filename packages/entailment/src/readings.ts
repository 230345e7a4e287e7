import type { Condition, DiscourseReading, Drs, LogicOptions, Predicate, Reader, Referent } from "@denotate/discourse";
import { boxesOf, conditionsIn } from "@denotate/discourse";
import { allOf, type Term } from "@denotate/logic";
import { conjunctsOf } from "./forms.js";

/** One way to read all the premises, as a discourse. */
export interface PremiseReading {
  /** A formula for each premise. What they speak of is a constant, so that later ones can refer back. */
  readonly forms: readonly Term[];
  readonly whole: DiscourseReading | undefined;
  readonly score: number;
  readonly partial: boolean;
  /** Whether a bare plural was read as a rule, against the reader's first choice: "dogs bark" as all dogs. */
  readonly isGeneric: boolean;
}

/** One way to read the premises and the hypothesis. */
export interface PairReading {
  readonly premises: PremiseReading;
  /** The hypothesis on its own: "the man" is some man. */
  readonly alone: DiscourseReading;
  /** The hypothesis after the premises: "the man" is their man, if they have one. */
  readonly bound: DiscourseReading;
  /** The one of those two that is to be proved. */
  readonly goal: DiscourseReading;
}

const READINGS = 4;
const MOST_PAIRS = 8;
/** A reading this far below the best, in log score, is too unlikely to rest a verdict on. */
const MARGIN = 4;

export function referentsIn(drs: Drs): Referent[] {
  return [drs, ...conditionsIn(drs).flatMap(boxesOf)].flatMap(({ referents }) => referents);
}

/** The words that stand where inference runs downward. */
function deniedWords({ drs }: DiscourseReading): string {
  const boxes = conditionsIn(drs).flatMap((one) => (/^(?:not|implies|duplex)$/.test(one.kind) ? boxesOf(one)[0] : []));
  const restricts = (one: Condition): boolean =>
    isWord(one) || (one.kind === "predicate" && one.class === "preposition");
  const places = boxes.flatMap((box) => conditionsIn(box).filter(restricts).map(placeOf));
  return [...new Set(places)].sort().join();
}

/** Whether a reading says something of every name and word that the best one does. An adverb may join its verb. */
function keepsWords(reading: DiscourseReading, best: DiscourseReading): boolean {
  const kept = new Set(conditionsIn(reading.drs).map(placeOf));
  const matters = (one: Condition): boolean =>
    one.kind === "named" || (isWord(one) && (one as Predicate).class !== "adverb");
  return conditionsIn(best.drs).every((one) => !matters(one) || kept.has(placeOf(one)));
}

function placeOf({ place }: Condition): string {
  return `${place?.sentence} ${place?.word}`;
}

function isWord(condition: Condition): boolean {
  return condition.kind === "predicate" && /^(?:noun|verb|adjective|adverb)$/.test(condition.class);
}

/**
 * Other parses count, but not those that lose a word or move one out from under a negation or a quantifier, nor other scopes:
 * they would prove what the usual reading does not.
 */
function parsesOf(readings: readonly DiscourseReading[], allowed?: DiscourseReading["variant"]): DiscourseReading[] {
  const isNear = ({ score }: DiscourseReading): boolean => score >= readings[0].score - MARGIN;
  const denied = deniedWords(readings[0]);
  const isAlike = (one: DiscourseReading): boolean =>
    one.variant === undefined ? deniedWords(one) === denied && keepsWords(one, readings[0]) : one.variant === allowed;
  return readings.filter((one, i) => i === 0 || (isNear(one) && isAlike(one)));
}

/** Reads premises and a hypothesis. Readings after the best are made only if they are asked for. */
export class PairReader {
  constructor(
    private readonly reader: Reader,
    private readonly premises: readonly string[],
    private readonly hypothesis: string,
    private readonly logic: LogicOptions,
  ) {}

  best(): PairReading {
    const [premises] = this.readPremises(1);
    return this.pair(premises, this.reader.read(this.hypothesis, { logic: this.logic }), 0);
  }

  /** The other pairs of readings, best first. */
  *others(): Generator<PairReading> {
    const hypotheses = this.reader.read(this.hypothesis, { count: READINGS, logic: this.logic });
    const pairs = this.readPremises(READINGS).flatMap((premises) =>
      parsesOf(hypotheses).map((one) => ({
        premises,
        rank: hypotheses.indexOf(one),
        score: premises.score + one.score,
      })),
    );
    pairs.sort((one, other) => other.score - one.score);
    for (const { premises, rank, score } of pairs.slice(1, MOST_PAIRS)) {
      if (score >= pairs[0].score - MARGIN) yield this.pair(premises, hypotheses, rank);
    }
  }

  private readPremises(count: number): PremiseReading[] {
    let beam: PremiseReading[] = [{ forms: [], whole: undefined, score: 0, partial: false, isGeneric: false }];
    for (const text of this.premises) {
      const extended = beam.flatMap(({ forms, whole: after, score, partial, isGeneric }) => {
        const known = after === undefined ? 0 : conjunctsOf(after.grounded).length;
        return parsesOf(
          this.reader.read(text, { count, after, logic: this.logic }),
          this.premises.length > 1 ? "generic" : undefined,
        ).map((whole) => ({
          forms: [...forms, allOf(conjunctsOf(whole.grounded).slice(known))],
          whole,
          score: score + whole.score,
          partial: partial || whole.partial,
          isGeneric: isGeneric || whole.variant === "generic",
        }));
      });
      beam = extended.sort((one, other) => other.score - one.score).slice(0, count);
    }
    return beam;
  }

  private pair(premises: PremiseReading, hypotheses: readonly DiscourseReading[], rank: number): PairReading {
    const alone = hypotheses[rank];
    const kinds = new Set(referentsIn(alone.drs).map(({ kind }) => kind));
    const refersBack = kinds.has("definite") || kinds.has("pronoun") || kinds.has("name");
    const options = { count: rank + 1, after: premises.whole, logic: this.logic };
    const bound = refersBack ? (this.reader.read(this.hypothesis, options).at(-1) as DiscourseReading) : alone;
    const isRenamed = [...alone.symbols.values()].some(({ kind, name }) => kind === "name" && !bound.symbols.has(name));
    return { premises, alone, bound, goal: kinds.has("pronoun") || isRenamed ? bound : alone };
  }
}
