import { DenotateError, type Signature } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { ENGLISH_LEXICON } from "../fragment/english.js";
import type { Lexicon } from "./lexicon.js";
import { readNltkLexicon } from "./nltk-format.js";
import { readOwnLexicon } from "./own-format.js";

export interface LexiconOptions {
  /** What messages call the file. */
  readonly name?: string;
  /** The world's constants. With one, every name must be declared. Without, an unknown name is taken as a constant. */
  readonly signature?: Signature;
  /** With false, each term is read and checked only when first used, so that loading is quick. */
  readonly check?: boolean;
}

/** The file that holds a learned lexicon in a model's folder. */
export const LEARNED_LEXICON = "lexicon.lex";

const MAX_LEXICON_LENGTH = 20_000_000;
const MAX_LINE_LENGTH = 20_000;

/** Reads a lexicon in either format. `baseNamed` finds the lexicon that an `extends` line names. */
export function readLexicon(
  text: string,
  { name = "lexicon", signature, check = true }: LexiconOptions = {},
  baseNamed: (name: string) => Lexicon | undefined = () => undefined,
): Lexicon {
  if (typeof text !== "string") throw new DenotateError("usage", "A lexicon to read must be a string.");
  if (text.length > MAX_LEXICON_LENGTH) {
    throw new DenotateError("limit", `${name}: A lexicon may have at most ${MAX_LEXICON_LENGTH} characters.`);
  }
  const lines = text.split(/\r\n?|\n/);
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) {
    throw new DenotateError(
      "limit",
      `${name}, line ${long + 1}: A line may have at most ${MAX_LINE_LENGTH} characters.`,
    );
  }
  const file = { name, text: lines.join("\n").trimEnd() };
  const isNltk = lines
    .find((line) => /^\s*[^\s#]/.test(line))
    ?.trimStart()
    .startsWith(":-");
  return isNltk ? readNltkLexicon(file) : readOwnLexicon(file, { signature, check, baseNamed });
}

/** The English fragment. A lexicon builds on it with the line `extends english`. */
export const englishLexicon: () => Lexicon = lazy(() =>
  readLexicon(ENGLISH_LEXICON, { name: "english", check: false }),
);

/** Reads a lexicon file, in Denotate's format or NLTK's. A fault throws a `LexiconError` that cites the line. */
export function parseLexicon(text: string, options: LexiconOptions = {}): Lexicon {
  return readLexicon(text, options, (name) => (name === "english" ? englishLexicon() : undefined));
}

/** Whether a lexicon, or the text of one, is in the version of the format that has skips and feature weights. */
export function isLearned(lexicon: Lexicon | string): boolean {
  if (typeof lexicon !== "string") return lexicon?.learning !== undefined;
  return /^\s*lexicon\s+2\b/.test(/^[^\S\r\n]*[^\s#].*/m.exec(lexicon)?.[0] ?? "");
}
