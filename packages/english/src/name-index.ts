import { isFunctionWord } from "./function-words.js";
import { corrections } from "./spelling.js";
import { spellingsInNames } from "./vocabulary/aliases.js";
import { WordPostings } from "./word-postings.js";
import { plural, singular, wordsOf } from "./words.js";

export interface NameMatch {
  /** The name's position in the list that was indexed. */
  readonly name: number;
  /** "whole": every word, but for case, marks, plurals and order. "part": some words. "typo": either, once corrected. */
  readonly match: "whole" | "part" | "typo";
}

/** A phrase ready to look up, so that many indexes can share the work of reading it. */
export interface Phrase {
  readonly words: readonly string[];
  /** For each word, its singular, plural and shortened spellings. */
  readonly forms: readonly (readonly string[])[];
}

/** A phrase that is part of more names than this is too common to name any of them. */
export const MAX_PART_MATCHES = 2000;
/** Spelling is corrected against at most this many names. */
export const MAX_NAMES_FOR_TYPOS = 50_000;

function formsOf(word: string): string[] {
  if (word.length < 3 || /\d/.test(word)) return [word];
  const one = singular(word);
  return [word, one === word ? plural(word) : one];
}

/** Beside another word, a short form is safe to take: "Main Street" is `MAIN ST`, but "street" alone is not `St Ives`. */
function phraseOf(words: readonly string[]): Phrase {
  const isLong = words.filter((word) => !isFunctionWord(word)).length > 1;
  return {
    words,
    forms: words.map((word) => (isLong ? [...formsOf(word), ...spellingsInNames(word)] : formsOf(word))),
  };
}

export function readPhrase(text: string): Phrase {
  return phraseOf(wordsOf(text));
}

/** Finds names by their words. A lookup costs the number of names that share the phrase's rarest word. */
export class NameIndex {
  private readonly postings: WordPostings;
  private vocabulary: Map<string, Set<string>> | undefined;

  constructor(readonly names: readonly string[]) {
    this.postings = new WordPostings(names);
  }

  /** The names that the phrase spells whole; failing that, those it is part of; failing that, near spellings. */
  find(text: string | Phrase, { typos = true }: { readonly typos?: boolean } = {}): NameMatch[] {
    const phrase = typeof text === "string" ? readPhrase(text) : text;
    const found = this.findSpelled(phrase);
    return found.length > 0 || !typos ? found : this.findMisspelled(phrase);
  }

  /** Whether some name has this folded word, in the singular or the plural. */
  hasWord(word: string): boolean {
    return this.holders(formsOf(word), 1).size > 0;
  }

  private holders(forms: readonly string[], most: number): Set<number> {
    const found = new Set<number>();
    for (const form of forms) this.postings.collect(form, found, most);
    return found;
  }

  private findSpelled({ words, forms }: Phrase): NameMatch[] {
    if (words.length === 0) return [];
    const joined = words.length === 1 ? forms[0] : formsOf(words.join(""));
    const runTogether = [...this.holders(joined, MAX_PART_MATCHES + 1)].filter((name) =>
      joined.includes(wordsOf(this.names[name]).join("")),
    );
    // "12 3" is not "123", and a name spelled just as asked beats its plural.
    const exact = runTogether.filter((name) => wordsOf(this.names[name]).join(" ") === words.join(" "));
    const spelled = exact.length > 0 || /\d \d/.test(words.join(" ")) ? exact : runTogether;
    if (spelled.length > 0) return spelled.map((name) => ({ name, match: "whole" }));

    const needed = forms.filter((_, i) => !isFunctionWord(words[i]) && words[i] !== "s");
    if (needed.length === 0) return [];
    const sizes = needed.map((spellings) => spellings.reduce((sum, form) => sum + this.postings.estimate(form), 0));
    const holders = this.holders(needed[sizes.indexOf(Math.min(...sizes))], MAX_PART_MATCHES + 1);
    if (holders.size > MAX_PART_MATCHES) return [];

    const matches: NameMatch[] = [];
    for (const name of holders) {
      const own = wordsOf(this.names[name]);
      if (!needed.every((spellings) => own.some((word) => spellings.includes(word)))) continue;
      const covered = own.every((word) => isFunctionWord(word) || forms.some((spellings) => spellings.includes(word)));
      const reordered =
        covered &&
        !isFunctionWord(words[0]) &&
        !isFunctionWord(words[words.length - 1]) &&
        needed.length > 1 &&
        !own.some((word) => /^\d|^.$/.test(word));
      matches.push({ name, match: reordered ? "whole" : "part" });
    }
    const whole = matches.filter(({ match }) => match === "whole");
    return whole.length > 0 ? whole : matches;
  }

  /** Corrects the phrase's one unknown word. */
  private findMisspelled({ words }: Phrase): NameMatch[] {
    if (this.names.length > MAX_NAMES_FOR_TYPOS) return [];
    const unknown = words.filter((word) => !isFunctionWord(word) && !this.hasWord(word));
    if (unknown.length !== 1) return [];
    const known = this.wordsStartingWith(unknown[0][0]);
    const near = new Set(
      formsOf(unknown[0]).flatMap((form, i) =>
        i === 0 || form.length < unknown[0].length ? corrections(form, known) : [],
      ),
    );
    return [...near]
      .flatMap((fixed) => this.findSpelled(phraseOf(words.map((word) => (word === unknown[0] ? fixed : word)))))
      .map(({ name }) => ({ name, match: "typo" }));
  }

  private wordsStartingWith(letter: string): Iterable<string> {
    if (this.vocabulary === undefined) {
      this.vocabulary = new Map();
      for (const word of this.names.flatMap(wordsOf)) {
        this.vocabulary.set(word[0], (this.vocabulary.get(word[0]) ?? new Set<string>()).add(word));
      }
    }
    return this.vocabulary.get(letter) ?? [];
  }
}
