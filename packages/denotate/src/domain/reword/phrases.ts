import { indefinite, pluralOf } from "@denotate/english/internal";
import type { FormRange, FormTree, FormValue, Role } from "@denotate/learning";
import { covers } from "@denotate/learning/internal";
import { Tests } from "./tests.js";
import { participle, type Voice } from "./voice.js";

/** Puts the things and values of a form into words, differently each time. */
export class Phrases {
  readonly tests: Tests;

  constructor(private readonly voice: Voice) {
    this.tests = new Tests(voice, this);
  }

  /** Any tree that denotes things or values, as a noun phrase. `isSome` makes things "a hut that…". */
  denoting(tree: FormTree, isSome = false, unit?: string): string {
    const { voice } = this;
    const { rule, head, parts } = tree;
    if (rule === "value") return voice.value(head as FormValue, (head as FormValue).part ? undefined : unit);
    if (rule === "either") return parts.map((part) => this.denoting(part, false, unit)).join(" or ");
    const lookedUp = this.asValues(tree);
    if (lookedUp !== undefined)
      return this.values(lookedUp.role, this.denoting(lookedUp.owner), lookedUp.owner.rule === "value");
    if (rule === "things")
      return isSome && voice.maybe(0.6) ? indefinite(this.things(tree, false)) : this.things(tree, true);
    const adjective = this.tests.superlative(tree);
    const among = parts[0].rule === "things" ? this.things(parts[0], false, tree) : `one of ${this.denoting(parts[0])}`;
    return voice.one(
      adjective && `the ${adjective} ${among}`,
      adjective && `the ${adjective} ${among}`,
      `the ${among} ${this.tests.ranking(tree).after}`,
    );
  }

  /** "The things that are the warden of the Old Mill" are its wardens. */
  asValues({ rule, head, parts }: FormTree): { role: Role; owner: FormTree } | undefined {
    if (rule === "values") return { role: head as Role, owner: parts[0] };
    const test =
      rule === "things" && parts.length === 1 && parts[0].rule === "compare" && parts[0].operation === "eq"
        ? parts[0]
        : undefined;
    const { name, reversed, range } = (test?.head ?? {}) as Role;
    const isImplied = reversed && (head?.name === "" || covers(head?.range as FormRange, range));
    const role = isImplied ? this.voice.grammar.roles.find((one) => one.name === name && !one.reversed) : undefined;
    return role && { role, owner: (test as FormTree).parts[0] };
  }

  /** The narrowest noun that holds of all of some range. A value with no noun goes by its property's. */
  private nounFor(heads: readonly FormTree["head"][], isPlural: boolean): string {
    const { voice } = this;
    const nouns = voice.grammar.nouns.filter((noun) => heads.some((head) => head && covers(noun.range, head.range)));
    const narrowest = nouns.find((noun) => nouns.every((other) => covers(other.range, noun.range)));
    const role = heads.find((head) => head?.kind === "role" && head.voice === "is");
    const name = role && voice.phrasesOf(role.name)[0];
    return narrowest === undefined && name
      ? isPlural
        ? pluralOf(name)
        : name
      : voice.noun(narrowest?.name ?? "", isPlural);
  }

  /** A noun with its tests. If `isSubject`, one of them is left over to be the verb phrase. `ranked` is what ranks them. */
  clause(
    { head, parts }: FormTree,
    isPlural: boolean,
    isSubject: boolean,
    ranked?: FormTree,
  ): [noun: string, verb?: string] {
    const { voice } = this;
    const tests = parts.map((part) => this.tests.test(part, isPlural));
    if (voice.maybe(0.5)) tests.reverse();
    const before = tests.filter((test) => test.before !== undefined && voice.maybe(0.6));
    const main = isSubject ? tests.findLast((test) => test.finite !== undefined && !before.includes(test)) : undefined;
    const after = tests.filter((test) => test !== main && !before.includes(test)).map((test) => test.after);
    const joined = after.join(
      after.length > 1 && /^(?:that|whose|with)/.test(after[0]) && !/^(?:in|by) /.test(after[1]) ? " and " : " ",
    );
    const noun = head?.name
      ? voice.noun(head.name, isPlural)
      : this.nounFor(
          [...parts, ranked].map((part) => part?.head),
          isPlural,
        );
    return [[...before.map((test) => test.before), noun, joined].join(" ").trim(), main?.finite];
  }

  things(tree: FormTree, isPlural: boolean, ranked?: FormTree): string {
    return this.clause(tree, isPlural, false, ranked)[0];
  }

  /** The noun for what a role leads to. */
  objectNoun({ object }: Role, isPlural: boolean): string {
    const nouns = this.voice.grammar.nouns.filter(
      ({ range }) => object.kind === "entity" && (range.cells & object.cells) !== 0n,
    );
    return this.voice.noun(nouns.length === 1 ? nouns[0].name : "", isPlural);
  }

  values(role: Role, owner: string, isName: boolean): string {
    const { voice } = this;
    const { phrase, voice: how } = voice.said(role);
    if (how === "has")
      return voice.one(
        `the ${phrase} of ${owner}`,
        `the ${phrase} ${voice.word("of|for")} ${owner}`,
        isName && `${owner}'s ${phrase}`,
      );
    const noun =
      role.object.kind === "entity"
        ? this.objectNoun(role, true)
        : role.object.kind === "number"
          ? "amount"
          : role.object.kind;
    if (how === "does") return `the ${noun} ${voice.word("that |")}${owner} ${voice.verb(phrase, false)}`;
    return `the ${noun} ${how === "is" ? `whose ${phrase} is` : participle(voice, phrase)} ${owner}`;
  }
}
