import {
  constant,
  type EntityType,
  functionType,
  parseType,
  type Signature,
  type Term,
  type Type,
  uncurry,
} from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { type Category, type FunctorCategory, isForward } from "../ccg/category.js";
import { COMBINATORS, type CombinatorName } from "../ccg/combinators.js";
import { APPLICATION_ONLY, Grammar, raisingRule, type UnaryRule } from "../ccg/grammar.js";
import { LEARNING_KEYWORDS, readLearning } from "./learning-lines.js";
import { Entry, Lexicon, type WrittenLexeme } from "./lexicon.js";
import { expandPhrases } from "./phrases.js";
import { raisingRulesFor } from "./raising.js";
import { Scope } from "./scope.js";
import { type LexiconFile, Piece, statementsOf, takeWeight, withoutComment } from "./source.js";

/** Version 2 adds the lines that a learner reads and writes. */
const VERSIONS = [1, 2];

export interface ReadOptions {
  readonly signature?: Signature;
  readonly check: boolean;
  /** Finds the lexicon that an `extends` line names. */
  readonly baseNamed: (name: string) => Lexicon | undefined;
}

const KEYWORDS = ["category", "constant", "define", "root", "combinator", "raise", "rule", "template"] as const;
type Keyword = (typeof KEYWORDS)[number];

const directiveOf = (keywords: readonly string[]): RegExp =>
  new RegExp(String.raw`^\s*(lexicon|${keywords.join("|")})\s+(?![\s|]|:=)`);
const DIRECTIVE = directiveOf(["extends", ...KEYWORDS]);
const NAME = /^[A-Za-z_\u00c0-\u1fff\u3040-\ud7ff][\w\u00c0-\u1fff\u3040-\ud7ff]*$/;

/** An indented line continues the statement above it, unless it plainly starts one of its own. */
function continues(line: string, statement: string): boolean {
  if (line[0] !== " " && line[0] !== "\t") return false;
  return line.includes(":=") ? !statement.includes(":=") && !DIRECTIVE.test(statement) : !DIRECTIVE.test(line);
}

function checkName(name: Piece): string {
  return NAME.test(name.text) ? name.text : name.fail("Expected a name, of letters, digits and underscores.");
}

function sortsOf(signature: Signature | undefined): EntityType[] {
  const types = [...new Set(signature?.declarations.map(({ type }) => type))];
  const parts = types.flatMap((type) => [uncurry(type).result, ...uncurry(type).parameters]);
  return parts.filter((part) => part.kind === "entity");
}

/** Gathers a lexicon's statements. Each method named for a keyword reads the rest of such a line. */
class LexiconReader implements Record<Keyword, (rest: Piece) => void> {
  private readonly scope: Scope;
  private readonly entries: Entry[];
  private readonly lexemes: WrittenLexeme[];
  private readonly templates: Map<string, Entry[]>;
  private readonly roots: Category[];
  private readonly unaryRules: UnaryRule[];
  private readonly combinators: Partial<Record<CombinatorName, number>>;
  /** The weight of a `combinator raising on` line, or "off". */
  private raising: number | "off" | undefined;
  private readonly checks: (() => unknown)[] = [];
  private readonly sorts: () => EntityType[];

  constructor(
    private readonly options: ReadOptions,
    base: Lexicon | undefined,
  ) {
    this.scope = new Scope(options.signature, base?.scope);
    this.entries = [...(base?.entries ?? [])];
    this.lexemes = [...(base?.lexemes ?? [])];
    this.templates = new Map(Array.from(base?.templates ?? [], ([name, entries]) => [name, [...entries]]));
    this.roots = [...(base?.grammar.roots ?? [])];
    this.unaryRules = [...(base?.grammar.unaryRules ?? [])];
    const inherited = base?.grammar.binaryRules.map(({ name, weight }) => [name, weight]);
    this.combinators = inherited === undefined ? { ...APPLICATION_ONLY } : Object.fromEntries(inherited);
    this.sorts = lazy(() => sortsOf(options.signature));
  }

  category(rest: Piece): void {
    const { scope } = this;
    const fresh = (name: Piece): string => {
      const taken = scope.types.has(name.text) || scope.aliases.has(name.text) || /^var\d*$/.test(name.text);
      return taken ? name.fail(`The category "${name.text}" is already declared.`) : checkName(name);
    };
    const [alias, written] = rest.cut("=");
    if (written !== undefined) {
      scope.aliases.set(fresh(alias), scope.categoryAt(written));
      return;
    }
    const [names, type] = rest.cut(":");
    for (const name of names.list()) scope.types.set(fresh(name), type && this.typeAt(type));
  }

  constant(rest: Piece): void {
    const [names, written] = rest.cutAt(":", "constant likes : <e,<e,t>>");
    const type = this.typeAt(written);
    for (const piece of names.list()) {
      const name = checkName(piece);
      if (this.scope.constants.has(name)) piece.fail(`"${name}" is declared twice.`);
      // The world's own declaration wins, so that a lexicon cannot hide a clash with it.
      this.scope.constants.set(name, this.options.signature?.get(name) ?? { name, type, phrases: [name] });
    }
  }

  define(rest: Piece): void {
    const [name, body] = rest.cutAt("=", String.raw`define twice = \f x.f(f(x))`);
    checkName(name);
    this.checks.push(this.scope.define(name, body));
  }

  root(rest: Piece): void {
    for (const piece of rest.list()) this.roots.push(this.scope.categoryAt(piece));
  }

  combinator(rest: Piece): void {
    const [setting, weight] = takeWeight(rest);
    const [, group, state = "on"] = /^(.*?)(?: (on|off))?$/.exec(setting.text.replace(/\s+/g, " ")) as string[];
    if (group === "raising" || group === "type raising") {
      this.raising = state === "on" ? weight : "off";
      return;
    }
    const all = Object.keys(COMBINATORS) as CombinatorName[];
    const kindOf = (name: string): string => name.replace(/^(?:forward|backward) (?:crossed (?=sub))?/, "");
    const names = all.filter((name) => name === group || kindOf(name) === group);
    if (names.length === 0) setting.fail(`Expected one of: ${[...new Set(all.map(kindOf)), "raising"].join(", ")}.`);
    for (const name of names) {
      if (state === "on") this.combinators[name] = weight;
      else delete this.combinators[name];
    }
  }

  raise(rest: Piece): void {
    const [body, weight] = takeWeight(rest);
    const [left, right] = body.cutAt("=>", String.raw`raise NP => S/(S\NP)`);
    const [from, to] = [this.scope.categoryAt(left), this.scope.categoryAt(right)];
    const sought = to.kind === "functor" ? to.argument : to;
    const fits = to.kind === "functor" && sought.kind === "functor" && isForward(to) !== isForward(sought);
    if (!fits || sought.result.text !== to.result.text || sought.argument.text !== from.text) {
      right.fail("A raised X must be T/(T\\X) or T\\(T/X), for some category T.");
    }
    this.unaryRules.push(raisingRule(from, to as FunctorCategory, weight, rest.place));
  }

  rule(rest: Piece): void {
    const { scope } = this;
    const example = String.raw`rule N => NP : \P.the(P)`;
    const [body, weight] = takeWeight(rest);
    const [left, right] = body.cutAt("=>", example);
    const [result, written] = right.cutAt(":", example);
    const [from, to] = [scope.categoryAt(left), scope.categoryAt(result)];
    const term = lazy(() =>
      scope.termAt(written, functionType(scope.typeOfCategory(from, "a"), scope.typeOfCategory(to, "r"))),
    );
    this.checks.push(term);
    const name = `${from.text} => ${to.text} : ${written.text}`;
    this.unaryRules.push({
      name,
      symbol: "rule",
      weight,
      from,
      to,
      place: rest.place,
      get term() {
        return term();
      },
    });
  }

  template(rest: Piece): void {
    const { scope } = this;
    const example = String.raw`template noun = N : \P.P`;
    const [body, weight] = takeWeight(rest);
    const [name, right] = body.cutAt("=", example);
    const [categoryText, written] = right.cutAt(":", example);
    if (scope.types.has(name.text) || scope.aliases.has(name.text)) name.fail(`"${name.text}" is already a category.`);
    const category = scope.categoryAt(categoryText);
    const expected = (): Type => functionType({ kind: "variable", name: "word" }, scope.typeOfCategory(category));
    const entry = new Entry([], category, weight, rest, () => scope.termAt(written, expected()));
    if (this.templates.get(name.text)?.push(entry) === undefined) this.templates.set(checkName(name), [entry]);
    this.checks.push(() => entry.term);
  }

  entry(statement: Piece): void {
    const { scope, entries } = this;
    const [body, weight] = takeWeight(statement);
    const [pattern, right] = body.cutAt(":=", "shark := N : shark");
    const [kind, written] = right.cut(":");
    const phrases = expandPhrases(pattern);
    const template = this.templates.get(kind.text);
    if (written === undefined && (template !== undefined || this.options.signature !== undefined))
      right.cutAt(":", "shark := N : shark");
    if (written === undefined || template === undefined) {
      const category = scope.categoryAt(kind);
      const entry = new Entry(phrases, category, weight, statement, () =>
        written === undefined ? constant(phrases[0].join("_")) : scope.termAt(written, scope.typeOfCategory(category)),
      );
      entries.push(entry);
      this.lexemes.push({ phrases, kind: category, weight, meaning: () => entry.term });
      return;
    }
    for (const shape of template) {
      const term = (): Term => scope.fillTemplate(shape.term, shape.category, written);
      entries.push(new Entry(phrases, shape.category, weight + shape.weight, statement, term));
    }
    this.lexemes.push({ phrases, kind: kind.text, weight, meaning: () => scope.termAt(written) });
  }

  finish(header: Piece, lines: ReadonlyMap<string, readonly Piece[]>): Lexicon {
    const { entries, raising, roots, combinators, scope } = this;
    if (roots.length === 0) header.fail('This lexicon has no root category. Add a line such as "root S".');
    if (this.options.check) {
      for (const check of this.checks) check();
      for (const entry of entries) entry.term;
    }
    const written = this.unaryRules.filter((rule) => rule.raising);
    const categories = (): Category[] =>
      [...entries, ...[...this.templates.values()].flat()].map(({ category }) => category);
    const raised =
      raising === "off" ? [] : raising === undefined || written.length > 0 ? written : raisingRulesFor(categories());
    const unaryRules = [
      ...this.unaryRules.filter((rule) => !rule.raising),
      ...raised.map((rule) => ({ ...rule, weight: rule.weight + Number(raising ?? 0) })),
    ];
    return new Lexicon(
      new Grammar({ roots, combinators, unaryRules, types: scope.types }),
      entries,
      this.templates,
      scope,
      this.lexemes,
      lines.has("guess") ? readLearning(lines, scope, this.templates, (piece) => this.typeAt(piece)) : undefined,
      lines.get("scale")?.map(({ text }) => text),
    );
  }

  private typeAt(piece: Piece): Type {
    return piece.read((text) => parseType(text, this.sorts()));
  }
}

function versionOf(header: Piece): number {
  const version = /^lexicon\s+(\d+)$/.exec(header.text)?.[1];
  if (version === undefined) header.fail(`A lexicon starts with "lexicon 1", or with ":-" in NLTK's format.`);
  if (VERSIONS.includes(Number(version))) return Number(version);
  return header.fail(
    `This lexicon has format version ${version}, and only versions ${VERSIONS.join(" and ")} can be read.`,
    "input",
  );
}

export function readOwnLexicon(file: LexiconFile, options: ReadOptions): Lexicon {
  const [header = new Piece(file, "", 0, 1), ...statements] = statementsOf(file, withoutComment, continues);
  const keywords = ["extends", "scale", ...KEYWORDS, ...(versionOf(header) > 1 ? LEARNING_KEYWORDS : [])];
  const directive = directiveOf(keywords);
  const entries: Piece[] = [];
  const directives = new Map<string, Piece[]>(keywords.map((keyword) => [keyword, []]));
  for (const statement of statements) {
    if (statement.text.includes(":=")) {
      entries.push(statement);
      continue;
    }
    const keyword = directive.exec(statement.text)?.[1] ?? "";
    const lines = directives.get(keyword);
    if (lines !== undefined) lines.push(statement.slice(keyword.length));
    else
      statement.fail(
        `Expected an entry such as "shark := N : shark", or one of: ${[...directives.keys()].join(", ")}.`,
      );
  }

  const [name, second] = directives.get("extends") ?? [];
  second?.fail("A lexicon may extend only one other.");
  const base =
    name && (options.baseNamed(name.text) ?? name.fail(`There is no lexicon called "${name.text}" to extend.`));
  const reader = new LexiconReader(options, base);
  for (const keyword of KEYWORDS) for (const rest of directives.get(keyword) ?? []) reader[keyword](rest);
  for (const entry of entries) reader.entry(entry);
  return reader.finish(header, directives);
}
