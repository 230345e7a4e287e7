import { isAgentNoun } from "@denotate/english/internal";
import type { FormGrammar, FormTree, Role } from "@denotate/learning";
import { seededRandom } from "@denotate/learning/internal";
import { Phrases } from "./phrases.js";
import { isPluralNoun, PLACE } from "./tests.js";
import { infinitive, Voice } from "./voice.js";

const PEOPLE = /\b(?:person|people|author|artist|guide|warden|member|student|chef|friend|staff|employee)\b/i;
const TRIES_EACH = 4;

/** "Has a sauna" and "the Old Mill" as "does the Old Mill have a sauna". */
function inverted(subject: string, pluralVerb: string): string {
  const [, be, rest] = /^(are |do (?=not ))?(.*)$/s.exec(pluralVerb) as string[];
  return `${be === "are " ? "is" : "does"} ${subject} ${rest}`;
}

/** Puts whole forms as questions, commands or keywords. */
class Asker {
  private readonly phrases: Phrases;

  constructor(private readonly voice: Voice) {
    this.phrases = new Phrases(voice);
  }

  question(tree: FormTree): string {
    const { rule, parts } = tree;
    if (rule === "list") return this.question(parts[0]);
    if (rule === "count") return this.count(parts[0]);
    if (rule === "aggregate") return this.aggregate(tree);
    if (rule === "whether") return this.whether(tree);
    const direct = this.voice.maybe(0.6) ? this.direct(tree) : undefined;
    return direct ?? this.request(this.phrases.denoting(tree), rule === "things" && !this.phrases.asValues(tree));
  }

  private request(what: string, isPlural: boolean): string {
    const opener = isPlural
      ? "|list |show me |show all |find |list all |what are the |give me the |"
      : "|what is |what is |what's |show me |tell me |find ";
    const start = this.voice.word(opener);
    return start + (start === "" ? what.replace(/^the /, "") : what);
  }

  /** The question with its own question word and verb, if it has one. */
  private direct(tree: FormTree): string | undefined {
    const { voice, phrases } = this;
    const { rule, parts } = tree;
    const which = voice.word("which|which|what");
    const lookedUp = phrases.asValues(tree);
    if (lookedUp !== undefined) {
      const owner = phrases.denoting(lookedUp.owner);
      const question = this.lookUp(lookedUp.role, owner);
      return lookedUp.owner.rule === "things"
        ? question?.replace(` does ${owner}`, ` do ${owner}`).replace(` is ${owner}`, ` are ${owner}`)
        : question;
    }
    if (rule === "things") {
      const [noun, verb] = phrases.clause(tree, true, true);
      return verb === undefined && parts.length > 0 ? undefined : `${which} ${noun} ${verb ?? "are there"}`;
    }
    if (rule !== "best" && rule !== "most") return undefined;
    const adjective = phrases.tests.superlative(tree);
    const verb =
      adjective && voice.maybe(0.6) ? `is ${voice.word("the |the |")}${adjective}` : phrases.tests.ranking(tree).finite;
    return (
      verb &&
      (parts[0].rule === "things"
        ? `${which} ${phrases.things(parts[0], false, tree)} ${verb}`
        : `which ${verb}, ${phrases.denoting(parts[0])}`)
    );
  }

  private lookUp(role: Role, owner: string): string | undefined {
    const { voice, phrases } = this;
    const { phrase, voice: how } = voice.said(role);
    const { kind } = role.object;
    const noun = phrases.objectNoun(role, voice.maybe(0.5));
    const isPerson = PEOPLE.test(`${phrase} ${noun}`) || (how === "has" && isAgentNoun(phrase));
    if (how === "has" && kind === "number") {
      const adjective = voice.adjective(role, "positive", 1);
      return adjective
        ? `how ${adjective} is ${owner}`
        : `how ${isPluralNoun(phrase) ? "many" : "much"} ${phrase} does ${owner} have`;
    }
    if (how === "has" && (kind === "date" || kind === "time")) return `when is the ${phrase} of ${owner}`;
    if (how === "has" && PLACE.test(phrase))
      return voice.one(`where is ${owner}`, `${voice.word("which|what")} ${phrase} is ${owner} in`);
    if (how === "has")
      return isPerson
        ? `who is the ${phrase} of ${owner}`
        : `what ${phrase} ${voice.one(`is ${owner}`, `does ${owner} have`)}`;
    const word =
      kind === "number"
        ? "how much"
        : kind === "date" || kind === "time"
          ? "when"
          : voice.one(`which ${noun}`, isPerson ? "who" : "what");
    if (how !== "does") return how === "undergoes" ? `${word} ${voice.verb(phrase, false)} ${owner}` : undefined;
    const bare = word === "when" ? phrase.replace(/ (?:in|on|at)$/, "") : phrase;
    const verb = infinitive(voice, bare);
    const isPast = /^\S+ed$/.test(bare);
    if (verb === undefined || (isPast && voice.maybe(0.5)))
      return `${word} ${isPast || word === "when" ? "was" : "is"} ${owner} ${bare.replace(/^is /, "")}`;
    return `${word} ${isPast ? "did" : "does"} ${owner} ${verb}`;
  }

  private count(set: FormTree): string {
    const { voice, phrases } = this;
    if (set.rule !== "things") return `how many ${phrases.denoting(set).replace(/^the /, "")} are there`;
    if (voice.maybe(0.3))
      return `${voice.word("number of|count the|what is the number of|count of")} ${phrases.things(set, true)}`;
    const [noun, verb] = phrases.clause(set, true, true);
    return `how many ${noun} ${verb ?? voice.word("are there|are there|do we have|")}`;
  }

  private aggregate(tree: FormTree): string {
    const { voice, phrases } = this;
    const role = tree.head as Role;
    const said = voice.said(role);
    const phrase = said.voice === "has" ? said.phrase : voice.phrasesOf(role.name)[0];
    const things = `${voice.word("|all |the ")}${phrases.denoting(tree.parts[0]).replace(/^the /, "")}`;
    const isSum = tree.operation?.startsWith("sum");
    if (isSum && isPluralNoun(phrase) && voice.maybe(0.4))
      return `how many ${phrase} do ${things} have ${voice.word("in total|altogether")}`;
    const figure = isSum
      ? voice.word("total|total|combined|sum of the")
      : tree.operation?.startsWith("mean")
        ? voice.word("average|average|mean")
        : phrases.tests.extreme(tree, phrase);
    return this.request(`the ${figure} ${phrase} ${voice.word("of|of|for|across")} ${things}`, false);
  }

  private whether({ parts: [value, test] }: FormTree): string {
    const subject = this.phrases.denoting(value);
    const { finite, after } = this.phrases.tests.test(test, true);
    return finite === undefined ? `is ${subject} one ${after}` : inverted(subject, finite);
  }
}

/** Up to `count` different ways in which a person might ask for a form. The same seed gives the same ones. */
export function rewordTree(tree: FormTree, grammar: FormGrammar, count: number, ...seeds: number[]): string[] {
  const voice = new Voice(grammar, seededRandom(...seeds));
  const asker = new Asker(voice);
  const found = new Set<string>();
  for (let tries = 0; found.size < count && tries < TRIES_EACH * count; tries++)
    found.add(
      asker
        .question(tree)
        .replace(/\s+/g, " ")
        .replace(/\b(?:the|all) the\b/gi, "the")
        .trim(),
    );
  return [...found];
}
