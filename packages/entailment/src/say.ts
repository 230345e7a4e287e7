import { argumentsOf, printTerm, type Term } from "@denotate/logic";
import { conjunctsOf } from "./forms.js";
import type { Vocabulary } from "./vocabulary.js";

interface Said {
  readonly kind: string;
  readonly words: string;
  readonly args: readonly Term[];
}

function saidBy(form: Term, vocabulary: Vocabulary): Said[] {
  return conjunctsOf(form).map((atom) => {
    const isAtom = atom.kind === "application" && atom.head.kind === "constant";
    const symbol = isAtom ? vocabulary.symbols.get((atom.head as { name: string }).name) : undefined;
    return {
      kind: symbol?.kind ?? "other",
      words: symbol?.lemma.replaceAll("_", " ") ?? "",
      args: isAtom ? atom.args : [],
    };
  });
}

/** "big dog", or "running" for an event. Undefined if the atoms are not just words for one thing. */
function phraseOf(said: readonly Said[]): { text: string; kind: "noun" | "adjective" | "verb" } | undefined {
  const ofKind = (wanted: string): string[] => said.filter(({ kind }) => kind === wanted).map(({ words }) => words);
  const [nouns, verbs] = [ofKind("noun"), ofKind("verb")];
  if (said.some(({ args }) => args.length !== 1) || nouns.length + verbs.length > 1) return undefined;
  if (verbs.length > 0) return { kind: "verb", text: [...verbs, ...ofKind("adverb")].join(" ") };
  const text = [...ofKind("adjective"), ...ofKind("adverb"), ...nouns].join(" ");
  return text === "" ? undefined : { kind: nouns.length > 0 ? "noun" : "adjective", text };
}

function complement({ text, kind }: NonNullable<ReturnType<typeof phraseOf>>): string {
  return kind === "noun" ? `${/^[aeiou]/.test(text) ? "an" : "a"} ${text}` : kind === "verb" ? `to ${text}` : text;
}

function sentence(form: Term, vocabulary: Vocabulary): string | undefined {
  const [quantified] = argumentsOf(form, "forall") ?? [];
  const rule = quantified?.kind === "lambda" ? argumentsOf(quantified.body, "implies") : undefined;
  if (rule !== undefined) {
    const [narrow, broad] = rule.map((side) => phraseOf(saidBy(side, vocabulary)));
    if (narrow === undefined || broad === undefined) return undefined;
    if (narrow.kind === "verb")
      return `To ${narrow.text} is ${broad.kind === "verb" ? "" : `to ${narrow.text} `}${complement(broad)}.`;
    return `${narrow.kind === "noun" ? "Every" : "Everything"} ${narrow.text} is ${complement(broad)}.`;
  }
  const said = saidBy(form, vocabulary);
  const nameOf = (term: Term): string =>
    printTerm(term)
      .replace(/(?:^|_)(\w)/g, (_, letter) => ` ${letter.toUpperCase()}`)
      .trim();
  const [one, other] = said[0]?.args.map(nameOf) ?? [];
  if (said.length === 1 && said[0].kind === "preposition") return `${one} is ${said[0].words} ${other}.`;
  const phrase = said.every(({ args }) => args.length === 1 && nameOf(args[0]) === one) ? phraseOf(said) : undefined;
  return phrase && `${one} is ${complement(phrase)}.`;
}

/** A missing fact in English, if it is of the kind "Paris is in France" or "Every poodle is a dog". */
export function say(form: Term, vocabulary: Vocabulary): string {
  return sentence(form, vocabulary) ?? printTerm(form);
}
