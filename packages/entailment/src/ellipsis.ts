/** A word as the reader tags it, with a Penn part of speech. */
export interface Tagged {
  readonly text: string;
  readonly lemma: string;
  readonly pos: string;
}

export type Tag = (text: string) => readonly Tagged[];

/** A clause, cut before its verb. */
interface Clause {
  readonly subject: readonly Tagged[];
  /** From the first verb, auxiliaries included. */
  readonly predicate: readonly Tagged[];
}

const AUXILIARY = "(do|does|did|has|have|had|will|can|is going to|are going to)";
const NEGATION = "( ?n['’]t| not)?";
const PREPOSITIONS = "at|on|in|by|to|with|from|for";
const PHRASES = `((?: (?:${PREPOSITIONS}) .+?)?)`;
const SO_DID = new RegExp(`^so ${AUXILIARY} (.+)$`, "i");
const DID_TOO = new RegExp(`^(.+?) ${AUXILIARY}${NEGATION}${PHRASES}(?: too| as well| either)?$`, "i");
const FRAGMENT = new RegExp(`^(.*?)(?:^| )((?:${PREPOSITIONS}) .+)$`, "i");
const DID_AT_END = /^(.+) (before|after|that) ((?:\S+ ){1,3})(?:did|does|do)$/;
const THAN_DID = / than (?:\S+ ){1,3}(?:did|does|do|has|have|is|are|was|were)$/;
const SECOND_CLAUSE = /^(.+?)(,? and (?=so )|, and |, but |, then )(.+)$/;
const LONGEST_FRAGMENT = 7;
const LONGEST_SENTENCE = 200;

function isShort(text: string): boolean {
  return text.split(" ").length <= LONGEST_FRAGMENT;
}

function lastSentence(words: readonly Tagged[]): readonly Tagged[] {
  return words.slice(words.slice(0, -1).findLastIndex(({ text }) => /^[.?!]$/.test(text)) + 1);
}

function isVerb({ pos }: Tagged): boolean {
  return pos.startsWith("VB") || pos === "MD";
}

function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

function spell(words: readonly Tagged[]): string {
  return words
    .map(({ text }) => text)
    .join(" ")
    .replace(/ (?=['’]s?\b|n['’]t|,)/g, "");
}

function clauseOf(words: readonly Tagged[]): Clause | undefined {
  const said = words.filter(({ text }, i) => !/^[.?!]$/.test(text) && !(i === 0 && /^(?:if|and|but)$/i.test(text)));
  const cut = said.findIndex((word, i) => i > 0 && isVerb(word));
  if (cut < 0) return undefined;
  // A question puts its auxiliary first.
  const [asked] = isVerb(said[0]) ? said : [];
  if (asked === undefined) return { subject: said.slice(0, cut), predicate: said.slice(cut) };
  return { subject: said.slice(1, cut), predicate: [{ ...asked, text: asked.text.toLowerCase() }, ...said.slice(cut)] };
}

/** The predicate with new prepositional phrases in place of those that share their preposition. */
function replacing(predicate: string, phrases: string): string {
  const split = (text: string): string[] => text.split(new RegExp(` (?=(?:${PREPOSITIONS}) )`, "i")).filter(Boolean);
  const fresh = split(phrases.trim().replace(/^\w/, (letter) => letter.toLowerCase()));
  const [verb, ...old] = split(predicate);
  const kept = old.filter((phrase) => !fresh.some((one) => one.split(" ")[0] === phrase.split(" ")[0]));
  return [verb, ...kept, ...fresh].join(" ");
}

/** The antecedent's verb phrase, in the form that the auxiliary asks for. */
function verbPhrase({ predicate }: Clause, auxiliary: string, isNegated: boolean): string {
  const isHelper = (word: Tagged, i: number): boolean =>
    word.lemma === "not" || (/^(?:do|have|will|can)$/.test(word.lemma) && predicate.slice(i + 1, i + 3).some(isVerb));
  const start = predicate.findIndex((word, i) => !isHelper(word, i));
  const [verb, ...rest] = predicate.slice(start);
  const not = isNegated ? " not" : "";
  if (/^(?:do|does|did)$/.test(auxiliary) && !isNegated && start === 0) return spell(predicate);
  if (/^ha/.test(auxiliary)) return `${auxiliary}${not} ${spell([verb, ...rest])}`;
  return `${auxiliary.endsWith("going to") ? "will" : auxiliary}${not} ${spell([{ ...verb, text: verb.lemma }, ...rest])}`;
}

/** "Bill owns a blue one", after a clause with the same verb, borrows that clause's noun. */
function withNoun(words: readonly Tagged[], { predicate }: Clause): string | undefined {
  const own = clauseOf(words);
  const said = own?.predicate.filter(({ lemma }) => lemma !== "too") ?? [];
  const object = predicate.slice(1, predicate.findLastIndex(({ pos }) => pos.startsWith("NN")) + 1);
  if (own === undefined || !/^ones?$/.test(said.at(-1)?.text ?? "") || object.length === 0) return undefined;
  if (said[0].lemma !== predicate[0].lemma) return undefined;
  return spell([...own.subject, ...said.slice(0, -1), ...(said.length === 2 ? object : object.slice(-1))]);
}

/** "So did Bill", "Bill didn't", "Bill did at five". */
function withVerbPhrase(text: string, antecedent: Clause): string | undefined {
  const so = SO_DID.exec(text);
  if (so !== null) return `${so[2]} ${verbPhrase(antecedent, so[1].toLowerCase(), false)}`;
  const [, subject, auxiliary, not, phrases] = DID_TOO.exec(text) ?? [];
  // A longer subject is likely a clause, as in "Mary knows what John did".
  if (subject === undefined || (subject.split(" ").length > 2 && !text.endsWith(" too"))) return undefined;
  if (auxiliary.startsWith("ha") && phrases !== "") return undefined;
  // "John wanted to buy a car, and he did" takes up the infinitive.
  const infinitive = antecedent.predicate.findIndex((word, i, all) => all[i - 1]?.text === "to" && word.pos === "VB");
  if (/^(?:he|she|they|I|we)$/i.test(subject) && infinitive > 0) {
    return `${subject} ${auxiliary}${not === undefined ? "" : " not"} ${spell(antecedent.predicate.slice(infinitive))}`;
  }
  return `${subject} ${replacing(verbPhrase(antecedent, auxiliary, not !== undefined), phrases)}`;
}

/** "Bill by train", "On Friday", "But only one woman". `isAdded` says that a conjunction came before it. */
function withVerb(text: string, antecedent: Clause, isAdded: boolean, tag: Tag): string | undefined {
  const [, named = text, added = ""] = FRAGMENT.exec(text) ?? [];
  const predicate = spell(antecedent.predicate);
  const isParallel = predicate.includes(` ${added.split(" ")[0]} `) && /^(?:\p{Lu}\S*|the \S+)$/u.test(named);
  if (!isParallel && named !== "" && !(isAdded && added === "" && !tag(`${text}.`).some(isVerb))) return undefined;
  return `${named || spell(antecedent.subject)} ${replacing(predicate, added)}`;
}

/** "… and so did Bill": the second clause of a sentence, completed from the first. */
function completedSecond(text: string, tag: Tag, isStrict: boolean): string | undefined {
  const [, first, joiner, second] = SECOND_CLAUSE.exec(text) ?? [];
  if (second === undefined || !isShort(second)) return undefined;
  const antecedent = clauseOf(tag(`${first}.`));
  const rest =
    antecedent &&
    (withVerbPhrase(second, antecedent) ??
      (first.includes(",") ? undefined : withVerb(second, antecedent, false, tag)));
  if (rest === undefined) return undefined;
  if (joiner === ", then ") return first + joiner + rest;
  return isStrict && /\b(?:his|her|its|their)\b/.test(first)
    ? `${first}, and ${rest}`
    : `${first}. ${capitalised(rest)}`;
}

/** A short sentence, completed from the one before. A hypothesis with no verb is left as it is. */
function completedFrom(previous: string, sentence: string, isHypothesis: boolean, tag: Tag): string | undefined {
  const text = sentence.replace(/^(?:and|but) /i, "");
  const antecedent = isShort(text) ? clauseOf(lastSentence(tag(previous))) : undefined;
  if (antecedent === undefined) return undefined;
  const whole =
    withVerbPhrase(text, antecedent) ?? (/\bones?\b/.test(text) ? withNoun(tag(`${text}.`), antecedent) : undefined);
  return whole ?? (isHypothesis ? undefined : withVerb(text, antecedent, text !== sentence, tag));
}

/** "Jones left before Smith did" finds its verb phrase in its own main clause. */
function completedWithin(text: string, tag: Tag): string | undefined {
  if (THAN_DID.test(text)) return text.replace(/ \w+$/, "");
  const [, main, joiner, subject] = DID_AT_END.exec(text) ?? [];
  const predicate = main === undefined ? undefined : clauseOf(tag(main))?.predicate;
  if (predicate === undefined) return undefined;
  // In "spoke to everyone that John did", the relative clause leaves a gap for the object.
  const object = predicate.findIndex(({ pos }, i) => i > 0 && /^(?:DT|NN)/.test(pos));
  return `${main} ${joiner} ${subject}${spell(joiner === "that" ? predicate.slice(0, object) : predicate)}`;
}

/**
 * Given premises and then a hypothesis, writes out what each leaves to be understood from the clause before it: "So did Bill", "Bill didn't",
 * "and Bill by train", "On Friday", "a blue one". A sentence with nothing left out comes back as it is. In "Smith likes
 * his boss and so does Jones", the strict reading has one boss and the other has one each.
 */
export function spelledOut(sentences: readonly string[], tag: Tag, isStrict: boolean): string[] {
  const done: string[] = [];
  for (const sentence of sentences) {
    const stop = /[.?!]$/.exec(sentence.trim())?.[0] ?? "";
    const text = sentence.trim().slice(0, stop === "" ? undefined : -1);
    const previous = done.at(-1);
    const isHypothesis = done.length === sentences.length - 1;
    const whole =
      text.length > LONGEST_SENTENCE || text.includes(". ")
        ? undefined
        : (completedSecond(text, tag, isStrict) ??
          completedWithin(text, tag) ??
          (previous === undefined ? undefined : completedFrom(previous, text, isHypothesis, tag)));
    done.push(whole === undefined ? sentence : capitalised(whole) + stop);
  }
  return done;
}
