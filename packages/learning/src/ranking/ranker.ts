import type { Ranker, Ranking } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { type ChoiceModel, type ChoiceSettings, choiceShares, type Features, fitChoiceModel } from "./choice-model.js";
import { type HearingFeatures, hearingFeatures, logOdds, prefixed } from "./rival-features.js";

/** One model chooses a rival. Another says whether that choice is right, wrong, or beside the point. */
export interface RankerWeights {
  readonly choose: ChoiceModel;
  readonly trust: ChoiceModel;
}

/** A hearing with the truth about it. */
export interface RankerExample {
  readonly features: HearingFeatures;
  /** For each rival, whether it is the answer exactly; and whether it would do, as with a column to spare. */
  readonly exact: readonly boolean[];
  readonly acceptable: readonly boolean[];
  readonly unanswerable: boolean;
  readonly weight?: number;
}

/** The options right, wrong and unanswerable, for the rival with the greatest share. */
function verdicts({ question, rivals, allies }: HearingFeatures, shares: readonly number[]): Features[] {
  const best = shares.indexOf(Math.max(...shares));
  const allied = allies[best].reduce((sum, i) => sum + shares[i], shares[best]);
  const facts = {
    ...question,
    ...rivals[best],
    lead: shares[best],
    leadOdds: logOdds(shares[best]),
    alliedOdds: logOdds(allied),
  };
  return [prefixed("right", facts), {}, prefixed("absent", facts)];
}

/** The ranking of one hearing. */
export function rankFeatures({ choose, trust }: RankerWeights, features: HearingFeatures): Ranking {
  const shares = choiceShares(choose, features.rivals);
  const [confidence, , unanswerable] = choiceShares(trust, verdicts(features, shares));
  return { shares, confidence, unanswerable };
}

/** Fits both models. The examples should come from data that the parsers were not trained or tuned on. */
export function fitRanker(
  examples: readonly RankerExample[],
  settings: Partial<Record<keyof RankerWeights, ChoiceSettings>> = {},
): RankerWeights {
  const contests = examples.flatMap(({ features, exact, acceptable, weight }) => {
    const right = exact.includes(true) ? exact : acceptable;
    return right.includes(true) && right.includes(false) ? [{ options: features.rivals, right, weight }] : [];
  });
  const choose = fitChoiceModel(contests, { penalty: 5, ...settings.choose });
  const trials = examples.map(({ features, acceptable, unanswerable, weight }) => {
    const shares = choiceShares(choose, features.rivals);
    const isRight = acceptable[shares.indexOf(Math.max(...shares))];
    return { options: verdicts(features, shares), right: [isRight, !isRight && !unanswerable, unanswerable], weight };
  });
  return { choose, trust: fitChoiceModel(trials, { penalty: 12, ...settings.trust }) };
}

function isChoiceModel(model: ChoiceModel | undefined): boolean {
  const isRow = (row: unknown, length: number): boolean =>
    Array.isArray(row) && row.length === length && row.every(Number.isFinite);
  const units = model?.units?.length ?? -1;
  return isRow(model?.units, units) && Object.values(model?.features ?? [0]).every((row) => isRow(row, 1 + units));
}

/** `weights` are keyed by the names of the parsers that they were fitted on, sorted and joined by "+". */
export function learnedRanker(weights: unknown): Ranker {
  const sets = new Map(Object.entries((weights ?? {}) as Record<string, RankerWeights | undefined>));
  if (sets.size === 0 || ![...sets.values()].every((set) => isChoiceModel(set?.choose) && isChoiceModel(set?.trust)))
    throw new DenotateError("input", "The ranker's weights are missing or damaged.");
  return {
    async rank(hearing) {
      const parsers = [...hearing.parses.keys()].sort().join("+");
      const set = sets.get(parsers);
      if (set !== undefined) return rankFeatures(set, hearingFeatures(hearing));
      throw new DenotateError(
        "usage",
        `This ranker knows the parsers ${[...sets.keys()].join(" or ")}, not ${parsers}.`,
      );
    },
  };
}
