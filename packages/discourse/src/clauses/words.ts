import { type Condition, conditionsIn, type Drs, type Named } from "../drs/types.js";
import type { ParsedWord, TaggedSentence } from "../grammar/words.js";
import type { Slot } from "../semantics/draft.js";
import { sortOf } from "../semantics/noun-phrases.js";
import { lifeOf } from "../semantics/word-classes.js";
import { quoted, type Sheet } from "./sheet.js";
import { isTime, writeTime } from "./times.js";

/** Semantic tags of adverbs that the Bank gives no clause: "also", "even", "now". */
const SILENT = /^(?:ALT|EMP|NOW|NIL|BUT|AND|DIS|COO|SUB|PST|FUT|XCL|GRE|ITJ)$/;
const AMOUNTS: Readonly<Record<string, string>> = { few: "-", a_few: "-", fewer: "-", less: "-" };

/** The variables of one sentence's referents. */
export interface Variables {
  of(referent: string): string;
  /** The time of an event, if it has a tense. */
  timeOf(referent: string): string | undefined;
}

/** Writes the clauses of a sentence's words. Roles and the sorts of names come from the tagger. */
export class WordWriter {
  private readonly conditions: readonly Condition[];
  private readonly predicates: readonly Slot[];
  /** The variable for what a person is, as in `Role x1 x2`, and for a state's degree. */
  private readonly extras = new Map<string, string>();

  constructor(
    private readonly sheet: Sheet,
    draft: Drs,
    private readonly words: readonly ParsedWord[],
    private readonly tagged: TaggedSentence,
    private readonly variables: Variables,
  ) {
    this.conditions = conditionsIn(draft);
    this.predicates = this.conditions.filter((one) => one.kind === "predicate");
  }

  wordOf({ place }: Pick<Condition, "place">): ParsedWord {
    return this.words[place?.word ?? 0];
  }

  find(referent: string, ...classes: readonly string[]): Slot | undefined {
    return this.predicates.find((one) => one.args[0] === referent && classes.includes(one.class));
  }

  /** The event that a referent gives the time of, where the two can share the tense's variable. */
  timedBy(referent: string): string | undefined {
    const link = this.predicates.find((one) => one.class === "preposition" && one.args[1] === referent);
    const said = this.conditions.find(
      (one) => (one.kind === "named" ? one.referent : one.kind === "predicate" && one.args[0]) === referent,
    );
    const word = said && this.wordOf(said);
    if (link === undefined || !(word?.isDate || isTime(word?.text ?? ""))) return undefined;
    return /^(?:in|on|at|during)$/.test(link.lemma) ? this.variables.timeOf(link.args[0]) : undefined;
  }

  /** Whether a noun is the first half of a compound that WordNet has whole. */
  isFused(referent: string): boolean {
    const link = this.predicates.find(({ lemma, args }) => lemma === "compound" && args[1] === referent);
    const [first, second] = [referent, link?.args[0] ?? ""].map((name) => this.find(name, "noun"));
    const isAdjacent = first?.place !== undefined && first.place.word + 1 === second?.place?.word;
    return isAdjacent && this.tagged.dictionary.get(`${first?.lemma}_${second?.lemma}`) !== undefined;
  }

  named(box: string, named: Named): void {
    const { sheet } = this;
    const [word, variable] = [this.wordOf(named), this.variables.of(named.referent)];
    if (named.name === "speaker" || named.name === "hearer") {
      sheet.write(box, "EQU", variable, quoted(named.name));
      sheet.concept(box, "person.n.01", variable);
    } else if (word.isDate || isTime(word.text)) this.time(box, word, named.referent);
    else {
      sheet.write(box, "Name", variable, quoted(named.name));
      sheet.concept(box, sortOf(word, this.tagged), variable);
    }
  }

  count(box: string, referent: string, count: number | string, isAsked: boolean): void {
    const amount = isAsked ? "?" : typeof count === "number" ? count : (AMOUNTS[count] ?? "+");
    this.sheet.write(box, "Quantity", this.variables.of(referent), quoted(amount));
  }

  predicate(box: string, predicate: Slot): void {
    const variable = this.variables.of(predicate.args[0]);
    if (predicate.class === "noun") this.noun(box, predicate, variable);
    else if (predicate.class === "verb") this.sheet.concept(box, `${predicate.lemma}.v`, variable);
    else if (predicate.class === "adjective") this.adjective(box, predicate, variable);
    else if (predicate.class === "adverb") this.adverb(box, predicate, variable);
    else if (predicate.args.length === 2) this.relation(box, predicate, variable);
  }

  private role(word: ParsedWord, output: "role" | "firstRole" | "secondRole" = "role"): string {
    return this.tagged.tagging.best(output, word.last, (label) => label !== "none");
  }

  private time(box: string, word: ParsedWord, referent: string): void {
    const variable = this.variables.of(referent);
    if (this.timedBy(referent) === undefined) this.sheet.concept(box, "time.n.08", variable);
    writeTime(this.sheet, box, word.text, variable);
  }

  private noun(box: string, noun: Slot, variable: string): void {
    const { sheet } = this;
    const [word, [referent]] = [this.wordOf(noun), noun.args];
    if (this.isFused(referent)) return;
    const part = this.predicates.find(
      ({ lemma, args }) => lemma === "compound" && args[0] === referent && this.isFused(args[1]),
    );
    const before = this.words[(noun.place?.word ?? 0) - 1] as ParsedWord | undefined;
    const concept = `${part === undefined ? "" : `${before?.lemma}_`}${noun.lemma}.n`;
    const isNamed = this.conditions.some((one) => one.kind === "named" && one.referent === referent);
    if (isTime(word.text)) this.time(box, word, referent);
    else if (word.tag === "UOM" || word.numeral !== undefined) {
      sheet.concept(box, "measure.n.02", variable);
      sheet.attach(box, "Unit", variable, concept);
    } else if (isNamed && lifeOf(noun.lemma, this.tagged.dictionary) === "person") {
      sheet.attach(box, /^(?:mr|mrs|ms|miss|dr|sir)$/.test(noun.lemma) ? "Title" : "Role", variable, concept);
    } else if (word.tag === "ROL") {
      sheet.concept(box, "person.n.01", variable);
      sheet.write(box, "Role", variable, this.extra(box, referent, "x"));
      sheet.concept(box, concept, this.extra(box, referent, "x"));
    } else sheet.concept(box, concept, variable);
  }

  private extra(box: string, referent: string, letter: string): string {
    if (!this.extras.has(referent)) this.extras.set(referent, this.sheet.declare(box, letter));
    return this.extras.get(referent) as string;
  }

  private degree(box: string, state: string, word: string): void {
    const degree = this.extra(box, state, "s");
    const holder = this.predicates.find(({ args, slot }) => args[0] === state && slot === 0)?.args[1];
    this.sheet.write(box, "Degree", this.variables.of(state), degree);
    this.sheet.concept(box, `${word}.r`, degree);
    if (holder !== undefined && /^(?:more|less|as)$/.test(word))
      this.sheet.write(box, "Theme", degree, this.variables.of(holder));
  }

  private adjective(box: string, adjective: Slot, variable: string): void {
    const { lemma, degree, args } = adjective;
    const word = this.wordOf(adjective);
    this.sheet.concept(box, `${lemma}.a`, variable);
    if (degree !== undefined) this.degree(box, args[0], degree);
    else if (word.tag === "DEG" && !/\\N/.test(word.frame) && this.find(args[0], "adverb", "preposition") === undefined)
      this.sheet.write(box, "Value", variable, '"+"');
  }

  private adverb(box: string, adverb: Slot, variable: string): void {
    const word = this.wordOf(adverb);
    if (SILENT.test(word.tag)) return;
    if (this.find(adverb.args[0], "adjective") !== undefined && word.frame !== "ADV")
      this.degree(box, adverb.args[0], adverb.lemma);
    else if (/^t?here$/.test(adverb.lemma)) this.sheet.attach(box, this.role(word), variable, "location.n.01");
    else if (word.tag === "INT") this.degree(box, adverb.args[0], adverb.lemma);
    else this.sheet.attach(box, this.role(word), variable, `${adverb.lemma}.r`);
  }

  private relation(box: string, relation: Slot, variable: string): void {
    const {
      lemma,
      slot,
      args: [from, to],
    } = relation;
    const word = this.wordOf(relation);
    if (this.timedBy(to) !== undefined || this.isFused(to)) return;
    const other = this.variables.of(to);
    if (lemma === "member") {
      this.sheet.write(box, "Sub", variable, other);
      return;
    }
    const isExistential =
      slot === 1 && word.lemma === "be" && !this.predicates.some((one) => one.args[0] === from && one.slot === 0);
    const role = isExistential
      ? "Theme"
      : this.role(word, slot === 1 ? "firstRole" : slot === 2 ? "secondRole" : "role");
    const noun = this.find(from, "noun");
    const isOfRole = noun !== undefined && role === "Of" && this.wordOf(noun).tag === "ROL";
    const isStandard = /^(?:than|as)$/.test(lemma) && this.find(from, "adjective") !== undefined;
    if (isOfRole || isStandard) this.sheet.write(box, role, this.extra(box, from, isOfRole ? "x" : "s"), other);
    else if (role === "Equal") this.sheet.write(box, "EQU", variable, other);
    else if (slot === 0 && /^(?:Attribute|Colour)$/.test(role)) this.sheet.write(box, `${role}Of`, variable, other);
    else this.sheet.write(box, role, variable, other);
  }
}
