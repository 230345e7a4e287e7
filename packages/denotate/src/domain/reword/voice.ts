import { adjectivesFor, baseForms, singular, wordsOf } from "@denotate/english";
import { isNounPhrase, MONTH_NAMES, pluralOf, verbPhrase } from "@denotate/english/internal";
import type { FormGrammar, FormValue, Role } from "@denotate/learning";
import { pick } from "@denotate/learning/internal";

/** One phrase for a property, and how it is used. "does" and "undergoes" are the two ends of a verb. */
export interface Said {
  readonly phrase: string;
  readonly voice: Role["voice"];
}

type Option = string | false | undefined;

/** Makes the choices of one rewording: among wordings, phrases and spellings. */
export class Voice {
  constructor(
    readonly grammar: FormGrammar,
    private readonly random: () => number,
  ) {}

  maybe(chance: number): boolean {
    return this.random() < chance;
  }

  /** One of the options that apply. */
  one(...options: Option[]): string {
    const open = options.filter((option) => typeof option === "string");
    return pick(open, this.random);
  }

  /** One of some alternatives that are written with bars between them. */
  word(alternatives: string): string {
    return this.one(...alternatives.split("|"));
  }

  phrasesOf(name: string): readonly string[] {
    return this.grammar.signature.get(name)?.phrases ?? [name];
  }

  /** A name is mostly called by its first phrase, and now and then by another. */
  phrase(name: string): string {
    const phrases = this.phrasesOf(name);
    return (this.maybe(0.25) ? phrases[0] : this.one(...phrases)).replaceAll("_", " ");
  }

  noun(name: string, isPlural: boolean): string {
    const one = name === "" ? "thing" : this.phrase(name).replace(/\p{Ll}+$/u, singular);
    return isPlural ? pluralOf(one) : one;
  }

  said({ name, reversed, property }: Role): Said {
    const phrase = this.phrase(name);
    // "Beds" counts something, and "costs" is a verb.
    const isCount = property.value.kind === "number" && !VERBS_OF_AMOUNT.test(phrase) && !phrase.includes(" ");
    const isNoun = (isCount && !phrase.endsWith("ed")) || isNounPhrase(phrase, 2);
    if (!isNoun) return { phrase, voice: reversed ? "undergoes" : "does" };
    const isOwnerLast = this.grammar.signature.get(name)?.ownerLast === true;
    return { phrase, voice: reversed === isOwnerLast ? "has" : "is" };
  }

  verb(phrase: string, isPlural: boolean, negated = false, arity = 2): string {
    return verbPhrase(/^(?!is )\S+ by$/.test(phrase) ? `is ${phrase}` : phrase, arity, { plural: isPlural, negated });
  }

  /** "Longest" or "shorter" for a length, if English has such a word for any of the property's phrases. */
  adjective(
    { name, object }: Role,
    degree: "positive" | "comparative" | "superlative",
    sign: 1 | -1,
  ): string | undefined {
    const heads =
      object.kind === "date" ? ["@date"] : this.phrasesOf(name).map((phrase) => singular(wordsOf(phrase).at(-1) ?? ""));
    const isOnlyDate =
      object.kind !== "date" || this.grammar.roles.filter((role) => role.object.kind === "date").length === 1;
    const head = isOnlyDate ? heads.find((one) => adjectivesFor(one, "positive", sign).length > 0) : undefined;
    if (head === undefined) return undefined;
    const own = adjectivesFor(head, degree, sign).slice(0, degree === "positive" || head !== "@date" ? 1 : 3);
    const long = adjectivesFor(head, "positive", sign)
      .slice(0, degree === "positive" ? 0 : 1)
      .filter((word) => word.length > 7);
    return this.one(...own, ...long.map((word) => `${degree === "comparative" ? "more" : "most"} ${word}`));
  }

  value({ term }: FormValue, unit?: string): string {
    if (term.kind === "constant") return this.phrase(term.name);
    const text = String(term.value);
    if (term.type.kind === "date" && /^\d{4}-\d\d-\d\d$/.test(text)) {
      const [year, month, day] = text.split("-").map(Number);
      const name = MONTH_NAMES[month - 1].replace(/^./, (letter) => letter.toUpperCase());
      return this.one(text, `${day} ${name} ${year}`, `${name} ${day}, ${year}`);
    }
    if (term.type.kind !== "number") return text;
    if (unit !== undefined && this.maybe(0.8)) return /^\p{Sc}$/u.test(unit) ? `${unit}${text}` : `${text} ${unit}`;
    return this.maybe(0.3) ? (SPELLED[Number(text)] ?? text) : text;
  }
}

const SPELLED = [undefined, undefined, "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const VERBS_OF_AMOUNT = /^(?:costs|weighs|earns|lasts|takes|holds|sleeps|serves|measures|pays|scores|climbs)$/;

/** "Passes" as in "does it pass". Undefined for a phrase that goes with "is". */
export function infinitive(voice: Voice, phrase: string): string | undefined {
  const finite = voice.verb(phrase, true);
  if (finite.startsWith("are ")) return undefined;
  return finite.replace(
    /^\S+ed\b/,
    (past) => baseForms(past).at(/(?:[cgsuvz]|[^aeiou][aiou][dklmnrt])ed$/.test(past) ? 1 : 0) ?? past,
  );
}

/** "Run by" from "are run by", and "passing" from "pass": the form that can follow a noun. */
export function participle(voice: Voice, phrase: string): string {
  const finite = voice.verb(phrase, true);
  if (finite.startsWith("are ")) return finite.slice(4);
  if (finite.startsWith("have ")) return `with ${finite.slice(5)}`;
  return /^\S+ed\b/.test(finite)
    ? `that ${finite}`
    : finite.replace(/^([^aeiou ]+[aeiou])([bgmnpt])\b/, "$1$2$2").replace(/^(\S+?)e?(?= |$)/, "$1ing");
}
