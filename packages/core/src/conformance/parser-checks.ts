import { DenotateError, normalize, printTerm, type Span, sameTerm, type Term } from "@denotate/logic";
import type { Candidate, Parse, Parser, World } from "../contracts.js";
import { typeFaultOf } from "../shortlist.js";
import { type Check, demand, toChecks, toTerm, unlessLimited } from "./check.js";

export interface ParserCase {
  readonly sentence: string;
  /** The best reading, as a term or in lambda notation; null if there must be none. Left out, any will do. */
  readonly form?: Term | string | null;
}

export interface ParserFixture {
  readonly parser: Parser;
  readonly world: World;
  /** At least two, so that one parse can disturb another. */
  readonly cases: readonly ParserCase[];
}

/** Text that users really send. It need have no reading, but must not make a parser throw. */
const AWKWARD = ["", "  ", "?", "zzyzx qwfp", "__proto__ constructor", '"unclosed (', "東京 🙂 é", "a\tb\nc", "1e999"];

const ROLES = ["name", "value", "rows", "grammar"];

function within({ start, end }: Span, sentence: string): boolean {
  return Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end && end <= sentence.length;
}

function fingerprint({ candidates, failure }: Parse): string {
  return JSON.stringify([candidates.map((candidate) => ({ ...candidate, form: printTerm(candidate.form) })), failure]);
}

/** The rules of the `Parser` contract, tried on your world and sentences. */
export function parserChecks({ parser, world, cases }: ParserFixture): Check[] {
  if (cases.length < 2) throw new DenotateError("usage", "Give parserChecks at least two cases.");
  const { signature } = world;
  const sentences = [...cases.map(({ sentence }) => sentence), ...AWKWARD];
  const parse = (sentence: string): Promise<Parse> => parser.parse(sentence, world, { now: new Date(0) });

  const eachParse = (rule: (found: Parse, sentence: string) => void) => async (): Promise<void> => {
    for (const sentence of sentences) rule(await parse(sentence), sentence);
  };
  const eachCandidate = (
    fault: (candidate: Candidate, earlier: readonly Candidate[], sentence: string) => string | false | undefined,
  ): (() => Promise<void>) =>
    eachParse(({ candidates }, sentence) => {
      candidates.forEach((candidate, rank) => {
        const found = fault(candidate, candidates.slice(0, rank), sentence);
        demand(!found, `"${sentence}", candidate ${rank + 1}: ${found}`);
      });
    });

  return toChecks({
    "has a name": async () => demand(typeof parser.name === "string" && parser.name !== "", "The name is empty."),
    "keeps no state between parses": async () => {
      const first = new Map<string, string>();
      for (const sentence of [...sentences, ...sentences.toReversed(), ...sentences.flatMap((one) => [one, one])]) {
        const found = fingerprint(await parse(sentence));
        demand((first.get(sentence) ?? found) === found, `"${sentence}" is read differently after other sentences.`);
        first.set(sentence, found);
      }
    },
    "keeps concurrent parses apart": async () => {
      const together = (await Promise.all(sentences.map(parse))).map(fingerprint);
      for (const [i, sentence] of sentences.entries()) {
        demand(fingerprint(await parse(sentence)) === together[i], `"${sentence}" is read differently beside others.`);
      }
    },
    "accepts any text": eachParse((found, sentence) =>
      demand(Array.isArray(found?.candidates), `"${sentence}" gives no array of candidates.`),
    ),
    "gives finite scores, best first": eachCandidate(({ score }, earlier) =>
      Number.isFinite(score)
        ? earlier.some((other) => other.score < score) && "it outscores one before it."
        : `its score is ${score}.`,
    ),
    "gives plausibilities from 0 to 1": eachCandidate(
      ({ plausibility = 1 }) => !(plausibility >= 0 && plausibility <= 1) && `its plausibility is ${plausibility}.`,
    ),
    "gives each form once": eachCandidate(
      ({ form }, earlier) => earlier.some((other) => sameTerm(other.form, form)) && "its form is a repeat.",
    ),
    "gives well-typed forms": eachCandidate(({ form }) => typeFaultOf(form, signature)),
    "gives normal forms": eachCandidate(
      ({ form }) => !sameTerm(normalize(form), form) && `${printTerm(form)} should be ${printTerm(normalize(form))}.`,
    ),
    "links words of the sentence to names of the world": eachCandidate(({ links }, _, sentence) => {
      const bad = links.find(
        (link) =>
          !within(link, sentence) ||
          !ROLES.includes(link.role) ||
          (link.constant !== undefined && signature.get(link.constant) === undefined),
      );
      return bad && `the link ${JSON.stringify(bad)} has a bad span, role or constant.`;
    }),
    "says why there is no reading": eachParse(({ candidates, failure }, sentence) => {
      if (candidates.length > 0) return;
      demand(failure?.reason?.trim(), `"${sentence}" has no candidates and no reason.`);
      const inside = failure?.unplaced.every((span) => within(span, sentence));
      demand(inside, `"${sentence}" has an unplaced span outside the sentence.`);
    }),
    "stops when its signal has aborted": async () => {
      for (const { sentence } of cases) {
        const found = await unlessLimited(() => parser.parse(sentence, world, { signal: AbortSignal.abort() }));
        demand(!found?.candidates.length, `"${sentence}" was parsed after the signal aborted.`);
      }
    },
    "reads the given cases": async () => {
      for (const { sentence, form } of cases) {
        if (form === undefined) continue;
        const best = (await parse(sentence)).candidates.at(0)?.form;
        const wanted = form === null ? undefined : normalize(toTerm(form, signature));
        const [got, should] = [best, wanted].map((term) => (term ? printTerm(term) : "no reading"));
        demand(best && wanted ? sameTerm(best, wanted) : best === wanted, `"${sentence}" gives ${got}, not ${should}.`);
      }
    },
  });
}
