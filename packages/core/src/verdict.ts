import type { Parse, ParseFailure, Proposal, Ranking } from "./contracts.js";
import { isBlank, type Pool } from "./pools.js";
import type { Reading } from "./shortlist.js";
import type { Thresholds } from "./thresholds.js";

/** Which answer to give, and what speaks against it. */
export interface Verdict {
  /** Absent if no reading that is close enough has an answer. */
  readonly winner?: Pool;
  readonly reading: Reading;
  readonly account: Proposal;
  readonly confidence: number;
  /** Full sentences. With none, the answer is sure. */
  readonly doubts: readonly string[];
  /** Why the data holds no answer, if it seems not to. */
  readonly refusal?: ParseFailure;
}

// `|| 0` makes NaN, which would pass every threshold, the least plausible.
const plausibilityOf = ({ candidate }: Proposal): number => (candidate.plausibility ?? 1) || 0;

/** Several parsers may reach one form. It is judged by the one that explains the question best, unless one warns against it. */
function bestAccount({ proposals }: Reading): Proposal {
  return (
    proposals.find(({ candidate }) => candidate.plausibility === 0) ??
    proposals.toSorted((a, b) => a.unplaced.length - b.unplaced.length || plausibilityOf(b) - plausibilityOf(a))[0]
  );
}

/** The likeliest of the readings that give one answer, unless another that is nearly as likely places more words. */
export function bestReading({ readings }: Pool): Reading {
  const merit = (reading: Reading): number => reading.mass * 0.2 ** bestAccount(reading).unplaced.length;
  return readings.reduce((best, reading) => (merit(reading) > merit(best) ? reading : best));
}

const GUESS = "This reading is only a guess at what the question means.";
const SEVERAL = "The question can be read in more than one way.";

function unplacedReason(words: readonly string[]): string {
  return `I could not place ${words.map((word) => `"${word}"`).join(", ")}.`;
}

/** The parsers' own words for why there is no answer: the surest objection's, or else a failure's that names words. */
function refusalOf(parses: readonly Parse[], { unplaced }: Proposal): ParseFailure {
  const [objection] = parses.flatMap((parse) => parse.objection ?? []).sort((a, b) => b.probability - a.probability);
  if (objection?.probability >= 1) return objection;
  const failures = parses.flatMap(({ failure }) => failure ?? []);
  const reason = unplaced.length > 0 ? unplacedReason(unplaced) : "I found no reading that fits this data.";
  return (
    failures.find((failure) => failure.unplaced.length > 0) ?? objection ?? failures[0] ?? { reason, unplaced: [] }
  );
}

/** With no ranker, an objection stands only against its own parser's readings, unless it is certain. */
function unanswerableBy(parses: readonly Parse[]): number {
  const voters = parses.filter(({ candidates }) => candidates.length > 0);
  return voters.reduce((sum, { objection }) => sum + (objection?.probability ?? 0), 0) / voters.length;
}

/** `pools` hold `likeliest`, the reading that the parsers favour, and are in order: by a ranking, if there is one. */
export function reachVerdict(
  parses: readonly Parse[],
  likeliest: Reading,
  pools: readonly Pool[],
  ranking: Ranking | undefined,
  { fallbackMargin, minConfidence, minPlausibility, minShare }: Thresholds,
): Verdict {
  const first = pools.find(({ readings }) => readings.includes(likeliest))?.result;
  const fault = first?.ok === false ? first.reason : undefined;
  const closeEnough = likeliest.mass * Math.exp(-fallbackMargin);
  const winner = pools.find(
    ({ result, readings }) => result?.ok !== false && (!fault || readings[0].mass >= closeEnough),
  );
  const reading = winner === undefined ? likeliest : bestReading(winner);
  const account = bestAccount(reading);
  const { unplaced } = account;
  const doubts = [...(unplaced.length > 0 ? [unplacedReason(unplaced)] : []), ...(fault ? [fault] : [])];
  if (winner === undefined) return { reading, account, confidence: 0, doubts };

  const plausibility = plausibilityOf(account);
  const isSplit = winner.mass < minShare;
  let confidence = winner.mass * plausibility;
  if (ranking === undefined) {
    if ((isSplit ? plausibility : confidence) < minPlausibility) doubts.push(GUESS);
    if (isSplit && !fault) doubts.push(SEVERAL);
  } else {
    confidence = winner === pools[0] ? ranking.confidence : Math.min(winner.mass, ranking.confidence);
    if (plausibility === 0) confidence = 0;
    if (confidence < minConfidence && doubts.length === 0) doubts.push(isSplit ? SEVERAL : GUESS);
  }
  const unanswerable = ranking?.unanswerable ?? unanswerableBy(parses);
  const isEmpty = winner.result?.ok === true && isBlank(winner.result.view);
  const isRefused =
    parses.some(
      ({ objection }) => objection !== undefined && objection.probability >= (unplaced.length > 0 ? 0.5 : 1),
    ) ||
    unanswerable > (ranking === undefined ? 0.5 : Math.max(confidence, 0.3)) ||
    (ranking !== undefined && unplaced.length > 0 && (confidence < 0.5 || isEmpty));
  // Each word left out halves the confidence, so that a threshold on it alone is safe too.
  confidence *= 0.5 ** unplaced.length;
  return { winner, reading, account, confidence, doubts, refusal: isRefused ? refusalOf(parses, account) : undefined };
}
