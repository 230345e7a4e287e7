import { dateLiteral, numberLiteral, textLiteral, timeLiteral } from "../build.js";
import { DenotateError, type ErrorCode, type Span } from "../errors.js";
import type { Literal } from "../terms.js";
import { NotationError } from "./caret.js";

/** The most characters that one form may have. */
const MAX_FORM_LENGTH = 100_000;
const MAX_NESTING = 1200;

/** `quoted` is a constant in backticks, `variable` is marked with `$`, and `builtIn` with `#`. */
export type TokenKind = "name" | "quoted" | "variable" | "builtIn" | "literal" | "symbol" | "end";

const NAME = /(?![λιμ])[\p{L}\p{N}_?@][\p{L}\p{N}\p{M}_?@'′]*/uy;
const NUMERAL = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\p{L}\p{N}_])/uy;
const DAY = /\d{4}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?(?!\d)/y;
const CLOCK = /\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?!\d)/y;
const LONG_SYMBOL = /<->|<=>|->|=>|==|!=|<=|>=|&&|\|\|/y;
const ESCAPE = /\\(?:u([0-9a-fA-F]{4})|(.))/gs;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : undefined;
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isAsciiLetter = (code: number): boolean => (code >= 97 && code <= 122) || (code >= 65 && code <= 90);

/** Whether the scanner reads the text as one name, with no quoting. */
export function isPlainName(text: string): boolean {
  return !isDigit(text.charCodeAt(0)) && matchAt(NAME, text, 0) === text;
}

/** Text between two marks, escaped so that the scanner reads it back and a terminal shows it. */
export function quote(text: string, open: string, close = open): string {
  const escaped = text.replace(/[\\"`\]\p{Cc}\p{Cs}]/gu, (char) => {
    if (char === close || char === "\\") return `\\${char}`;
    if ('"`]'.includes(char)) return char;
    return char === "\n" ? "\\n" : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
  return open + escaped + close;
}

function isTime(iso: string): boolean {
  return /^(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?$/.test(iso);
}

function isDate(iso: string): boolean {
  const match = /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:T(.*))?)?)?$/.exec(iso);
  if (match === null) return false;
  const [, year, month = "01", day = "01", time = "00:00"] = match;
  return isTime(time) && new Date(`${year}-${month}-${day}T00:00Z`).getUTCDate() === Number(day);
}

/** Reads tokens one at a time, for every notation. The fields describe the current token. */
export class Scanner {
  kind: TokenKind = "end";
  /** A name without its marks, or a symbol or literal as written. */
  value = "";
  literal: Literal | undefined;
  start = 0;
  end = 0;
  /** Where the token before this one ended. */
  previousEnd = 0;
  private nesting = 0;

  constructor(readonly text: string) {
    if (typeof text !== "string") throw new DenotateError("usage", "A form to read must be a string.");
    if (text.length > MAX_FORM_LENGTH) {
      const span = { start: MAX_FORM_LENGTH, end: text.length };
      this.fail(`A form may have at most ${MAX_FORM_LENGTH} characters.`, span, "limit");
    }
    this.next();
  }

  next(): void {
    const { text } = this;
    let at = this.end;
    this.previousEnd = at;
    let code = text.charCodeAt(at);
    while (code <= 32 || (code > 127 && /\s/.test(text[at]))) code = text.charCodeAt(++at);
    this.start = at;
    if (at >= text.length) this.set("end", "", at);
    else if (isAsciiLetter(code)) this.scanWord();
    else if (code === 40 || code === 41 || code === 44 || code === 46 || code === 92) {
      this.set("symbol", text[at], at + 1);
    } else if (isDigit(code)) this.scanNumeric();
    else this.scanOther(text[at]);
  }

  /** Whether the current token is this symbol. */
  at(symbol: string): boolean {
    return this.kind === "symbol" && this.value === symbol;
  }

  accept(symbol: string): boolean {
    if (!this.at(symbol)) return false;
    this.next();
    return true;
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) this.unexpected(`"${symbol}"`);
  }

  /** The character straight after the current token. */
  get following(): string {
    return this.text.charAt(this.end);
  }

  /** Joins a minus sign to the number that it touches. */
  takeSign(): void {
    if (!(this.at("-") || this.at("−")) || matchAt(NUMERAL, this.text, this.end) === undefined) return;
    this.scanNumber(this.end, -1);
  }

  /** A reader calls this on the way into each nested part, and `leave` on the way out. */
  enter(): void {
    if (++this.nesting > MAX_NESTING) this.fail("This form nests too deeply.", this, "limit");
  }

  leave(): void {
    this.nesting--;
  }

  unexpected(wanted: string): never {
    const found =
      this.kind === "end" ? "the text ends" : `found "${this.text.slice(this.start, this.end).slice(0, 40)}"`;
    return this.fail(`Expected ${wanted}, but ${found}.`);
  }

  fail(reason: string, { start, end }: Span = this, code: ErrorCode = "syntax"): never {
    throw new NotationError(code, reason, this.text, { start, end });
  }

  private set(kind: TokenKind, value: string, end: number): void {
    this.kind = kind;
    this.value = value;
    this.end = end;
  }

  private setLiteral(literal: Literal, end: number): void {
    this.literal = literal;
    this.set("literal", this.text.slice(this.start, end), end);
  }

  private scanWord(): void {
    const { text, start } = this;
    let end = start + 1;
    let code = text.charCodeAt(end);
    while (isAsciiLetter(code) || isDigit(code) || code === 95) code = text.charCodeAt(++end);
    const unusual = code > 127 || code === 39 || code === 63 || code === 64;
    const word = (unusual && matchAt(NAME, text, start)) || text.slice(start, end);
    if (code === 34 && (word === "date" || word === "time")) {
      const iso = this.scanQuoted(end, '"');
      this.setMoment(word, iso, this.end);
    } else this.set("name", word, start + word.length);
  }

  private scanNumeric(): void {
    const { text, start } = this;
    const day = matchAt(DAY, text, start);
    const clock = matchAt(CLOCK, text, start);
    if (day !== undefined) this.setMoment("date", day, start + day.length);
    else if (clock !== undefined) this.setMoment("time", clock.replace(/^\d:/, "0$&"), start + clock.length);
    else if (matchAt(NUMERAL, text, start) !== undefined) this.scanNumber(start, 1);
    else this.scanWord();
  }

  private scanNumber(at: number, sign: number): void {
    const digits = matchAt(NUMERAL, this.text, at) ?? "";
    this.end = at + digits.length;
    const value = sign * Number(digits);
    if (!Number.isFinite(value)) this.fail("This number is too large.", this, "limit");
    if (/^\d{16,}$/.test(digits) && String(Number(digits)) !== digits && BigInt(digits) !== BigInt(sign * value)) {
      this.fail("This number has too many digits to be held exactly.", this, "limit");
    }
    const unit = this.following === "[" ? this.scanQuoted(this.end, "]") : undefined;
    this.setLiteral(numberLiteral(value, unit || undefined), this.end);
  }

  private setMoment(kind: "date" | "time", iso: string, end: number): void {
    if (!(kind === "date" ? isDate(iso) : isTime(iso))) {
      const example = kind === "date" ? "2021-03-05" : "14:30";
      this.fail(`This is not a real ${kind}. Write one like ${example}.`, { start: this.start, end });
    }
    this.setLiteral(kind === "date" ? dateLiteral(iso) : timeLiteral(iso), end);
  }

  private scanOther(char: string): void {
    const { text, start } = this;
    if (char === '"') {
      const value = this.scanQuoted(start, '"');
      this.setLiteral(textLiteral(value), this.end);
    } else if (char === "`" || (char === "$" && text[start + 1] === "`")) {
      const name = this.scanQuoted(char === "$" ? start + 1 : start, "`");
      this.set(char === "$" ? "variable" : "quoted", name, this.end);
    } else {
      const mark = char === "$" || char === "#" ? 1 : 0;
      const name = matchAt(NAME, text, start + mark);
      if (name !== undefined) {
        this.set(char === "$" ? "variable" : char === "#" ? "builtIn" : "name", name, start + mark + name.length);
        return;
      }
      const symbol = matchAt(LONG_SYMBOL, text, start) ?? String.fromCodePoint(text.codePointAt(start) ?? 0);
      this.set("symbol", symbol, start + symbol.length);
    }
  }

  /** Reads from the opening mark at `open` to the closing one, and moves `end` past it. */
  private scanQuoted(open: number, close: string): string {
    const { text } = this;
    let at = open + 1;
    while (at < text.length && text[at] !== close) at += text[at] === "\\" ? 2 : 1;
    if (at >= text.length) this.fail(`This ${text[open]} is never closed.`, { start: open, end: open + 1 });
    this.end = at + 1;
    const inside = text.slice(open + 1, at);
    return inside.replace(ESCAPE, (_, hex?: string, char = "") =>
      hex === undefined ? (ESCAPED[char] ?? char) : String.fromCharCode(Number.parseInt(hex, 16)),
    );
  }
}
