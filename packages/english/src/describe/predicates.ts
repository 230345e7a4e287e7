import { plural, singular } from "../words.js";

// A declaration gives a predicate's phrase but not its part of speech, so that is guessed from the phrase's shape.
// A wrong guess makes a reading clumsy, never wrong.

const PREPOSITION =
  /^(?:of|in|on|at|to|by|with|from|for|than|near|above|below|under|over|behind|beside|between|inside|before|after|through|into|about)$/;
const ADJECTIVE =
  /^(?:sad|happy|angry|hungry|sleepy|busy|tall|short|big|small|large|little|long|wide|high|low|old|young|new|good|bad|rich|poor|smart|wise|kind|nice|fast|slow|hot|cold|heavy|light|strong|weak|empty|even|odd|major|important|special|mortal|alive|dead|asleep|awake|red|green|blue|yellow|black|white|gr[ae]y|brown|purple|round|male|female|.{3,}(?:ous|ful|less|ive|able|ible|ish|ed))$/;
const BASE_VERB =
  /^(?:love|like|hate|see|know|own|have|chase|bite|eat|read|give|meet|help|admire|follow|visit|climb|border|contain|touch|traverse|walk|run|sleep|talk|bark|smile|sing|dance|swim|fly|live|work|teach)$/;
/** Past tenses that no passive shares: "lived in", unlike "located in". */
const PAST_VERB =
  /^(?:lived|worked|died|studied|starred|graduated|appeared|went|wrote|saw|knew|gave|ate|bit|met|taught|won|sang|drove|spoke)$/;
const COMPARATIVE =
  /^(?:tall|short|bigg|small|larg|long|wid|high|low|old|young|rich|poor|smart|fast|slow|heavi|strong|weak|great|bett|earli|lat)er$/;

export interface Agreement {
  readonly plural?: boolean;
  readonly negated?: boolean;
}

function isThirdPerson(word: string): boolean {
  return word === "is" || /[^siu']s$/.test(word);
}

/** One word alone may be a noun, such as "saw", but not with an object after it: "won award". */
function isPast(words: readonly string[], arity: number): boolean {
  return (arity > 1 || words.length > 1) && PAST_VERB.test(words[0]);
}

/** The plural of a noun of one word or several. */
export function pluralOf(noun: string): string {
  return noun.replace(/\p{L}+$/u, plural);
}

export function indefinite(noun: string): string {
  return `${/^(?:[aeio]|u(?!ni|s[eu]))/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** Whether a predicate of `arity` places is named by a noun: "girl", or "capital" in "has capital Austin". */
export function isNoun(phrase: string, arity: number): boolean {
  const words = phrase.split(" ");
  const [first, last] = [words[0], words[words.length - 1]];
  if (isThirdPerson(first) || BASE_VERB.test(phrase) || PREPOSITION.test(first) || PREPOSITION.test(last)) return false;
  if (isPast(words, arity) || (arity > 1 && COMPARATIVE.test(phrase))) return false;
  const isAdjective = ADJECTIVE.test(last) || (ADJECTIVE.test(first) && PREPOSITION.test(words[1]));
  // "Housing type" is a noun, though "touching" is not.
  return arity === 1 ? !isAdjective : !(words.length > 1 ? /..ed$/ : /..(?:ed|ing)$/).test(first);
}

export function toBe({ plural, negated }: Agreement): string {
  return `${plural ? "are" : "is"}${negated ? " not" : ""}`;
}

function conjugate(base: string, { plural: several, negated }: Agreement): string {
  if (negated) return `${several ? "do" : "does"} not ${base}`;
  // A verb takes -s by the same rules as a noun.
  return several ? base : base === "have" ? "has" : plural(base);
}

/** What follows the subject and comes before any objects: "is a girl", "do not like", "has capital". */
export function verbPhrase(phrase: string, arity: number, agreement: Agreement): string {
  if (isNoun(phrase, arity)) {
    if (arity > 1) return `${conjugate("have", agreement)} ${phrase}`;
    return `${toBe(agreement)} ${agreement.plural ? pluralOf(phrase) : indefinite(phrase)}`;
  }
  const [first, ...rest] = phrase.split(" ");
  const lead = (words: string): string => [words, ...rest].join(" ");
  if (first === "is") return lead(toBe(agreement));
  if (rest.at(-1) === "by" && !isThirdPerson(first)) return `${toBe(agreement)} ${phrase}`;
  if (BASE_VERB.test(first)) return lead(conjugate(first, agreement));
  if (isThirdPerson(first)) {
    return agreement.plural || agreement.negated
      ? lead(conjugate(first === "has" ? "have" : first === "lives" ? "live" : singular(first), agreement))
      : phrase;
  }
  if (isPast([first, ...rest], arity) || (arity > 1 && rest.length === 0 && first.endsWith("ed"))) {
    return agreement.negated ? `never ${phrase}` : phrase;
  }
  return `${toBe(agreement)} ${phrase}${arity > 1 && COMPARATIVE.test(phrase) ? " than" : ""}`;
}
