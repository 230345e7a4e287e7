import type { Condition, Duplex } from "../drs/types.js";
import { unfold } from "../grammar/entries.js";
import type { ParsedWord, TaggedSentence } from "../grammar/words.js";
import { type Box, CONNECTED, type Draft, emptyBox } from "./draft.js";
import { sayApposition, sayModifier, sayNoun } from "./nouns.js";
import { type BuildOptions, Pen } from "./pen.js";
import { connectiveAt } from "./read-term.js";
import { conjuncts, type Force, node, nodesOf, type Tree } from "./tree.js";
import { degreeOf, sayLink, sayRole, sayTense } from "./verbs.js";
import * as classes from "./word-classes.js";

/** Where a part of a tree is being put. */
interface Site {
  readonly box: Box;
  /** The referent of each variable. One that has none, such as "there", makes whatever is said of it vanish. */
  readonly names: ReadonlyMap<string, string>;
  /** Under negation or in a restriction, where "any" is existential. */
  readonly isDownward: boolean;
  /** Within what is inferred from an embedded clause. Nothing is inferred there in turn, or nesting would double the cost. */
  readonly isInferred?: boolean;
  /** In a list whose first "nor" has denied it all. */
  readonly isAfterNor?: boolean;
}

/** What embeds a phrase or clause that no verb does. */
const UNGOVERNED = { purpose: { lemma: "to", frame: "VP[to]" }, content: { lemma: "that", frame: "S[em]" } };

/** Turns the scopes of a tree into boxes. */
class Builder {
  constructor(private readonly pen: Pen) {}

  add(tree: Tree, site: Site): void {
    const { op, parts, word } = tree;
    if (op === "and") for (const part of parts) this.add(part, site);
    else if (op === "quant") this.quantifier(tree, site);
    else if (op === "event") this.event(tree, site);
    else if (op === "negate") this.negate(word, parts[0], site);
    else if (op === "join") this.join(tree, site);
    else if (op === "holds") this.content(tree, site);
    else if (op === "modal") {
      const { lemma } = this.pen.words[word];
      const proposition = this.embed(word, lemma, parts[0], site);
      this.pen.predicate(site.box, word, "other", classes.NECESSITY.has(lemma) ? "necessary" : "possible", [
        proposition,
      ]);
    } else this.atom(tree, site);
  }

  private boxOf(tree: Tree, site: Site, isDownward = false, box = emptyBox()): Box {
    this.add(tree, { ...site, box, isDownward: site.isDownward || isDownward });
    return box;
  }

  private negate(word: number, tree: Tree, site: Site): void {
    this.pen.say(site.box, word, { kind: "not", drs: this.boxOf(tree, site, true) });
  }

  private embed(word: number, governor: string, tree: Tree, site: Site): string {
    const referent = this.pen.declare(site.box, "proposition", word);
    this.pen.say(site.box, word, { kind: "proposition", referent, governor, drs: this.boxOf(tree, site) });
    return referent;
  }

  private forceOf({ force = "bare", args, parts: [restriction, body] }: Tree, site: Site): Force {
    const { words, options } = this.pen;
    if (force === "any") return site.isDownward || options.isQuestion ? "indefinite" : "every";
    if (force !== "definite" || options.asBank) return force;
    // "Rome is the capital" says what Rome is, and takes nothing for granted.
    const isObject = (part: Tree): boolean => part.op === "slot" && part.args[0] === "1" && part.args[2] === args[0];
    const isPredicate =
      body.op === "event" && words[body.word].lemma === "be" && conjuncts(body.parts[0]).some(isObject);
    // Nor does "the intention to leave" or "has the right to vote", which is someone's own.
    const hasContent = conjuncts(restriction).some(({ op }) => op === "holds");
    const isHad = body.op === "event" && words[body.word].lemma === "have" && words[body.word].frame.includes("[to]");
    return isPredicate || hasContent || isHad ? "indefinite" : force;
  }

  /** What the determiner itself says: "last" in "last year", or the person in "who". */
  private determiner({ word, head }: Tree, referent: string, box: Box): void {
    const { lemma = "", pos = "" } = (this.pen.words[word] ?? {}) as Partial<ParsedWord>;
    const hidden = classes.HIDDEN_NOUNS.get(lemma);
    if (word === head && hidden !== undefined) this.pen.predicate(box, word, "noun", hidden, [referent]);
    if (word !== head && !classes.FORCES.has(lemma) && /^(?:JJ|CD|NN)/.test(pos))
      sayModifier(this.pen, box, word, referent);
  }

  private quantifier(tree: Tree, outer: Site): void {
    const [restriction, body] = tree.parts;
    const force = this.forceOf(tree, outer);
    if (force === "expletive") {
      this.add(body, outer);
      return;
    }
    const isLocal = force === "indefinite" || force === "bare" || force === "asked";
    const box = isLocal ? outer.box : emptyBox();
    const referent = this.pen.introduce(box, { ...tree, force });
    const site = { ...outer, names: new Map(outer.names).set(tree.args[0], referent) };
    this.determiner(tree, referent, box);
    if (isLocal || force === "name" || force === "pronoun" || force === "definite") {
      if (!isLocal) this.pen.presuppose(site.box, tree.head ?? -1, referent, box);
      // What is said of a name does not help to pick it out, so it is asserted.
      this.add(restriction, force === "definite" ? { ...site, box } : site);
      this.add(body, site);
      return;
    }
    const { marker = -1 } = tree;
    this.boxOf(restriction, site, force !== "most" && force !== "exactly", box);
    const scope = this.boxOf(
      body,
      site,
      force === "no" || force === "few" || force === "at most",
      force === "no" ? box : emptyBox(),
    );
    const numeral = this.pen.words[marker]?.numeral;
    const count = numeral?.bound === "fewer than" ? Math.ceil(numeral.value) - 1 : numeral?.value;
    const duplex = { kind: "duplex", quantifier: force, count, referent, restrictor: box, scope } as Duplex;
    const universal: Condition = { kind: "implies", antecedent: box, consequent: scope };
    this.pen.say(site.box, marker, force === "no" ? { kind: "not", drs: box } : force === "every" ? universal : duplex);
  }

  private event({ word, args: [variable], parts: [body] }: Tree, site: Site): void {
    const { pen } = this;
    const verb = pen.words[word];
    const event = pen.declare(site.box, "event", word);
    const particles = conjuncts(body).filter((part) => part.op === "particle" && part.args[0] === variable);
    const lemma = [verb.lemma, ...particles.map((part) => pen.words[part.word].lemma)].join("_");
    const kind = /^\(*VP\[adj\]/.test(verb.frame) ? "adjective" : "verb";
    pen.verbs.set(event, verb);
    pen.predicate(site.box, word, kind, lemma, [event], { degree: degreeOf(verb) });
    sayTense(pen, site.box, word, event);
    this.add(body, { ...site, names: new Map(site.names).set(variable, event) });
  }

  /** The second part is the subordinate one, where there is a difference. */
  private join({ word, parts: [first, second], args }: Tree, site: Site): void {
    const { pen } = this;
    const connective = connectiveAt(pen.words, word);
    if (connective === "or" || connective === "nor") {
      const inner = { ...site, isAfterNor: connective === "nor" };
      const or: Condition = {
        kind: "or",
        alternatives: [first, second].map((part) => this.boxOf(part, inner, connective === "nor")),
      };
      // Without "neither", a "nor" only echoes the negation that it is under.
      const hasNeither = pen.words.slice(0, word).some(({ text }) => text.toLowerCase() === "neither");
      const isDenied = connective === "nor" && !site.isAfterNor && (hasNeither || !site.isDownward);
      pen.say(site.box, word, isDenied ? { kind: "not", drs: { referents: [], conditions: [or] } } : or);
    } else if (classes.CONDITIONALS.has(connective)) {
      const antecedent = this.boxOf(connective === "unless" ? node("negate", word, [], [second]) : second, site, true);
      pen.say(site.box, word, { kind: "implies", antecedent, consequent: this.boxOf(first, site) });
    } else {
      this.add(first, site);
      const isBoxed = pen.options.asBank && args.length === 0 && nodesOf(second).some(({ op }) => op === "event");
      if (connective === "without" || connective === "instead of") this.negate(word, second, site);
      else if (isBoxed) this.embed(word, CONNECTED + connective, second, site);
      else this.add(second, site);
      const [main, other] = [first, second].map((part) => this.eventOf(part, site.box));
      const isRelated = !isBoxed && main !== undefined && other !== undefined && classes.SUBORDINATORS.has(connective);
      if (isRelated) pen.predicate(site.box, word, "preposition", connective, [main, other]);
    }
  }

  /** The main event of a clause that was just added, unless negation or a quantifier has put it out of reach. */
  private eventOf(clause: Tree, box: Box): string | undefined {
    if (clause.op === "event")
      return box.referents.findLast(({ kind, place }) => kind === "event" && place?.word === clause.word)?.name;
    const parts = clause.op === "quant" ? clause.parts.slice(1) : clause.parts;
    return parts.map((part) => this.eventOf(part, box)).find((event) => event !== undefined);
  }

  /** What a verb, adjective or noun embeds. */
  private content({ word, args: [variable, source], parts: [said] }: Tree, site: Site): void {
    const { pen } = this;
    const holder = site.names.get(variable);
    if (holder === undefined) return;
    const { lemma, frame } = pen.words[word] ?? UNGOVERNED[source as keyof typeof UNGOVERNED];
    const isPhrase = !/S\[(?:dcl|em|qem)\]/.test(frame);
    const at = word < 0 ? (nodesOf(said).find((part) => part.word >= 0)?.word ?? 0) : word;
    const isFact = source === "content" && /^(?:case|fact)$/.test(pen.headOf(holder)?.lemma ?? "");
    const isImplied = classes.IMPLICATIVES.has(lemma) && !(lemma === "have" && frame.includes("[to]"));
    if (isFact || (isPhrase && (pen.options.asBank || isImplied))) {
      const before = site.box.referents.length;
      this.add(said, site);
      const inner = site.box.referents.slice(before).find(({ kind }) => kind === "event");
      const slot = word < 0 ? undefined : unfold(frame)[1].length;
      if (inner !== undefined) pen.predicate(site.box, at, "role", "topic", [holder, inner.name], { slot });
      return;
    }
    pen.predicate(site.box, at, "role", "topic", [holder, this.embed(at, lemma, said, site)]);
    if (pen.options.asBank || site.isInferred) return;
    const inferred = { ...site, isInferred: true };
    if (isPhrase && classes.COUNTER_IMPLICATIVES.has(lemma)) this.negate(word, said, inferred);
    const isFactive = /S\[(?:dcl|em)\]/.test(frame) && classes.FACTIVES.has(lemma);
    if (isFactive) pen.presuppose(site.box, word, holder, this.boxOf(said, inferred));
  }

  private atom({ op, word, args: written }: Tree, { box, names }: Site): void {
    const { pen } = this;
    const args = written.slice(op === "slot" ? 1 : 0).map((variable) => names.get(variable));
    if (!args.every((arg) => arg !== undefined)) return;
    const said = pen.words[word];
    if (op === "slot") sayRole(pen, box, word, Number(written[0]), args);
    else if (op === "tense") sayTense(pen, box, word, args[0]);
    else if (op === "link") sayLink(pen, box, word, args);
    else if (op === "noun") sayNoun(pen, box, word, args[0]);
    else if (op === "before" || op === "after") sayModifier(pen, box, word, args[0]);
    else if (op === "same") sayApposition(pen, box, word, args);
    else if (op === "adverb") pen.predicate(box, word, "adverb", said.lemma, args, { degree: degreeOf(said) });
    else if (op === "member" || op === "owner") pen.predicate(box, word, "role", op, args);
  }
}

/** The draft of a sentence, from one scoping of one parse. */
export function draftOf(
  tree: Tree,
  words: readonly ParsedWord[],
  tagged: TaggedSentence,
  options: BuildOptions,
): Draft {
  const [pen, box] = [new Pen(words, tagged, options), emptyBox()];
  new Builder(pen).add(tree, { box, names: new Map(), isDownward: false });
  return { box, mentions: pen.mentions };
}
