import type { Parse, ParseContext, Parser, World } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { isTableWorld } from "@denotate/worlds";
import type { Lexicon } from "./lexicon/lexicon.js";
import { parseQuery } from "./query/parse-query.js";

export interface LexiconParserOptions {
  /** A lexicon, or the text of one, which is then checked against each world. The default is built-in English. */
  readonly lexicon?: Lexicon | string;
  /** The most readings, and the most meanings kept for any one phrase. The default is 50. */
  readonly beam?: number;
}

/** The CCG parser, with an English grammar for tables, an English fragment for other worlds, or your own lexicon. */
export function lexiconParser({ lexicon, beam }: LexiconParserOptions = {}): Parser {
  if (beam !== undefined && !(beam >= 1)) throw new DenotateError("usage", `The beam must be at least 1, not ${beam}.`);
  let chart: Pick<Parser, "parse"> | undefined;
  return {
    name: "lexicon",
    async parse(sentence: string, world: World, context: ParseContext = {}): Promise<Parse> {
      if (lexicon === undefined && isTableWorld(world)) return parseQuery(sentence, world, context);
      // Loaded on demand, so that a web app which asks only tables does not fetch it.
      chart ??= await (await import("./sentence/chart-parser.js")).chartParser({ lexicon, beam });
      return chart.parse(sentence, world, context);
    },
  };
}
