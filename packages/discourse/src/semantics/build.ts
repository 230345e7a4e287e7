import type { Condition, Place, Predicate, ReferentKind, WordClass } from "../drs/types.js";
import { unfold } from "../grammar/entries.js";
import type { ParsedWord, TaggedSentence } from "../grammar/words.js";
import type { Numeral } from "../text/units.js";
import { type Box, CONNECTED, type Draft, emptyBox, type Mention, PRESUPPOSED, type Slot } from "./draft.js";
import { introduce, sortOf } from "./noun-phrases.js";
import { connectiveAt } from "./read-term.js";
import { conjuncts, node, nodesOf, type Tree } from "./tree.js";
import * as classes from "./word-classes.js";

/** Where a part of a tree is being put. */
interface Site {
  readonly box: Box;
  /** The referent of each variable. One that has none, such as "there", makes whatever is said of it vanish. */
  readonly names: ReadonlyMap<string, string>;
  /** Under negation or in a restriction, where "any" is existential. */
  readonly isDownward: boolean;
}

export interface BuildOptions {
  readonly sentence: number;
  readonly isQuestion: boolean;
  /** Follow the Parallel Meaning Bank, which boxes no infinitive and draws no inference from what a verb embeds. */
  readonly asBank: boolean;
}

/** The least size of a group that a numeral allows. */
const leastOf = ({ value, bound }: Numeral): number => (bound === "more than" ? Math.floor(value) + 1 : value);
const isPassive = ({ frame, pos }: ParsedWord): boolean =>
  /^\(*VP\[pss\]/.test(frame) || (frame === "N/N" && pos === "VBN");
const isAdjective = ({ frame, pos }: ParsedWord): boolean =>
  /^\(*VP\[adj\]/.test(frame) || (frame.startsWith("N") && !pos.startsWith("VB") && frame !== "NP/NP");

class Builder {
  readonly mentions = new Map<string, Mention>();
  private count = 0;
  /** The word of each event, and the phrase of each other referent. */
  private readonly verbs = new Map<string, ParsedWord>();
  private readonly phrases = new Map<string, Tree>();

  constructor(
    private readonly words: readonly ParsedWord[],
    private readonly tagged: TaggedSentence,
    private readonly options: BuildOptions,
  ) {}

  add(tree: Tree, site: Site): void {
    const { op, parts, word } = tree;
    if (op === "and") for (const part of parts) this.add(part, site);
    else if (op === "quant") this.quantifier(tree, site);
    else if (op === "event") this.event(tree, site);
    else if (op === "negate") this.say(site, word, { kind: "not", drs: this.boxOf(parts[0], site, true) });
    else if (op === "join") this.join(tree, site);
    else if (op === "holds") this.content(tree, site);
    else if (op === "modal") {
      const { lemma } = this.words[word];
      const proposition = this.embed(lemma, tree, site);
      this.predicate(site, word, "other", classes.NECESSITY.has(lemma) ? "necessary" : "possible", [proposition]);
    } else {
      const args = tree.args.slice(op === "slot" ? 1 : 0).map((variable) => site.names.get(variable));
      if (args.every((arg) => arg !== undefined)) this.atom(tree, args, site);
    }
  }

  private placeOf(word: number): Place {
    return { sentence: this.options.sentence, word: Math.max(word, 0) };
  }

  private fresh(): string {
    return `${this.options.sentence}.${++this.count}`;
  }

  private declare({ box }: Site, kind: ReferentKind, word: number): string {
    const name = this.fresh();
    box.referents.push({ name, kind, place: this.placeOf(word) });
    return name;
  }

  private say({ box }: Site, word: number, condition: Condition): void {
    box.conditions.push({ ...condition, place: this.placeOf(word) });
  }

  private predicate(
    site: Site,
    word: number,
    wordClass: WordClass,
    lemma: string,
    args: string[],
    more?: Partial<Slot>,
  ): void {
    const predicate: Predicate = {
      kind: "predicate",
      class: wordClass,
      lemma: lemma.replace(/[ -]/g, "_"),
      args,
      ...more,
    };
    this.say(site, word, predicate);
  }

  private boxOf(tree: Tree, site: Site, flips = false, box = emptyBox()): Box {
    this.add(tree, { ...site, box, isDownward: site.isDownward || flips });
    return box;
  }

  private embed(governor: string, { word, parts }: Tree, site: Site): string {
    const referent = this.declare(site, "proposition", word);
    this.say(site, word, { kind: "proposition", referent, governor, drs: this.boxOf(parts[0], site) });
    return referent;
  }

  private forceOf({ force, args, parts: [, body] }: Tree, site: Site): Tree["force"] {
    if (force === "any" && !site.isDownward && !this.options.isQuestion) return "every";
    // "Rome is the capital" says what Rome is, and takes nothing for granted.
    const isPredicate =
      body.op === "event" &&
      this.words[body.word].lemma === "be" &&
      conjuncts(body.parts[0]).some((part) => part.op === "slot" && part.args[0] === "1" && part.args[2] === args[0]);
    return force === "definite" && isPredicate && !this.options.asBank ? "indefinite" : force;
  }

  private quantifier(tree: Tree, outer: Site): void {
    const {
      args,
      parts: [restriction, body],
      marker = -1,
      head = -1,
    } = tree;
    if (tree.force === "expletive") {
      this.add(body, outer);
      return;
    }
    const force = this.forceOf(tree, outer);
    const [referent, mention] = introduce(
      { ...tree, force },
      this.fresh(),
      this.words,
      this.tagged,
      this.options.sentence,
    );
    const { name } = referent;
    this.mentions.set(name, mention);
    this.phrases.set(name, tree);
    const site = { ...outer, names: new Map(outer.names).set(args[0], name) };
    const isLocal = /^(?:indefinite|bare|any|asked)$/.test(force ?? "");
    const box = isLocal ? site.box : emptyBox();
    box.referents.push(referent);
    const own = { ...site, box };
    if (
      tree.word >= 0 &&
      tree.word !== head &&
      !classes.FORCES.has(this.words[tree.word].lemma) &&
      /^(?:JJ|CD)/.test(this.words[tree.word].pos)
    )
      this.modifier(tree.word, name, own);
    const hidden = head === tree.word ? classes.HIDDEN_NOUNS.get(this.words[head]?.lemma) : undefined;
    if (hidden !== undefined) this.predicate(own, head, "noun", hidden, [name]);

    if (force === "name" || force === "pronoun" || force === "definite") {
      this.say(site, head, { kind: "proposition", referent: name, governor: PRESUPPOSED, drs: box });
      const sort = force === "name" ? sortOf(this.words[head], this.tagged).split(".")[0] : "person";
      if (mention.name !== undefined) this.say(own, head, { kind: "named", referent: name, name: mention.name, sort });
      // What is said of a name does not help to pick it out, so it is asserted.
      this.add(restriction, force === "definite" ? own : site);
      this.add(body, site);
    } else if (isLocal) {
      this.add(restriction, site);
      this.add(body, site);
    } else {
      this.boxOf(restriction, site, force !== "most" && force !== "exactly", box);
      const scope = this.boxOf(
        body,
        site,
        force === "no" || force === "few" || force === "at most",
        force === "no" ? box : emptyBox(),
      );
      const numeral = this.words[marker]?.numeral;
      const count = numeral?.bound === "fewer than" ? Math.ceil(numeral.value) - 1 : numeral?.value;
      if (force === "no") this.say(site, marker, { kind: "not", drs: box });
      else if (force === "every")
        this.say(site, Math.max(marker, 0), { kind: "implies", antecedent: box, consequent: scope });
      else
        this.say(site, marker, {
          kind: "duplex",
          quantifier: force as "most",
          count,
          referent: name,
          restrictor: box,
          scope,
        });
    }
  }

  private event({ word, args: [variable], parts: [body] }: Tree, site: Site): void {
    const verb = this.words[word];
    const name = this.declare(site, "event", word);
    const particles = conjuncts(body).filter((part) => part.op === "particle" && part.args[0] === variable);
    const lemma = [verb.lemma, ...particles.map((part) => this.words[part.word].lemma)].join("_");
    this.verbs.set(name, verb);
    this.predicate(site, word, isAdjective(verb) ? "adjective" : "verb", lemma, [name], { degree: degreeOf(verb) });
    if (/^VB[DZP]$/.test(verb.pos)) this.tense(word, name, site);
    this.add(body, { ...site, names: new Map(site.names).set(variable, name) });
  }

  private tense(word: number, event: string, site: Site): void {
    const { lemma, pos, frame } = this.words[word];
    const isAuxiliary = this.verbs.get(event) !== this.words[word];
    const isFuture = isAuxiliary && /^(?:will|shall|go|gonna)$/.test(lemma);
    const isPast = pos === "VBD" || (isAuxiliary && lemma === "have" && frame.includes("[pt]"));
    if (isFuture || isPast || /^VB[ZP]$/.test(pos))
      this.predicate(site, word, "tense", isFuture ? "future" : isPast ? "past" : "present", [event]);
  }

  private join({ word, parts: [first, second], args }: Tree, site: Site): void {
    const connective = connectiveAt(this.words, word);
    if (connective === "or" || connective === "nor") {
      const or: Condition = { kind: "or", alternatives: [this.boxOf(first, site), this.boxOf(second, site)] };
      const isDenied = connective === "nor" && !site.isDownward;
      this.say(site, word, isDenied ? { kind: "not", drs: { referents: [], conditions: [or] } } : or);
    } else if (classes.CONDITIONALS.has(connective)) {
      const antecedent = this.boxOf(connective === "unless" ? node("negate", word, [], [second]) : second, site, true);
      this.say(site, word, { kind: "implies", antecedent, consequent: this.boxOf(first, site) });
    } else {
      this.add(first, site);
      const isClause = args.length === 0 && nodesOf(second).some(({ op }) => op === "event");
      if (connective === "without" || connective === "instead of") this.add(node("negate", word, [], [second]), site);
      else if (this.options.asBank && isClause) this.embed(CONNECTED + connective, node("", word, [], [second]), site);
      else this.add(second, site);
    }
  }

  /** What a verb, adjective or noun embeds. */
  private content(tree: Tree, site: Site): void {
    const {
      word,
      args: [variable, source],
      parts: [said],
    } = tree;
    const holder = site.names.get(variable);
    if (holder === undefined) return;
    const { lemma = source === "purpose" ? "to" : "that", frame = source === "purpose" ? "VP[to]" : "S[em]" } = (this
      .words[word] ?? {}) as Partial<ParsedWord>;
    const isPhrase = !/S\[(?:dcl|em|qem)\]/.test(frame);
    const at = word < 0 ? (nodesOf(said).find((part) => part.word >= 0)?.word ?? 0) : word;
    if (
      isPhrase &&
      (this.options.asBank || (classes.IMPLICATIVES.has(lemma) && !(lemma === "have" && frame.includes("[to]"))))
    ) {
      const before = site.box.referents.length;
      this.add(said, site);
      const inner = site.box.referents.slice(before).find(({ kind }) => kind === "event");
      if (inner !== undefined)
        this.predicate(site, at, "role", "topic", [holder, inner.name], {
          slot: word < 0 ? undefined : unfold(frame)[1].length,
        });
      return;
    }
    this.predicate(site, at, "role", "topic", [holder, this.embed(lemma, { ...tree, word: at }, site)]);
    if (this.options.asBank) return;
    if (isPhrase && classes.COUNTER_IMPLICATIVES.has(lemma)) this.add(node("negate", word, [], [said]), site);
    if (/S\[(?:dcl|em)\]/.test(frame) && classes.FACTIVES.has(lemma)) {
      this.say(site, word, {
        kind: "proposition",
        referent: holder,
        governor: PRESUPPOSED,
        drs: this.boxOf(said, site),
      });
    }
  }

  private atom({ op, word, args: written }: Tree, args: string[], site: Site): void {
    const said = this.words[word];
    const [first, second] = args;
    if (op === "slot") this.slot(word, Number(written[0]), args, site);
    else if (op === "tense") this.tense(word, first, site);
    else if (op === "noun") this.noun(word, first, site);
    else if (op === "before" || op === "after") this.modifier(word, first, site);
    else if (op === "adverb") this.predicate(site, word, "adverb", said.lemma, args, { degree: degreeOf(said) });
    else if (op === "member" || op === "owner" || op === "compound") this.predicate(site, word, "role", op, args);
    else if (op === "same") {
      // "Honolulu, Hawaii" is one place in another.
      const isPlace = (name: string): boolean =>
        this.phrases.get(name)?.force === "name" &&
        /^G[PE][EO]$/.test(this.words[this.phrases.get(name)?.head ?? -1].tag);
      if (args.every(isPlace)) this.predicate(site, word, "preposition", "in", args);
      else this.say(site, word, { kind: "equal", left: first, right: second });
    } else if (op === "link") {
      const verb = this.verbs.get(first);
      if (
        said.lemma === "by" &&
        verb !== undefined &&
        isPassive(verb) &&
        !this.words[this.phrases.get(second)?.head ?? -1]?.isDate
      )
        this.predicate(site, word, "role", "subject", args);
      else this.predicate(site, word, "preposition", prepositionOf(said), args);
    }
  }

  /** Roles are those of the active voice. */
  private slot(word: number, slot: number, args: string[], site: Site): void {
    const verb = this.words[word];
    const [core, complements] = unfold(verb.frame);
    const objects = complements.filter((frame) => frame === "NP").length - Number(core === "S[q]");
    const active = objects > 1 ? ["subject", "recipient", "object"] : ["subject", "object"];
    const roles = isPassive(verb) ? (objects > 0 ? ["recipient", "object", "topic"] : ["object"]) : active;
    this.predicate(site, word, "role", roles[slot] ?? "topic", args, { slot });
  }

  /** Says how many there are, if the word does. The word that gave a quantifier its force has had its say. */
  private counts(word: number, referent: string, site: Site): boolean {
    const { numeral, lemma, pos } = this.words[word];
    if (numeral === undefined && !(classes.QUANTITIES.has(lemma) && !pos.startsWith("RB"))) return false;
    const count = numeral === undefined ? lemma.replace(" ", "_") : leastOf(numeral);
    const { marker, force } = this.phrases.get(referent) ?? {};
    const isSpent = marker === word && /^(?:most|few|at most|exactly)$/.test(force ?? "");
    if (this.options.asBank || (!isSpent && count !== 1)) this.say(site, word, { kind: "count", referent, count });
    return true;
  }

  private noun(word: number, referent: string, site: Site): void {
    const said = this.words[word];
    const { force, head } = this.phrases.get(referent) ?? {};
    if (head === word && (force === "name" || force === "pronoun")) return;
    if (this.counts(word, referent, site) && said.pos !== "NNS") return;
    if (classes.FORCES.has(said.lemma) && !classes.HIDDEN_NOUNS.has(said.lemma)) return;
    if (said.pos.startsWith("JJ") && !this.tagged.dictionary.get(said.lemma)?.noun) this.modifier(word, referent, site);
    else this.predicate(site, word, "noun", classes.nounOf(said, this.tagged.dictionary), [referent]);
  }

  /** A single word that modifies a noun. */
  private modifier(word: number, referent: string, site: Site): void {
    const { words, tagged } = this;
    const said = words[word];
    const { force, head = -1, marker } = this.phrases.get(referent) ?? {};
    const grades = (at: number): boolean => words[at]?.pos.startsWith("RB") && words[at].frame === "N/N";
    if (said.pos.startsWith("NN") && said.numeral !== undefined) this.compound(word, referent, site);
    else if ((word < head && this.counts(word, referent, site)) || word === marker) return;
    else if (said.pos.startsWith("RB")) {
      if (!grades(word) || !/^(?:JJ|VB|RB)/.test(words[word + 1]?.pos ?? ""))
        this.predicate(site, word, "adverb", said.lemma, [referent]);
    } else if (said.pos.startsWith("NN") || said.isDate) {
      // A title, or a noun just before a name, says what its bearer is.
      const noun = classes.nounOf(said, tagged.dictionary).replace(/\.$/, "");
      const describes =
        force === "name" &&
        word === head - 1 &&
        (!classes.isName(said, tagged.dictionary) || classes.lifeOf(noun, tagged.dictionary) === "person");
      if (describes) this.predicate(site, word, "noun", noun, [referent]);
      else this.compound(word, referent, site);
    } else {
      const state = this.declare(site, "event", word);
      const more = {
        degree: degreeOf(said),
        head: head < 0 || head === word ? undefined : classes.nounOf(words[head], tagged.dictionary),
      };
      this.predicate(
        site,
        word,
        said.pos.startsWith("VB") ? "verb" : "adjective",
        said.lemma,
        [state],
        said.pos.startsWith("VB") ? {} : more,
      );
      this.slot(word, 0, [state, referent], site);
      for (let at = word - 1; grades(at); at--) this.predicate(site, at, "adverb", words[at].lemma, [state]);
    }
  }

  private compound(word: number, referent: string, site: Site): void {
    const force = classes.isName(this.words[word], this.tagged.dictionary) ? "name" : "bare";
    const parts = [node("noun", word, ["part"]), node("compound", word, ["whole", "part"])];
    this.quantifier(
      { ...node("quant", -1, ["part"], parts), force, head: word },
      { ...site, names: new Map([["whole", referent]]) },
    );
  }
}

function degreeOf({ pos, lemma }: ParsedWord): Predicate["degree"] {
  if (/^(?:more|most|less|least)$/.test(lemma)) return undefined;
  return /^(?:JJ|RB)R$/.test(pos) ? "more" : /^(?:JJ|RB)S$/.test(pos) ? "most" : undefined;
}

/** A phrase such as "every day" or "where" has no preposition of its own. */
function prepositionOf({ lemma, pos, text }: ParsedWord): string {
  if (lemma === "without") return "with";
  if (pos === "WRB") return { where: "in", why: "because_of", how: "by" }[lemma] ?? "during";
  if (lemma === "home" || /where$/.test(lemma)) return "at";
  return /^(?:IN|TO|RP|RB)/.test(pos) && !/day$|morrow$|night$/.test(lemma)
    ? lemma
    : pos.startsWith("VB")
      ? text.toLowerCase()
      : "during";
}

/** The draft of a sentence, from one scoping of one parse. */
export function draftOf(
  tree: Tree,
  words: readonly ParsedWord[],
  tagged: TaggedSentence,
  options: BuildOptions,
): Draft {
  const builder = new Builder(words, tagged, options);
  const box = emptyBox();
  builder.add(tree, { box, names: new Map(), isDownward: false });
  return { box, mentions: builder.mentions };
}
