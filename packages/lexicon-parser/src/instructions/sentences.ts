import { tokenize } from "@denotate/english";

/** A sentence with more words than this is read in parts, since the parser's best readings of it would be too alike. */
const LONGEST = 24;
const SHORTEST_PART = 4;
const LIST_MARK = /^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]+/gm;
/** A full stop that is no decimal point, or a line break before what starts like a sentence. */
const BREAK = /(?<=[!?;])|(?<=\.)(?!\d)|(?<=\D\.)|\n(?=[ \t]*[\p{Lu}\n])/u;

/** "Can you go left?" is a request, and no statement that the way is open. */
const REQUEST = /^(?:please,? )?(?:can|could|would|will) you /i;

/** Cuts a long sentence at the comma or "then" nearest its middle. */
function partsOf(sentence: string): string[] {
  const tokens = tokenize(sentence);
  if (tokens.length <= LONGEST) return [sentence];
  const cuts = [...tokens.keys()]
    .slice(SHORTEST_PART, -SHORTEST_PART)
    .filter((at) => tokens[at - 1].word === "," || tokens[at].word === "then");
  const [middle] = cuts.sort((a, b) => Math.abs(2 * a - tokens.length) - Math.abs(2 * b - tokens.length));
  if (middle === undefined) return [sentence];
  const { start } = tokens[middle];
  return [sentence.slice(0, start), sentence.slice(start)].flatMap(partsOf);
}

/** The sentences of a paragraph, or the items of a list. */
export function sentencesOf(text: string): string[] {
  const unmarked = text.replace(/\r\n?/g, "\n").replace(LIST_MARK, "\n");
  // With no full stops, each line is an instruction.
  const sentences = unmarked.split(/[.!?]\s+\S/.test(unmarked) ? BREAK : new RegExp(`${BREAK.source}|\n`, "u"));
  return sentences
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence))
    .flatMap(partsOf)
    .map((sentence) => sentence.replace(/\s+/g, " ").trim().replace(REQUEST, ""));
}
