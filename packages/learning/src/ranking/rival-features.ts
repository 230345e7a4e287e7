import type { Hearing, Proposal, Rival, Span } from "@denotate/core";
import { isTableWorld } from "@denotate/worlds";
import type { Features } from "./choice-model.js";
import { partSupport, partsOf } from "./part-support.js";
import { columnMarks, readAsked, resultFacts } from "./result-features.js";

/** A hearing as numbers. */
export interface HearingFeatures {
  /** What holds of the question, whichever rival is chosen. */
  readonly question: Features;
  readonly rivals: readonly Features[];
  /** For each rival, the others that say the same but for order, repeats or further columns. */
  readonly allies: readonly (readonly number[])[];
}

/** A probability on a scale from about -1 to 1, on which both tails keep their detail. */
export const logOdds = (probability: number): number =>
  Math.log((Math.min(probability, 1) + 0.003) / (1.003 - Math.min(probability, 1))) / 5;
const capped = (count: number): number => Math.min(count, 3) / 2;
const strengthOf = ({ share, candidate }: Proposal): number => share * (candidate.plausibility ?? 1);

export function prefixed(prefix: string, features: Features): Features {
  const named: Record<string, number> = {};
  for (const name in features) if (features[name]) named[`${prefix} ${name}`] = features[name];
  return named;
}

/** What one parser says for a rival. */
function backing(parser: string, rival: Rival, allies: readonly Rival[], all: readonly Rival[]): Features {
  const by = ({ proposals }: Rival): Proposal[] => proposals.filter((proposal) => proposal.parser === parser);
  const shareOf = (proposals: readonly Proposal[]): number => proposals.reduce((sum, { share }) => sum + share, 0);
  const own = by(rival).sort((a, b) => b.share - a.share);
  const allied = allies.flatMap(by).reduce((sum, proposal) => sum + strengthOf(proposal), 0);
  const opponents = all.filter((other) => other !== rival && !allies.includes(other));
  const opposed = Math.max(0, ...opponents.map((other) => by(other).reduce((sum, one) => sum + strengthOf(one), 0)));
  const others = { allied, opposed: opposed ** 2, firmlyOpposed: Number(opposed > 0.85) };
  if (own.length === 0) return others;
  const [best] = own;
  const { plausibility = 1, evidence = {} } = best.candidate;
  return {
    ...Object.fromEntries(Object.entries(evidence).map(([name, value]) => [name, capped(value)])),
    ...others,
    proposes: 1,
    share: shareOf(own),
    shareOdds: logOdds(shareOf(own)),
    plausibility,
    plausibilityOdds: logOdds(plausibility),
    strength: own.reduce((sum, proposal) => sum + strengthOf(proposal), 0),
    sure: Number(strengthOf(best) > 0.7),
    readings: capped(own.length - 1),
    unplaced: capped(best.unplaced.length),
    corrections: capped(best.candidate.links.filter(({ correction }) => correction !== undefined).length),
    notes: capped(best.candidate.notes?.length ?? 0),
  };
}

function questionFeatures({ question, parses }: Hearing, kind: string): Features {
  const unplaced = [...parses.values()].flatMap(({ failure }) => failure?.unplaced ?? []);
  const said = [...parses].map(([parser, { candidates, failure, objection }]) => {
    const probability = objection?.probability ?? 0;
    const isShared = objection?.unplaced.some(({ start }) =>
      unplaced.some((span) => span.start <= start && start < span.end),
    );
    return prefixed(parser, {
      silent: Number(candidates.length === 0),
      stumped: capped(failure?.unplaced.length ?? 0),
      stumpedByName: Number(
        failure?.unplaced.some(({ start }) => start > 0 && /\p{Lu}|\d/u.test(question[start])) ?? false,
      ),
      objects: probability,
      objectsOdds: probability && 1.2 + logOdds(probability),
      objectsWithOthers: isShared ? Math.sqrt(probability) : 0,
      bestPlausibility: candidates[0]?.plausibility ?? 0,
    });
  });
  return Object.assign(
    { bias: 1, [`asks ${kind}`]: 1, words: Math.min(question.split(/\s+/).length, 30) / 15 },
    ...said,
  );
}

/** The parsers earn different trust on a short table, such as a web page has, on one long table, and on several. */
function settingOf({ world }: Hearing): string {
  if (!isTableWorld(world)) return "other";
  return world.tables.length > 1 ? "several" : world.tables[0].data.rowCount < 30 ? "short" : "long";
}

/** The words that a proposal reads as a value or a column's name. */
const namedBy = ({ candidate }: Proposal, role: "value" | "name"): Span[] =>
  candidate.links.filter((link) => link.role === role);

/** How far the other rivals want words as values or names that this one takes for neither. */
function passedOver(rival: Rival, rivals: readonly Rival[]): Features {
  const drops = (own: Proposal, role: "value" | "name"): number => {
    const read = [...namedBy(own, "value"), ...namedBy(own, "name")];
    const isMissed = (span: Span): boolean => !read.some(({ start, end }) => start < span.end && span.start < end);
    const others = rivals.flatMap((other) => (other === rival ? [] : other.proposals));
    return Math.sqrt(Math.max(0, ...others.filter((other) => namedBy(other, role).some(isMissed)).map(strengthOf)));
  };
  const least = (role: "value" | "name"): number => Math.min(...rival.proposals.map((own) => drops(own, role)));
  return { dropsValue: least("value"), dropsName: least("name") };
}

/** What the engine shows a ranker, as named numbers. */
export function hearingFeatures(hearing: Hearing): HearingFeatures {
  const { question, parses, rivals } = hearing;
  const [asked, setting] = [readAsked(question), settingOf(hearing)];
  const marks = rivals.map(({ view }) => view && columnMarks(view));
  const within = (inner?: string[], outer?: string[]): boolean =>
    inner?.every((mark) => outer?.includes(mark)) ?? false;
  const allies = marks.map((own, i) =>
    [...marks.keys()].filter((j) => j !== i && (within(own, marks[j]) || within(marks[j], own))),
  );
  const supports = [...parses].map(([parser, parse]) => [parser, partSupport(parse)] as const);
  const features = rivals.map((rival, i): Features => {
    const { proposals, view, failed } = rival;
    const { form } = proposals[0].candidate;
    const parts = partsOf(form);
    const friends = allies[i].map((j) => rivals[j]);
    const strengths = [...parses.keys()].map((parser) =>
      proposals.reduce((sum, proposal) => sum + (proposal.parser === parser ? strengthOf(proposal) : 0), 0),
    );
    const facts = [
      ...(view ? resultFacts(view, asked) : failed ? ["failed"] : []),
      ...[...parts].filter((part) => part.startsWith("operator")),
    ];
    const backed: Features = Object.assign(
      passedOver(rival, rivals),
      {
        size: Math.log(1 + parts.size) / 2,
        unplaced: capped(Math.min(...proposals.map(({ unplaced }) => unplaced.length))),
        agreed: Number(parses.size > 1 && Math.min(...strengths) > 0),
        agreement: parses.size > 1 ? Math.sqrt(Math.min(...strengths)) : 0,
        sameForm: Number(proposals.some((one) => one !== proposals[0] && one.candidate.form.hash === form.hash)),
        widest: Number(allies[i].some((j) => (marks[j]?.length ?? 0) < (marks[i]?.length ?? 0))),
      },
      ...supports.map(([parser, support]) =>
        prefixed(parser, { ...backing(parser, rival, friends, rivals), ...support(parts) }),
      ),
    );
    return { ...Object.fromEntries(facts.map((fact) => [fact, 1])), ...backed, ...prefixed(setting, backed) };
  });
  return { question: { ...questionFeatures(hearing, asked.kind), [setting]: 1 }, rivals: features, allies };
}
