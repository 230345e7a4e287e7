import type { Hearing, Parse, Parser, Ranker } from "@denotate/core";
import { hearingFeatures, type RankerExample } from "@denotate/learning";
import { createEngine, lexiconParser } from "denotate";
import type { Rows, TableExample } from "./examples.js";

/** A held-out question as the ranker will meet it, and the truth about each rival. */
export interface Trial extends Omit<RankerExample, "features"> {
  readonly example: TableExample;
  readonly hearing: Hearing;
}

/** Owners' questions are most like those that users ask, so they count for most in how far an answer is trusted. */
function weightOf({ source, group }: Pick<TableExample, "source" | "group">): number {
  return group.startsWith("owners-") ? 2 : { labelled: 1.3, spider: 1, wtq: 0.6 }[source];
}

/** The rows without one or two of their columns, such as the count beside a name. */
function narrower(rows: Rows): Rows[] {
  const columns = [...(rows[0] ?? []).keys()];
  const pairs = columns.length > 6 ? [] : columns.flatMap((a) => columns.slice(a).map((b) => [a, b]));
  return pairs.map((dropped) => rows.map((row) => row.filter((_, i) => !dropped.includes(i))));
}

function judge(example: TableExample, hearing: Hearing): Trial {
  const passes = (test: (rows: Rows) => boolean): boolean[] =>
    hearing.rivals.map(({ view }) => !example.decline && view !== undefined && test(view.rows));
  const wouldDo = (rows: Rows): boolean =>
    example.isRight(rows) || (example.source !== "spider" && narrower(rows).some((some) => example.isRight(some)));
  return {
    example,
    hearing,
    exact: passes((rows) => example.isRight(rows)),
    acceptable: passes(wouldDo),
    unanswerable: example.decline === true,
    weight: weightOf(example),
  };
}

/** Parses a question once, however many engines ask. */
function once(parser: Parser): Parser {
  let parse: Promise<Parse> | undefined;
  return { name: parser.name, parse: (...question) => (parse ??= parser.parse(...question)) };
}

/** Asks each question with the model beside the grammar, and with the model alone. The keys name those parsers. */
export async function hearAll(examples: readonly TableExample[], model: Parser): Promise<Record<string, Trial[]>> {
  const trials: Record<string, Trial[]> = { "lexicon+neural": [], neural: [] };
  const grammar = lexiconParser();
  for (const example of examples) {
    const neural = once(model);
    for (const parsers of [[grammar, neural], [neural]]) {
      const ranker: Ranker = {
        async rank(hearing) {
          trials[parsers.map(({ name }) => name).join("+")].push(judge(example, hearing));
          return { shares: hearing.rivals.map(() => 0), confidence: 0, unanswerable: 0 };
        },
      };
      const now = example.now === undefined ? undefined : new Date(example.now);
      await createEngine({ ...(await example.open()), parsers, ranker }).ask(example.question, { now });
    }
  }
  return trials;
}

export function rankerExample({ example: _, hearing, ...truth }: Trial): RankerExample {
  return { ...truth, features: hearingFeatures(hearing) };
}
