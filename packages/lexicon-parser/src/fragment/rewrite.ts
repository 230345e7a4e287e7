import type { Token } from "@denotate/english";

const ASKS = /^(?:is|are|was|were|do|does|did|has|have|had|will|who|whom|whose|what|which|how|where|when)$/;
const LICENSES_ANY = /^(?:not|no|never|nobody|nothing|none|neither|nor|without|if|unless|every.*|each|all|false)$/;
const PERSONAL = /^(every|some|any|no)(?:one|body)$/;

/**
 * Two things that depend on more than a word's neighbours.
 * "Any" means "every", except in a question or after a word such as "not".
 * In a world with a noun for people, "everyone" is "every person", and so leaves out the dogs and the mountains.
 */
export function rewriteQuantifiers(tokens: readonly Token[], personNoun: string | undefined): Token[] {
  let licensed = ASKS.test(tokens[0]?.word ?? "");
  return tokens.flatMap((token, at) => {
    let { word } = token;
    if (!licensed)
      word =
        word === "any"
          ? tokens[at + 1]?.word.endsWith("s")
            ? "all"
            : "every"
          : word.replace(/^any(?=one$|body$|thing$)/, "every");
    licensed ||= LICENSES_ANY.test(word);
    if (personNoun === undefined) return { ...token, word };
    if (word === "one" && tokens[at - 1]?.word === "no") return { ...token, word: personNoun };
    const determiner = PERSONAL.exec(word)?.[1];
    return (determiner === undefined ? [word] : [determiner, personNoun]).map((part) => ({ ...token, word: part }));
  });
}

/** Each "and" may group with every other, so a longer run than this is read as the list that it must be. */
const LONGEST_RUN = 8;

/** Turns a long "A and B and … and Z" of single words into "A, B, … and Z". */
export function rewriteLists(tokens: readonly Token[]): Token[] {
  const listed = [...tokens];
  for (let first = 0; first < tokens.length; first++) {
    const { word } = listed[first];
    if (word !== "and" && word !== "or") continue;
    let last = first;
    while (tokens[last + 2]?.word === word) last += 2;
    if (last - first < 2 * LONGEST_RUN) continue;
    for (let at = first; at < last; at += 2) listed[at] = { ...tokens[at], word: "," };
  }
  return listed;
}
