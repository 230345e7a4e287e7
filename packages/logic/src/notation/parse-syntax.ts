import { MAX_TERM_HEIGHT, numberLiteral, truthLiteral } from "../build.js";
import type { Span } from "../errors.js";
import { isOperatorName, type OperatorName } from "../operators.js";
import type { Literal } from "../terms.js";
import { Scanner } from "./scanner.js";
import { isVariableName, mentions, type Syntax } from "./syntax.js";

// How tightly each kind of operator binds.
const IFF = 1;
const IMPLIES = 2;
const OR = 3;
const AND = 4;
const COMPARISON = 5;
const SUM = 6;
const PRODUCT = 7;

interface Infix {
  readonly name: OperatorName | "differs";
  readonly level: number;
}

export function spellings<Value>(...rows: [string, Value][]): ReadonlyMap<string, Value> {
  return new Map(rows.flatMap(([words, value]) => words.split(" ").map((word) => [word, value] as const)));
}

const INFIXES = spellings<Infix>(
  ["<-> <=> ↔ ⇔ ≡ iff", { name: "iff", level: IFF }],
  ["-> => → ⇒ ⊃ implies", { name: "implies", level: IMPLIES }],
  ["| || ∨ or", { name: "or", level: OR }],
  ["& && ^ ∧ and", { name: "and", level: AND }],
  ["= ==", { name: "eq", level: COMPARISON }],
  ["!= ≠", { name: "differs", level: COMPARISON }],
  ["<", { name: "lt", level: COMPARISON }],
  ["<= ≤", { name: "le", level: COMPARISON }],
  [">", { name: "gt", level: COMPARISON }],
  [">= ≥", { name: "ge", level: COMPARISON }],
  ["∈", { name: "member", level: COMPARISON }],
  ["+", { name: "add", level: SUM }],
  ["- −", { name: "subtract", level: SUM }],
  ["* × ·", { name: "multiply", level: PRODUCT }],
  ["/ ÷", { name: "divide", level: PRODUCT }],
);

type Binder = "lambda" | "forall" | "exists" | "the";

const PREFIXES = spellings<Binder | "not">(
  ["\\ λ", "lambda"],
  ["all forall ∀", "forall"],
  ["exists exist some ∃", "exists"],
  ["iota ι ℩", "the"],
  ["- ! ~ ¬ not", "not"],
);

/** Whether a word belongs to the notation, so that a constant of that name needs backticks. */
export function isKeyword(word: string): boolean {
  return PREFIXES.has(word) || INFIXES.has(word);
}

/** Precedence climbing. The scope rules are in docs/notation.md. */
class Reader {
  constructor(private readonly tokens: Scanner) {}

  whole(): Syntax {
    const syntax = this.expression(IFF);
    if (this.tokens.kind !== "end") this.tokens.unexpected("an operator or the end of the form");
    return syntax;
  }

  /** With `applies` off, a further argument list is left for an enclosing `\`, as in `\x.man(x)(john)`. */
  private expression(level: number, applies = true): Syntax {
    this.tokens.enter();
    const { start } = this.tokens;
    let left = this.operand(applies);
    if (applies && this.tokens.at("(")) left = this.applied(left, start, true);
    left = this.infixes(left, start, level);
    this.tokens.leave();
    return left;
  }

  private infix(): Infix | undefined {
    const { kind, value } = this.tokens;
    if (value === ")" || value === ",") return undefined;
    return kind === "symbol" || kind === "name" ? INFIXES.get(value) : undefined;
  }

  private infixes(first: Syntax, start: number, level: number): Syntax {
    const { tokens } = this;
    let left = first;
    for (let infix = this.infix(); infix !== undefined && infix.level >= level; infix = this.infix()) {
      const { name } = infix;
      const place = { start: tokens.start, end: tokens.end };
      const groupsRight = "→⇒⊃".includes(tokens.value);
      const args = [left];
      do {
        tokens.next();
        args.push(this.expression(groupsRight ? infix.level : infix.level + 1));
      } while ((name === "and" || name === "or") && this.infix() === infix);
      left = this.call(name === "differs" ? "eq" : name, place, args, start);
      if (name === "differs") left = this.call("not", place, [left], start);
    }
    return left;
  }

  private operand(applies: boolean): Syntax {
    const { tokens } = this;
    if (tokens.at("(") && this.atBracketedQuantifier()) {
      tokens.next();
      return this.binder(PREFIXES.get(tokens.value) as Binder, true);
    }
    if (tokens.at("(") || tokens.at("[")) {
      const close = tokens.at("(") ? ")" : "]";
      tokens.next();
      const inner = this.expression(IFF);
      tokens.expect(close);
      return inner;
    }
    if (tokens.kind === "symbol") tokens.takeSign();
    const { kind, value, start, end } = tokens;
    const prefix = kind === "symbol" || kind === "name" ? PREFIXES.get(value) : undefined;
    if (prefix === "not") {
      tokens.next();
      return this.call("not", { start, end }, [this.expression(COMPARISON, applies)], start);
    }
    const calledByName = kind === "name" && tokens.following === "(" && isOperatorName(value);
    if (prefix !== undefined && !calledByName) return this.binder(prefix);
    if (kind === "name" && !calledByName && INFIXES.has(value)) tokens.unexpected("a term");
    const atom = this.atom();
    return tokens.at("(") ? this.applied(atom, start, false) : atom;
  }

  /** As in `(∀x)(P(x) ⊃ Q(x))`. */
  private atBracketedQuantifier(): boolean {
    const { text, end } = this.tokens;
    return text.charCodeAt(end) > 127 && /^[∀∃] ?[a-z]\d*\)/.test(text.slice(end, end + 12));
  }

  private atom(): Syntax {
    const { tokens } = this;
    const { kind, value, start, end, literal } = tokens;
    if (kind === "literal" && literal !== undefined) return this.literal(literal);
    if (tokens.at("⊤") || tokens.at("⊥")) return this.literal(truthLiteral(value === "⊤"));
    if (kind === "builtIn" || (kind === "name" && tokens.following === "(" && isKeyword(value))) {
      if (value === "true" || value === "false") return this.literal(truthLiteral(value === "true"));
      if (!isOperatorName(value)) return tokens.fail(`"${value}" is not a built-in.`);
      tokens.next();
      return { kind: "builtIn", start, end, height: 0, name: value };
    }
    if (kind !== "name" && kind !== "quoted" && kind !== "variable") return tokens.unexpected("a term");
    tokens.next();
    return { kind, start, end, height: 0, name: value };
  }

  private literal(found: Literal): Syntax {
    const { tokens } = this;
    const { start } = tokens;
    let literal = found;
    tokens.next();
    const hasUnit = found.type.kind === "number" && found.type.unit === undefined && this.atName();
    if (hasUnit && !isVariableName(tokens.value)) {
      literal = numberLiteral(Number(found.value), tokens.value);
      tokens.next();
    }
    const end = tokens.previousEnd;
    return { kind: "literal", start, end, height: 0, literal, written: tokens.text.slice(start, end) };
  }

  private atName(): boolean {
    return this.tokens.kind === "name" && !isKeyword(this.tokens.value);
  }

  private applied(head: Syntax, start: number, repeats: boolean): Syntax {
    const { tokens } = this;
    const args = head.kind === "application" ? [...head.args] : [];
    do {
      tokens.next();
      do args.push(this.expression(IFF));
      while (tokens.accept(","));
      if (!tokens.accept(")")) tokens.unexpected('"," or ")"');
    } while (repeats && tokens.at("("));
    return this.application(head.kind === "application" ? head.head : head, args, start);
  }

  private binder(binder: Binder, bracketed = false): Syntax {
    const { tokens } = this;
    const place = { start: tokens.start, end: tokens.end };
    const textbook = tokens.value.charCodeAt(0) > 127;
    tokens.next();
    let names: string[] = [];
    while (this.atName()) {
      // In "∀x P(x)" the body starts at P.
      if (names.length > 0 && tokens.following === "(" && !/^[a-z]\d*$/.test(tokens.value)) break;
      names.push(tokens.value);
      tokens.next();
      if (textbook) tokens.accept(",");
    }
    if (names.length === 0) tokens.unexpected("a variable to bind");
    if (bracketed) tokens.expect(")");
    const dotted = tokens.accept(".");

    const wide = binder === "lambda" || (textbook && dotted);
    let body = this.expression(wide ? IFF : COMPARISON, textbook || binder !== "lambda");
    if (names.length === 1 && runsTogether(names[0], body, textbook)) names = [...names[0]];
    for (let i = names.length - 1; i >= 0; i--) {
      const height = this.above(body.height, place.start);
      body = { kind: "lambda", start: place.start, end: tokens.previousEnd, height, name: names[i], body };
      if (binder !== "lambda") body = this.call(binder, place, [body], place.start);
    }
    return body;
  }

  private call(name: OperatorName, { start, end }: Span, args: Syntax[], from: number): Syntax {
    return this.application({ kind: "builtIn", start, end, height: 0, name }, args, from);
  }

  private application(head: Syntax, args: Syntax[], start: number): Syntax {
    let { height } = head;
    for (const arg of args) if (arg.height > height) height = arg.height;
    return { kind: "application", start, end: this.tokens.previousEnd, height: this.above(height, start), head, args };
  }

  private above(height: number, start: number): number {
    if (height < MAX_TERM_HEIGHT) return height + 1;
    return this.tokens.fail(`A form may nest at most ${MAX_TERM_HEIGHT} deep.`, { start, end: start + 1 }, "limit");
  }
}

/** In `λyx.likes(x,y)`, "yx" is two variables: the body uses its letters and never the whole word. */
function runsTogether(word: string, body: Syntax, textbook: boolean): boolean {
  if (word.length === 1 || !/^[A-Za-z]{2,6}$/.test(word) || mentions(body, word)) return false;
  const used = [...new Set(word)].filter((letter) => mentions(body, letter));
  return used.length === word.length || (textbook && word.length === 2 && used.length === 1);
}

/** Reads lambda notation into a tree that keeps the names of bound variables and the place of each part. */
export function parseSyntax(text: string): Syntax {
  return new Reader(new Scanner(text)).whole();
}
