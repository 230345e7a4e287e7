import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder, loadPmb, type PmbDocument, type PmbToken } from "@denotate/datasets";
import { frequent, OF_NOUN } from "@denotate/discourse/internal";
import type { LabelledSentence, LabelledWord } from "@denotate/discourse/train";

const NAME_TAGS = /^(?:PER|GPE|ORG|GEO|ART|HAP|NTH|LIT)$/;
const NUMBER_TAGS = /^(?:QUC|CLO|SCO)$/;
const NONE = "none";

const keyOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** The Bank took sentences from entailment benchmarks, and repeats a few of its own. No weight may learn from those. */
function testedSentences(): Set<string> {
  const files = ["sick", "fracas", "rte"].flatMap((set) =>
    readdirSync(dataFolder(set))
      .filter((name) => (set === "rte" ? /test\.xml$/ : /\.(?:txt|xml)$/).test(name))
      .map((name) => readFileSync(join(dataFolder(set), name), "utf8")),
  );
  const texts = files.flatMap((text) => text.split(/[\t\n]|<[^>]*>/));
  const held = (["dev", "test", "eval"] as const).flatMap((split) => loadPmb(split).map(({ text }) => text));
  return new Set([...held, ...texts, ...texts.flatMap((text) => text.split(/(?<=[.?!]) /))].map(keyOf));
}

/** The training documents that no benchmark tests. */
export function untestedDocuments(): PmbToken[][] {
  const tested = testedSentences();
  const isFree = ({ text }: PmbDocument): boolean => !tested.has(keyOf(text));
  return loadPmb("train").flatMap((document) => (isFree(document) ? [[...(document.tokens ?? [])]] : []));
}

/** Whether the noun before a preposition still seeks it: in "his mother", the possessive has filled that place. */
function followsSeekingNoun(tokens: readonly PmbToken[], index: number): boolean {
  if (!/^\(?np?\/pp/.test(tokens[index - 1]?.category ?? "")) return false;
  const before = tokens
    .slice(0, index - 1)
    .findLast(({ category }) => !/^\(?n\/(?:n|\(n\/pp\))|^\(n\/pp\)\//.test(category));
  return !before?.category.includes("np/(n/pp)");
}

function wordsOf(token: PmbToken, index: number, tokens: readonly PmbToken[]): LabelledWord[] {
  const { tag, roles, sense } = token;
  const isOfNoun = token.category.startsWith("pp/") && followsSeekingNoun(tokens, index);
  const isName = NAME_TAGS.test(tag);
  const isOne = isName || NUMBER_TAGS.test(tag);
  const parts = token.text.split(" ");
  return parts.map((text, part) => {
    const joins = isOne && part > 0 ? "yes" : "no";
    if (part < parts.length - 1) {
      const isCompound = /^(?:CON|ROL|UOM)$/.test(tag) && parts.length === 2;
      return { text, joins, tag: isName ? tag : undefined, like: isCompound ? ["n/n"] : undefined };
    }
    return {
      text,
      joins,
      tag,
      category: token.category + (isOfNoun ? OF_NOUN : ""),
      sort: isName && sense !== "O" ? sense : undefined,
      role: roles.at(-1) ?? NONE,
      firstRole: roles.length > 1 ? roles[0] : undefined,
      secondRole: roles.length > 2 ? roles[1] : undefined,
    };
  });
}

/** A document's sentences, with each token of several words split. Its labels go to the last of them. */
export function goldSentences(tokens: readonly PmbToken[]): LabelledSentence[] {
  const words = tokens.flatMap(wordsOf);
  const ends = words.flatMap(({ category }, index) =>
    category === "." && /^\p{Lu}/u.test(words[index + 1]?.text ?? "") ? [index + 1] : [],
  );
  // The whole is kept too, since that is what the benchmark tags.
  return ends.length === 0 ? [words] : [words, ...[0, ...ends].map((start, i) => words.slice(start, ends[i]))];
}

/** Each word's commonest sense, where that is not its first. */
export function usualSenses(documents: readonly PmbToken[][]): string[] {
  const senses = frequent(
    documents.flat().map(({ sense }) => sense),
    1,
  );
  const usual = new Map(senses.reverse().map((sense) => [sense.slice(0, -2), sense]));
  return [...usual.values()].filter((sense) => /\.\d\d$/.test(sense) && !sense.endsWith("01")).sort();
}
