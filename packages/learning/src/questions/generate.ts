import { DenotateError } from "@denotate/logic";
import { lowerQuery, parseQuery, type Query, type TableWorld } from "@denotate/worlds";
import { queryParts } from "@denotate/worlds/internal";
import { seededRandom } from "../training/random.js";
import { Chance, UNFIT, unfit } from "./chance.js";
import { Draft } from "./draft.js";
import { FILLERS } from "./fillers.js";
import { PATTERNS } from "./patterns/index.js";
import { type Subject, subjectOf } from "./subject.js";
import { capitalized, withTypo } from "./wording.js";

export interface GeneratedQuestion {
  readonly question: string;
  readonly query: Query;
}

export interface QuestionOptions {
  readonly count: number;
  readonly seed?: number;
  /** Only whole, well-spelt sentences, fit to suggest to a user. */
  readonly plain?: boolean;
}

/** Drawing stops after this many failures in a row, as the tables then have little more to ask. */
const MAX_FAILURES = 500;
const NAME = /\$(\w+)/g;
const OPENER =
  /^(?:what|which|how|who|when|is|are|was|were|do|does|can|by what|by how|in which)\b|, (?:what|which|how|by how)\b/i;

/** Spacing, articles, capitals and the closing mark. */
function finished(words: string, query: Query, chance: Chance): string {
  const text = words
    .replace(/\s+/g, " ")
    .replace(/ ,/g, ",")
    .replace(/\ba (?=[aeio]|un[^i])/g, "an ")
    .trim();
  if (!chance.loosely(0.55))
    return capitalized(text) + (OPENER.test(text) ? "?" : chance.plain ? "." : chance.word(".|"));
  const texts = queryParts(query).flatMap((part) => (part.kind === "text" ? [part.value.toLowerCase()] : []));
  return (chance.maybe(0.15) ? withTypo(text, texts.join(" "), chance) : text) + (chance.maybe(0.25) ? "?" : "");
}

function drawQuestion(subject: Subject, world: TableWorld, chance: Chance): GeneratedQuestion {
  const [, notation, wordings] = chance.weighted(PATTERNS);
  const draft = new Draft(chance, subject, FILLERS);
  // The columns that the query is about are drawn first, so that its conditions use others.
  for (const [, name] of notation.matchAll(NAME)) if (name !== "where") draft.get(name);
  const words = chance.settle(wordings).replace(NAME, (_, name: string) => draft.get(name).words);
  const query = parseQuery(
    notation.replace(NAME, (_, name: string) => draft.get(name).query),
    world,
  );
  const { table } = subject;
  const isOwn = (part: Query): boolean =>
    "name" in part && [table, ...table.columns].some(({ name }) => name === part.name);
  if (!queryParts(query).some(isOwn) || lowerQuery(query, world).notes.length > 0) unfit();
  return { question: finished(words, query, chance), query };
}

/**
 * Different questions about a world's tables, each with its query. The same seed gives the same questions. There may be
 * fewer than `count` if the tables are very small.
 */
export function generateQuestions(
  world: TableWorld,
  { count, seed = 0, plain = false }: QuestionOptions,
): GeneratedQuestion[] {
  const chance = new Chance(seededRandom(seed), plain);
  const subjects = world.tables.filter(({ data }) => data.rowCount > 0).map((table) => subjectOf(table, world));
  const found = new Map<string, GeneratedQuestion>();
  for (let failures = 0; found.size < count && failures < MAX_FAILURES; failures++) {
    try {
      const drawn = drawQuestion(chance.pick(subjects), world, chance);
      if (found.has(drawn.question)) continue;
      found.set(drawn.question, drawn);
      failures = 0;
    } catch (thrown) {
      if (thrown !== UNFIT && !(thrown instanceof DenotateError && thrown.code === "type")) throw thrown;
    }
  }
  return [...found.values()];
}
