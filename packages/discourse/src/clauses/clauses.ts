import type { Analysis } from "../analyses.js";
import { boxesOf, type Condition, conditionsIn, type Drs, type Proposition, type Referent } from "../drs/types.js";
import type { Candidate } from "../semantics/antecedents.js";
import { draftOf } from "../semantics/build.js";
import { CONNECTED, type Draft, PRESUPPOSED } from "../semantics/draft.js";
import { resolve } from "../semantics/resolve.js";
import { quoted, Sheet } from "./sheet.js";
import { writeTense } from "./times.js";
import { WordWriter } from "./words.js";

// The clause format of the Parallel Meaning Bank, release 4. There a presupposition keeps a box of its own, negation
// is the only connective, and a tense stands outside negation.

const RELATIONS: Readonly<Record<string, string>> = {
  but: "CONTRAST",
  although: "CONTRAST",
  though: "CONTRAST",
  because: "EXPLANATION",
  since: "EXPLANATION",
  so: "RESULT",
};
const PRONOUN_CONCEPTS = { male: "male.n.02", female: "female.n.02", thing: "entity.n.01", plural: "person.n.01" };
/** Of an event's tenses, the later here wins: "has gone" is past. */
const TENSES = ["present", "past", "future"];

/** What sentences share. */
interface Discourse {
  readonly sheet: Sheet;
  readonly variables: Map<string, string>;
  /** The box of each presupposed referent. */
  readonly presupposed: Map<string, string>;
  /** The variable of each tense. */
  readonly times: Map<string, string>;
}

class SentenceWriter {
  private readonly sheet: Sheet;
  private readonly conditions: readonly Condition[];
  private readonly referents: ReadonlyMap<string, Referent>;
  private readonly words: WordWriter;
  /** The variable of each event's time. */
  private readonly times = new Map<string, string>();

  constructor(
    private readonly discourse: Discourse,
    private readonly draft: Draft,
    private readonly bindings: ReadonlyMap<string, string>,
    { parse, tagged }: Analysis,
  ) {
    this.sheet = discourse.sheet;
    this.conditions = conditionsIn(draft.box);
    const boxes = [draft.box, ...this.conditions.flatMap(boxesOf)];
    this.referents = new Map(boxes.flatMap(({ referents }) => referents.map((referent) => [referent.name, referent])));
    this.words = new WordWriter(this.sheet, draft.box, parse.words, tagged, {
      of: this.variableOf,
      timeOf: (event) => this.times.get(event),
    });
  }

  write(box: string): void {
    this.tenses(box);
    this.box(this.draft.box, box);
  }

  private tenses(box: string): void {
    const tenses = this.conditions.flatMap((one) => (one.kind === "predicate" && one.class === "tense" ? [one] : []));
    const { times } = this.discourse;
    for (const {
      args: [event],
    } of tenses) {
      const tense =
        TENSES.findLast((lemma) => tenses.some((one) => one.args[0] === event && one.lemma === lemma)) ?? "present";
      if (!times.has(tense)) times.set(tense, writeTense(this.sheet, box, tense));
      this.times.set(event, times.get(tense) as string);
    }
  }

  /** "My" and "your" need no referent. */
  private isConstant(name: string): boolean {
    const isOwner = this.conditions.some(
      (one) => one.kind === "predicate" && one.lemma === "owner" && one.args[1] === name,
    );
    return isOwner && this.referents.get(name)?.kind === "pronoun" && this.draft.mentions.get(name)?.name !== undefined;
  }

  /** Each "I" and "you" has a referent of its own. */
  private antecedentOf(name: string): string | undefined {
    const isDeictic = this.referents.get(name)?.kind === "pronoun" && this.draft.mentions.get(name)?.name !== undefined;
    return isDeictic && !/sel(?:f|ves)$/.test(this.referents.get(name)?.determiner ?? "")
      ? undefined
      : this.bindings.get(name);
  }

  private readonly variableOf = (written: string): string => {
    if (this.isConstant(written)) return quoted(this.draft.mentions.get(written)?.name ?? "");
    const name = this.antecedentOf(written) ?? written;
    const { variables } = this.discourse;
    const letter = this.referents.get(name)?.kind !== "event" ? "x" : this.words.find(name, "adjective") ? "s" : "e";
    if (!variables.has(name)) variables.set(name, this.words.timedBy(name) ?? this.sheet.fresh(letter));
    return variables.get(name) as string;
  };

  private box({ referents, conditions }: Drs, label: string): void {
    for (const referent of referents) this.referent(referent, label);
    for (const condition of conditions) this.condition(condition, label);
  }

  private referent(referent: Referent, box: string): void {
    const { name, kind, determiner } = referent;
    if (kind === "proposition" || this.words.isFused(name) || this.words.timedBy(name) !== undefined) return;
    const variable = this.variableOf(name);
    const mention = this.draft.mentions.get(name);
    this.sheet.write(box, "REF", variable);
    if (this.times.has(name)) this.sheet.write(box, "Time", variable, this.times.get(name) as string);
    const isCounted = this.conditions.some((one) => one.kind === "count" && one.referent === name);
    if (kind === "asked" && !isCounted)
      this.sheet.write(box, /^(?:where|when|why|how)$/.test(determiner ?? "") ? "EQU" : "Name", variable, '"?"');
    if (mention === undefined || mention.name !== undefined || this.words.find(name, "noun") !== undefined) return;
    this.sheet.concept(box, PRONOUN_CONCEPTS[mention.pronoun === undefined ? "thing" : mention.agrees[0]], variable);
  }

  private condition(condition: Condition, box: string): void {
    const { sheet, words } = this;
    switch (condition.kind) {
      case "predicate":
        if (this.referents.get(condition.args.at(-1) ?? "")?.kind !== "proposition") words.predicate(box, condition);
        break;
      case "named":
        words.named(box, condition);
        break;
      case "count":
        words.count(box, condition.referent, condition.count, this.referents.get(condition.referent)?.kind === "asked");
        break;
      case "equal":
        sheet.write(box, "EQU", this.variableOf(condition.left), this.variableOf(condition.right));
        break;
      case "not":
        this.box(condition.drs, sheet.open(box, "NEGATION"));
        break;
      case "implies": {
        const isConditional = words.wordOf(condition).pos === "IN";
        const first = isConditional ? box : sheet.open(box, "NEGATION");
        this.box(condition.antecedent, first);
        this.box(condition.consequent, sheet.open(first, isConditional ? "CONSEQUENCE" : "NEGATION"));
        break;
      }
      case "or": {
        const neither = sheet.open(box, "NEGATION");
        for (const alternative of condition.alternatives) this.box(alternative, sheet.open(neither, "NEGATION"));
        break;
      }
      case "duplex":
        for (const part of boxesOf(condition)) this.box(part, box);
        break;
      case "proposition":
        if (condition.governor === PRESUPPOSED) this.presupposition(condition, box);
        else this.proposition(condition, box);
    }
  }

  private presupposition({ referent, drs }: Proposition, box: string): void {
    const { presupposed } = this.discourse;
    if (this.isConstant(referent)) return;
    const antecedent = this.antecedentOf(referent);
    const isLocal = drs.conditions.some(
      (one) => one.kind === "named" && (one.sort === "time" || this.referents.get(referent)?.kind === "pronoun"),
    );
    if (antecedent === undefined && (isLocal || this.words.timedBy(referent) !== undefined)) this.box(drs, box);
    else if (antecedent === undefined) {
      const own = this.sheet.fresh("b");
      presupposed.set(referent, own);
      this.sheet.write(own, "PRESUPPOSITION", box);
      this.box(drs, own);
    } else if (presupposed.has(antecedent) && presupposed.get(antecedent) !== box) {
      this.sheet.write(presupposed.get(antecedent) as string, "PRESUPPOSITION", box);
    }
  }

  private proposition({ referent, governor, drs }: Proposition, box: string): void {
    const link = this.conditions.find((one) => one.kind === "predicate" && one.args.at(-1) === referent);
    if (link?.kind !== "predicate") {
      const connective = governor.slice(CONNECTED.length);
      const isSimultaneous = /^(?:when|while|after|before|until|as)$/.test(connective);
      this.box(
        drs,
        isSimultaneous
          ? box
          : this.sheet.open(box, Object.hasOwn(RELATIONS, connective) ? RELATIONS[connective] : "CONTINUATION"),
      );
    } else if (link.lemma === "topic") {
      const content = this.sheet.open(box, "ATTRIBUTION");
      this.sheet.write(box, "Proposition", this.variableOf(link.args[0]), content);
      this.box(drs, content);
    } else this.box(drs, this.sheet.open(box, link.lemma === "necessary" ? "NECESSITY" : "POSSIBILITY"));
  }
}

/** The clauses of a text, from one analysis of each sentence. */
export function clausesOf(analyses: readonly Analysis[], senses: readonly string[]): string[] {
  const sheet = new Sheet(senses);
  const discourse: Discourse = { sheet, variables: new Map(), presupposed: new Map(), times: new Map() };
  let candidates: readonly Candidate[] = [];
  let box: string | undefined;
  for (const [sentence, analysis] of analyses.entries()) {
    const { tree, parse, tagged, mood } = analysis;
    const draft = draftOf(tree, parse.words, tagged, { sentence, isQuestion: mood === "question", asBank: true });
    const resolved = resolve(draft, candidates);
    candidates = resolved.candidates;
    box = box === undefined ? sheet.fresh("b") : sheet.open(box, "CONTINUATION");
    new SentenceWriter(discourse, draft, resolved.bindings, analysis).write(box);
  }
  return [...new Set(sheet.lines)];
}
