import { plural, singular, tokenize } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import {
  apply,
  bound,
  call,
  constant,
  type Declaration,
  lambda,
  normalize,
  type Term,
  type Type,
  uncurry,
} from "@denotate/logic";
import { isPast, verbsBehind, verbsFor } from "./verbs.js";

/** A phrase for a constant, in one word class. The lexicon's template for that class turns it into entries. */
export interface Lexeme {
  readonly words: readonly string[];
  readonly template: string;
  readonly term: Term;
  readonly constant: string;
  readonly weight: number;
  /** An assumption that the user should see. */
  readonly note?: string;
}

/** Which way round a relation named by a bare noun, such as `capital`, is usually written. */
export type NounOrder = "owner first" | "owner last";

const PREPOSITIONS =
  wordSet(`about above across after against along among around as at before behind below beneath beside
  between beyond by for from in inside into near of off on onto opposite outside over than through to toward towards under
  with within`);
/** Nouns that relate two people. People write these both ways round even in triples, and no type tells the sides apart. */
const ROLES = wordSet(`ancestor aunt boss brother child daughter descendant father grandchild grandfather grandmother
  grandparent husband manager mentor mother nephew niece parent sister son student supervisor teacher uncle wife`);
/** Nouns that also serve as verbs, where "Ann authored it" means that Ann is its author. */
const AGENTS = wordSet("author captain chair coach father head host mentor mother parent pilot sponsor tutor");
const TAKES_TO = wordSet("adjacent close connected engaged equal linked married next related similar");
/** Relations that hold both ways, though a world may list each pair once. */
const MUTUAL = wordSet(`adjacent classmate colleague connected cousin engaged friend linked married neighbor neighbour
  related sibling similar twin`);
const PLACED = wordSet("located situated based contained");
const PLACES = wordSet("city continent country county district location province region state town");
const OWNING = wordSet("has have own owns possess possesses");
const SIDES = wordSet("east left north right south west");
const YEARS =
  /\b(?:year|born|birth|died|founded|built|released|published|established|created|opened|launched|invented|discovered)\b/i;
/** The verbs that give a property's value: "costs $5". */
const MEASURE_VERBS = new Map(
  Object.entries({ price: "cost", cost: "cost", weight: "weigh", mass: "weigh", salary: "earn" }),
);

/** A form that is not the name's own spelling gives way to a constant that is spelled so. */
const INFLECTED = -1.5;
/** So far below any other reading that it is offered only when there is none. */
const LAST_RESORT = -6;
/** Close enough to the best to make an answer `unsure` where it matters. */
const RIVAL = -0.3;

function flip(relation: Term): Term {
  return normalize(lambda(lambda(apply(relation, [bound(0), bound(1)]))));
}

/** Whether a property holds dates or years. */
export function isTemporal({ phrases, type }: Declaration): boolean {
  const kind = valueTypeOf(type)?.kind;
  return kind === "date" || (kind === "number" && YEARS.test(phrases[0]));
}

/** The type of a property's values, for a function or a relation from things to numbers, dates or text. */
export function valueTypeOf(type: Type): Type | undefined {
  const { parameters, result } = uncurry(type);
  const value =
    parameters.length === 1 ? result : parameters.length === 2 && result.kind === "truth" ? parameters[1] : undefined;
  return value !== undefined && ["number", "date", "time", "text"].includes(value.kind) ? value : undefined;
}

/** A property as a function. A relation stands in by its greatest value, until `tidyForm` gives the others back. */
export function measureOf({ name, type }: Declaration): Term {
  const term = constant(name);
  return uncurry(type).parameters.length === 1 ? term : lambda(call("max", apply(term, [bound(0)]), lambda(bound(0))));
}

/** Gathers the lexemes of one phrase of one constant. */
class Deriver {
  private readonly term: Term;

  constructor(
    private readonly declaration: Declaration,
    private readonly words: readonly string[],
    private readonly order: NounOrder,
    private readonly found: Lexeme[],
  ) {
    this.term = constant(declaration.name);
  }

  derive(): void {
    const { declaration, words, term } = this;
    const { parameters, result } = uncurry(declaration.type);
    const shape = `${parameters.length} ${result.kind}`;
    if (valueTypeOf(declaration.type) !== undefined) this.property(parameters.length === 2);
    else if (shape === "0 entity") this.add(words, "name", term);
    else if (shape === "0 truth") this.add(words, "statement", term);
    else if (shape === "0 variable") {
      // An empty relation, whose arity nothing gives.
      this.predicate();
      const relations: Lexeme[] = [];
      new Deriver(declaration, words, this.order, relations).relation();
      for (const lexeme of relations) {
        this.add(
          lexeme.words,
          lexeme.template,
          lexeme.term,
          lexeme.weight + (/^relational/.test(lexeme.template) ? LAST_RESORT : 0),
        );
      }
    } else if (parameters.length === 0) this.add(words, "value", term);
    else if (shape === "1 truth") this.predicate();
    else if (shape === "1 entity") this.add(this.bareNoun(), "function_noun", term);
    else if (shape === "2 truth") this.relation();
    else if (shape === "3 truth") this.threePlaceRelation();
  }

  private add(words: readonly string[], template: string, term: Term, weight = 0, note?: string): void {
    if (words.length > 0) this.found.push({ words, template, term, constant: this.declaration.name, weight, note });
  }

  /** The phrase without "has" before it or "of" after it. */
  private bareNoun(): readonly string[] {
    const { words } = this;
    if (words.length > 1 && /^(?:has|have)$/.test(words[0])) return words.slice(1);
    return words.length > 1 && words.at(-1) === "of" ? words.slice(0, -1) : words;
  }

  /** Adds a noun phrase in both numbers. Its head is the last word before any preposition: "heads of state". */
  private noun(
    words: readonly string[],
    templates: readonly [string, string],
    term: Term,
    weight = 0,
    note?: string,
  ): void {
    const preposition = words.findIndex((word, i) => i > 0 && PREPOSITIONS.has(word));
    const head = (preposition < 0 ? words.length : preposition) - 1;
    const one = singular(words[head]);
    const many = /^(?:sheep|deer|.*fish|aircraft)$/.test(one) ? [one] : [plural(one), `${one}s`];
    const forms = [[one, templates[0]], ...[...new Set(many)].map((form) => [form, templates[1]])];
    for (const [form, template] of forms) {
      const phrase = words.with(head, form);
      this.add(phrase, template, term, weight + (form === words[head] ? 0 : INFLECTED), note);
      if (phrase.length === 2) this.add([phrase.join("")], template, term, weight + INFLECTED, note);
    }
  }

  /** Adds a verb phrase, whose first word is the verb, in every form. */
  private verb(words: readonly string[], transitive: boolean, term: Term, weight = 0, note?: string): void {
    const name = transitive ? "verb" : "intransitive";
    for (const { base, third, past, participle, ing } of verbsFor(words[0])) {
      const forms: [readonly string[], string][] = [
        [[base], `${name}_base`],
        [[third, ...past], name],
        [participle, `${name}_participle`],
        [ing, transitive ? "preposition" : "modifier"],
      ];
      for (const [spellings, template] of forms) {
        for (const form of spellings)
          this.add(words.with(0, form), template, term, weight + (form === words[0] ? 0 : INFLECTED), note);
      }
    }
  }

  private predicate(): void {
    const { words, term } = this;
    if (PREPOSITIONS.has(words[0])) {
      this.add(words, "modifier", term);
      return;
    }
    this.noun(words, ["noun", "plural_noun"], term);
    this.add(words, "adjective", term);
    this.verb(words, false, term);
  }

  private relation(): void {
    const { words, term } = this;
    const [first, last] = [words[0], words[words.length - 1]];
    if (PREPOSITIONS.has(last)) this.prepositionalRelation();
    else if (words.length > 1 && /^(?:has|have)$/.test(first)) {
      this.noun(words.slice(1), ["relational_noun", "relational_plural"], flip(term));
      this.verb(words, true, term, RIVAL);
    } else this.bareRelation();

    if (MUTUAL.has(singular(first)) && (words.length === 1 || PREPOSITIONS.has(words[1]))) this.mutual(singular(first));

    if (words.length > 1) return;
    if (OWNING.has(first)) {
      this.add(["'s"], "possessive", term, RIVAL);
      this.add(["whose"], "whose", term, RIVAL);
    }
    if (/^(?:own|possess)/.test(first) && OWNING.has(first)) this.verb(["has"], true, term, INFLECTED);
    if (/^contains?$/.test(first)) this.inside(flip(term));
    if (first.endsWith("er")) this.add([first, "than"], "preposition", term);
    if (TAKES_TO.has(first)) this.add([first, "to"], "preposition", term);
    if (singular(first) === "friend") this.add(["friends", "with"], "preposition", term);
  }

  /** "Pat and Sal are friends", "Pat and Sal are married", "Pat is married". */
  private mutual(word: string): void {
    const { term } = this;
    if (!TAKES_TO.has(word)) {
      this.add([plural(word)], "mutual_noun", term);
      return;
    }
    this.add([word], "mutual_adjective", term);
    const eitherWay = call("or", apply(term, [bound(1), bound(0)]), apply(term, [bound(0), bound(1)]));
    this.add([word], "adjective", normalize(lambda(call("exists", lambda(eitherWay)))), 1);
  }

  /** A name that ends in a preposition reads as "x is … y", so its direction is never in doubt. */
  private prepositionalRelation(): void {
    const { words, term } = this;
    const [head, last] = [words.slice(0, -1), words[words.length - 1]];
    this.add(words, "preposition", term);
    if (/^(?:in|inside|within)$/.test(last) && (head.length === 0 || PLACED.has(head[0]))) this.inside(term);
    if (PREPOSITIONS.has(words[0])) return;
    if (SIDES.has(words[0])) this.add(["to", "the", ...words], "preposition", term);
    if (PLACED.has(words[0]) && last === "in") this.verb(["has"], true, flip(term), LAST_RESORT);
    if (last === "by" && isPast(words[0])) {
      this.verb(head, true, flip(term), RIVAL);
      if (head.length === 1) this.agentNouns(head[0], flip(term));
    } else if (last !== "than") this.verb(words, true, term);
    if (last === "of") this.noun(head, ["relational_noun", "relational_plural"], term);
    if (!/^(?:in|at|on)$/.test(last)) return;
    this.add(head, "place_predicate", term);
    for (const { base } of verbsFor(head[0])) this.add(head.with(0, base), "place_verb", term);
  }

  private inside(term: Term): void {
    for (const phrase of ["in", "inside", "inside of", "within", "located in", "contained in"]) {
      this.add(phrase.split(" "), "preposition", term, INFLECTED);
    }
    for (const verb of ["is", "was", "'s"]) this.add(["where", verb], "where", term);
    this.add(["located"], "place_predicate", term, INFLECTED);
    this.verb(["contains"], true, flip(term), INFLECTED);
  }

  /** A verb takes its subject first. A noun follows the world's habit, with the other order as a rival where in doubt. */
  private bareRelation(): void {
    const { words, term, order } = this;
    const head = words[words.length - 1];
    const phrase = words.join(" ");
    const sure = order === "owner first" && !ROLES.has(singular(head)) && singular(head) === head;
    const { name } = this.declaration;
    const advice = `Name it "${words.join("_")}_of" or "has_${words.join("_")}" to settle this.`;
    const ownerLast = sure ? undefined : `I read ${name}(x, y) as "x is the ${phrase} of y". ${advice}`;
    const ownerFirst = sure ? undefined : `I read ${name}(x, y) as "the ${phrase} of x is y". ${advice}`;
    const readings: [Term, string | undefined][] = [
      [term, ownerLast],
      [flip(term), ownerFirst],
    ];
    if (order === "owner first") readings.reverse();
    const isAgent = words.length === 1 && AGENTS.has(head);
    readings.slice(0, sure ? 1 : 2).forEach(([reading, note], rank) => {
      if (!isPast(head) && !OWNING.has(head))
        this.noun(words, ["relational_noun", "relational_plural"], reading, rank * RIVAL, note);
      if (isAgent) this.verb(words, true, reading, rank * RIVAL, note);
      for (const verb of words.length === 1 ? verbsBehind(head) : [])
        this.verb([verb], true, reading, INFLECTED + rank * RIVAL, note);
    });
    if (!isAgent) this.verb(words, true, term);
    if (words.length === 1) this.agentNouns(head, term);
    if (sure && PLACES.has(phrase)) this.inside(term);
    if (/^(?:birth ?place|place of birth)$/.test(phrase)) {
      new Deriver(this.declaration, ["born", "in"], order, this.found).derive();
    }
  }

  /** If x advises y, x is an adviser of y. */
  private agentNouns(verb: string, term: Term): void {
    for (const stem of verbsFor(verb).flatMap(({ ing }) => ing.map((form) => form.slice(0, -3)))) {
      for (const ending of ["er", "or"])
        this.noun([stem + ending], ["relational_noun", "relational_plural"], term, INFLECTED);
    }
  }

  /** Nothing says whether give(x, y, z) lists the gift or the receiver first, so both are offered. */
  private threePlaceRelation(): void {
    const { words, term } = this;
    const swapped = normalize(lambda(lambda(lambda(apply(term, [bound(2), bound(0), bound(1)])))));
    for (const { base, third, past } of verbsFor(words[0])) {
      for (const form of new Set([base, third, ...past])) {
        this.add(words.with(0, form), "ditransitive", term);
        this.add(words.with(0, form), "ditransitive", swapped, RIVAL);
      }
    }
  }

  /** What a number is a count of, if its name says: `pages`, `number_of_pages`, `page_count`, `population`. */
  private thingsCounted(): (readonly string[])[] {
    const name = this.bareNoun().join(" ");
    if (name === "population") return [["people"], ["inhabitants"], ["residents"]];
    const things = name.replace(/^(?:number of|num|n) | count$/, "").split(" ");
    const last = things[things.length - 1];
    return things.join(" ") !== name || singular(last) !== last ? [things] : [];
  }

  private property(manyValued: boolean): void {
    const { declaration, words, term } = this;
    const measure = measureOf(declaration);
    this.noun(this.bareNoun(), ["measure", "measure"], measure, manyValued ? -2 : 0);
    const counted = valueTypeOf(declaration.type)?.kind === "number" ? this.thingsCounted() : [];
    for (const things of counted) this.noun(things, ["tally", "tally"], measure);
    // Three hundred pages are one number, and not three hundred values.
    const isTally = counted.some((things) => things.join() === this.bareNoun().join());
    if (manyValued && !isTally) this.noun(this.bareNoun(), ["relational_noun", "relational_plural"], flip(term));
    const gives = MEASURE_VERBS.get(words.join(" "));
    for (const { base, third, past } of gives === undefined ? [] : verbsFor(gives)) {
      for (const form of new Set([base, third, ...past])) this.add([form], "measure_verb", measure, INFLECTED);
    }
    if (!isTemporal(declaration)) return;
    const event = words.filter((word) => !PREPOSITIONS.has(word) && !/^(?:date|year|has)$/.test(word));
    if (event.length !== 1) return;
    const verb =
      new Map([
        ["birth", "born"],
        ["death", "died"],
      ]).get(event[0]) ?? event[0];
    const forms = verbsFor(verb).flatMap(({ base, past, participle }) => [base, ...past, ...participle]);
    for (const form of new Set([verb, ...forms])) this.add([form], "event", measure);
  }
}

/** The words for a constant, in every class that its type allows. A name does not say its part of speech. */
export function lexemesOf(declaration: Declaration, order: NounOrder): Lexeme[] {
  const found: Lexeme[] = [];
  for (const phrase of declaration.phrases) {
    const words = tokenize(phrase).map(({ word }) => word);
    const copula = declaration.type.kind === "function" && words.length > 1 && /^(?:is|are|was)$/.test(words[0]);
    const start = !copula ? 0 : words.length > 2 && /^(?:an?|the)$/.test(words[1]) ? 2 : 1;
    if (words.length > 0) new Deriver(declaration, words.slice(start), order, found).derive();
  }
  return found;
}
