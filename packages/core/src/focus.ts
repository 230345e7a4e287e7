import type { Span } from "@denotate/logic";
import type { Language, Parse, ParseContext, Parser, World } from "./contracts.js";
import { unplacedWords } from "./coverage.js";
import { callParser } from "./plugins.js";

interface Focused {
  /** The world that the parsers were given. */
  readonly world: World;
  readonly parses: readonly Parse[];
}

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
): Promise<Focused> {
  const parseIn = async (part: World): Promise<Focused> => ({
    world: part,
    parses: await Promise.all(parsers.map((parser) => callParser(parser, question, part, context))),
  });
  if (world.focus === undefined) return parseIn(world);
  const first = await parseIn(await world.focus(question, context));
  const unplaced = unplacedIn(question, first.parses, language);
  const second = unplaced.length === 0 ? first.world : await world.focus(question, { ...context, unplaced });
  return second === first.world ? first : parseIn(second);
}
