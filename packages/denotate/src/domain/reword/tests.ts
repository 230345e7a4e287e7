import { singular } from "@denotate/english";
import { indefinite, isAgentNoun, pluralOf } from "@denotate/english/internal";
import type { FormTree, FormValue, Role } from "@denotate/learning";
import { meets } from "@denotate/learning/internal";
import type { Phrases } from "./phrases.js";
import { participle, type Voice } from "./voice.js";

/** A test in each of the places where English can put it. */
export interface Test {
  /** After a noun: "with a length over 5 km". */
  readonly after: string;
  /** As the verb phrase of a clause: "are longer than 5 km". */
  readonly finite?: string;
  /** Before a noun: "easy". */
  readonly before?: string;
}

const AMOUNTS: Readonly<Record<string, string>> = {
  eq: "_|exactly _",
  ne: "other than _|not _",
  gt: "more than _|over _|above _|greater than _",
  ge: "at least _|_ or more|no less than _|at least _",
  lt: "less than _|under _|below _|fewer than _",
  le: "at most _|_ or less|no more than _|up to _",
};
const TIMES: Readonly<Record<string, string>> = {
  eq: "in _",
  ne: "not in _|other than in _",
  gt: "after _|later than _",
  ge: "since _|in _ or later|no earlier than _",
  lt: "before _|earlier than _|prior to _",
  le: "in _ or earlier|no later than _|in or before _",
};
export const PLACE =
  /\b(?:area|city|country|county|district|department|location|place|region|room|state|town|valley|venue|zone|building|category|section)$/i;
const MAKER = /\b(?:author|artist|owner|brand)$/i;

export function isPluralNoun(phrase: string): boolean {
  return singular(phrase.toLowerCase()) !== phrase.toLowerCase();
}

/** Puts into words what narrows or ranks a noun. */
export class Tests {
  constructor(
    private readonly voice: Voice,
    private readonly nouns: Pick<Phrases, "denoting" | "objectNoun">,
  ) {}

  superlative({ rule, head, operation }: FormTree): string | undefined {
    return rule === "most"
      ? undefined
      : this.voice.adjective(head as Role, "superlative", operation === "max" ? 1 : -1);
  }

  /** "Highest" or "earliest", as suits a property. */
  extreme({ head, operation }: FormTree, phrase: string): string {
    const isMost = operation === "max";
    if ((head as Role).object.kind !== "number")
      return this.voice.word(isMost ? "latest|most recent" : "earliest|first");
    if (isPluralNoun(phrase))
      return this.voice.word(isMost ? "most|most|highest number of" : "fewest|least|lowest number of");
    return this.voice.word(isMost ? "highest|greatest|largest|biggest|most|maximum" : "lowest|smallest|least|minimum");
  }

  /** What makes one thing the best of several. */
  ranking(tree: FormTree): Test {
    const { voice } = this;
    const role = tree.head as Role;
    const isMost = tree.operation === "max";
    if (tree.rule === "most")
      return this.counted(
        role,
        voice.word(isMost ? "the most|the most|the largest number of" : "the fewest|the fewest|the least"),
        false,
      );
    const { phrase, voice: how } = voice.said(role);
    if (how === "has") return this.having(`the ${this.extreme(tree, phrase)} ${phrase}`, false);
    const end =
      role.object.kind === "number"
        ? isMost
          ? "the most"
          : "the least"
        : voice.word(isMost ? "last|most recently" : "first|earliest");
    return this.doing(phrase, end, false);
  }

  test({ rule, head, operation = "eq", parts: [object] }: FormTree, isPlural: boolean): Test {
    const { voice } = this;
    const role = head as Role;
    if (rule === "tally") return this.counted(role, this.amount(operation, this.nouns.denoting(object)), isPlural);
    if (rule === "compare" && object.rule === "values" && object.head === role)
      return this.againstOther(role, operation, this.nouns.denoting(object.parts[0]), isPlural);
    if (rule === "compare")
      return role.object.kind === "entity" || role.object.kind === "text"
        ? this.related(role, operation === "ne", object, isPlural)
        : this.measured(role, operation, object, isPlural);
    const phrase = voice.phrase(head?.name ?? "");
    const finite = voice.verb(phrase, isPlural, operation === "not", 1);
    const isAdjective = /^(?:is|are) (?:not )?\S+(?: friendly)?$/.test(finite);
    const having = /^(?:ha(?:s|ve)|(do(?:es)? not) have) (.*)/.exec(finite);
    const after = voice.one(
      `${voice.word("that|which")} ${finite}`,
      having !== null && `${having[1] ? voice.word("without|with no") : "with"} ${having[2]}`,
    );
    return { finite, after, before: isAdjective && operation !== "not" ? finite.replace(/^\S+ /, "") : undefined };
  }

  private amount(operation: string, value: string): string {
    return this.voice.word(AMOUNTS[operation]).replace("_", () => value);
  }

  private having(what: string, isPlural: boolean, negated = false): Test {
    const finite = `${this.voice.verb("has", isPlural, negated)} ${what}`;
    return {
      finite,
      after: this.voice.one(`that ${finite}`, ...Array(2).fill(`${negated ? "without" : "with"} ${what}`)),
    };
  }

  private being(what: string, isPlural: boolean, negated = false): Test {
    const rest = `${negated ? "not " : ""}${what}`;
    const finite = `${isPlural ? "are" : "is"} ${rest}`;
    return { finite, after: this.voice.one(`that ${finite}`, !what.startsWith("the ") && rest) };
  }

  private doing(phrase: string, object: string, isPlural: boolean, negated = false): Test {
    const { voice } = this;
    const finite = `${voice.verb(phrase, isPlural, negated)} ${object}`;
    const short = participle(voice, phrase);
    return {
      finite,
      after: voice.one(
        `${voice.word("that|that|which")} ${finite}`,
        !(negated && /^(?:that|with) /.test(short)) && `${negated ? "not " : ""}${short} ${object}`,
      ),
    };
  }

  private counted(role: Role, amount: string, isPlural: boolean): Test {
    const { phrase, voice: how } = this.voice.said(role);
    const things = `${amount} ${this.nouns.objectNoun(role, true)}`;
    if (how === "has") return this.having(`${amount} ${pluralOf(singular(phrase))}`, isPlural);
    if (how === "does") return this.doing(phrase, things, isPlural);
    if (this.isOnlyWay(role) && (how === "is" || this.voice.maybe(0.5))) return this.having(things, isPlural);
    return how === "is"
      ? this.being(`the ${phrase} of ${things}`, isPlural)
      : { after: `that ${things} ${this.voice.verb(phrase, true)}` };
  }

  /** No other property joins such things to such values, so it can go without saying. */
  private isOnlyWay(role: Role): boolean {
    return this.voice.grammar
      .rolesFrom(role.range)
      .every((other) => other === role || !meets(other.object, role.object));
  }

  private related(role: Role, negated: boolean, object: FormTree, isPlural: boolean): Test {
    const { voice } = this;
    const { phrase, voice: how } = voice.said(role);
    const other = this.nouns.denoting(object, true);
    if (how === "does") return this.doing(phrase, other, isPlural, negated);
    if (how === "undergoes")
      return { after: `${voice.word("that |which |")}${other} ${voice.verb(phrase, false, negated)}` };
    if (how === "is")
      return this.isOnlyWay(role) && voice.maybe(0.3)
        ? this.having(other, isPlural, negated)
        : this.being(`the ${phrase} of ${other}`, isPlural, negated);
    const isName = object.rule === "value" || object.rule === "either";
    const isUnsaid = this.isOnlyWay(role) && voice.maybe(0.7);
    if (isUnsaid && PLACE.test(phrase)) return this.being(`${voice.word("in|in|at|from")} ${other}`, isPlural, negated);
    if (isUnsaid && (MAKER.test(phrase) || isAgentNoun(phrase.toLowerCase())))
      return this.being(`by ${other}`, isPlural, negated);
    if (isUnsaid && /^(?:name|title)$/i.test(phrase))
      return this.being(`${voice.word("called|named")} ${other}`, isPlural, negated);
    if (isUnsaid && isName && (role.object.kind === "text" || this.nouns.objectNoun(role, false) === "thing")) {
      const isWord = role.object.kind === "text" || /^\p{Ll}/u.test(other);
      const test = isWord ? this.being(other, isPlural, negated) : this.having(other, isPlural, negated);
      return { finite: test.finite, after: `that ${test.finite}`, before: negated ? undefined : other };
    }
    if (object.rule === "things" && other.includes(phrase))
      return this.being(`${voice.word("of|for|from")} ${other}`, isPlural, negated);
    const test = this.having(voice.one(`${other} as ${phrase}`, isName && `${phrase} ${other}`), isPlural, negated);
    return { ...test, after: voice.one(test.after, `whose ${phrase} is ${negated ? "not " : ""}${other}`) };
  }

  private measured(role: Role, operation: string, object: FormTree, isPlural: boolean): Test {
    const { voice } = this;
    const { phrase, voice: how } = voice.said(role);
    const { kind, unit } = role.object;
    const value = this.nouns.denoting(object, false, unit);
    const isYear =
      /\b(?:year|built|opened|founded|published|born|released)\b/i.test(phrase) && /^[12]\d{3}\b/.test(value);
    const isTime = kind !== "number" || isYear;
    const preposition =
      kind === "time" ? "at" : isYear || (object.head as FormValue | undefined)?.part !== undefined ? "in" : "on";
    const bound = isTime
      ? voice
          .word(TIMES[operation])
          .replace(/\bin\b/, preposition)
          .replace("_", () => value)
      : this.amount(operation, value);
    const comparative = /^[gl]t$/.test(operation)
      ? voice.adjective(role, "comparative", operation === "gt" ? 1 : -1)
      : undefined;
    if (comparative !== undefined && !isTime && voice.maybe(0.5))
      return this.being(`${comparative} than ${value}`, isPlural);
    if (how !== "has") return this.doing(isTime ? phrase.replace(/ (?:in|on|at)$/, "") : phrase, bound, isPlural);
    if (!isTime && isPluralNoun(phrase)) return this.having(`${bound} ${phrase}`, isPlural);
    const positive =
      isTime || unit === undefined || /\p{Sc}/u.test(unit) ? undefined : voice.adjective(role, "positive", 1);
    if (positive !== undefined && voice.maybe(0.3)) return this.being(`${bound} ${positive}`, isPlural);
    const test = this.having(
      voice.one(
        `${indefinite(phrase)} ${isTime ? "" : "of "}${bound}`,
        `${phrase} ${bound}`,
        !isTime && `${bound} ${phrase}`,
      ),
      isPlural,
    );
    return { ...test, after: voice.one(test.after, test.after, `whose ${phrase} is ${bound}`) };
  }

  /** "Longer than the Ridge Walk", "with the same warden as the Old Mill". */
  private againstOther(role: Role, operation: string, other: string, isPlural: boolean): Test {
    const { voice } = this;
    const { phrase, voice: how } = voice.said(role);
    if (operation === "eq") {
      const noun =
        role.object.kind === "entity"
          ? this.nouns.objectNoun(role, false)
          : role.object.kind === "number"
            ? "amount"
            : role.object.kind;
      if (how === "has") return this.having(`the same ${phrase} as ${other}`, isPlural);
      if (how === "does") return this.doing(phrase, `the same ${noun} as ${other}`, isPlural);
      return this.having(`the same ${noun} as ${other}`, isPlural);
    }
    // "At least as much as" is "not less than".
    const isMore = operation === "gt" || operation === "le";
    const lead = operation[1] === "e" ? "no " : "";
    const comparative = voice.adjective(role, "comparative", isMore ? 1 : -1);
    if (comparative !== undefined && voice.maybe(0.7))
      return this.being(`${lead}${comparative} than ${other}`, isPlural);
    const isTime = role.object.kind !== "number";
    const more = isTime ? (isMore ? "later" : "earlier") : isMore ? "more" : "less";
    if (how !== "has")
      return this.doing(phrase.replace(/ (?:in|on|at)$/, ""), `${lead}${more} than ${other}`, isPlural);
    const degree =
      isTime || isPluralNoun(phrase) ? more : voice.word(isMore ? "higher|greater|more" : "lower|smaller|less");
    return this.having(`${lead}${degree} ${phrase} than ${other}`, isPlural);
  }
}
