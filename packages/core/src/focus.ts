import type { Span } from "@denotate/logic";
import type { Language, Parse, ParseContext, Parser, World } from "./contracts.js";
import { unplacedWords } from "./coverage.js";
import { callParser } from "./plugins.js";

/** The words that some parser's best reading leaves out, or that stopped it. */
function unplacedIn(question: string, parses: readonly Parse[], language: Language): Span[] {
  const words = language.contentWords(question);
  return parses.flatMap(({ candidates: [best], failure, objection }) =>
    best === undefined
      ? (failure?.unplaced ?? [])
      : [
          ...words.filter((word) => unplacedWords(question, [word], best.links).length > 0),
          ...(objection !== undefined && objection.probability > 0.5 ? objection.unplaced : []),
        ],
  );
}

/** Each parser's parse. A world that has a `focus` gets one more chance to find the words that were not placed. */
export async function parseInFocus(
  question: string,
  { world, parsers, language }: { world: World; parsers: readonly Parser[]; language: Language },
  context: ParseContext,
): Promise<Parse[]> {
  const parseIn = (part: World): Promise<Parse[]> =>
    Promise.all(parsers.map((parser) => callParser(parser, question, part, context)));
  if (world.focus === undefined) return parseIn(world);
  const first = await world.focus(question, context);
  const parses = await parseIn(first);
  const unplaced = unplacedIn(question, parses, language);
  const second = unplaced.length === 0 ? first : await world.focus(question, { ...context, unplaced });
  return second === first ? parses : parseIn(second);
}
