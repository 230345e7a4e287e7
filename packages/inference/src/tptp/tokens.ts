import { DenotateError, type ErrorCode } from "@denotate/logic";

export interface Token {
  readonly kind: "word" | "variable" | "defined" | "quoted" | "object" | "number" | "mark" | "end";
  readonly text: string;
  readonly start: number;
}

const PATTERNS: readonly (readonly [Token["kind"], RegExp])[] = [
  ["mark", /<=>|<~>|=>|<=|~\||~&|!=|[()[\],.:!?~&|=]/y],
  ["word", /[a-z]\w*/y],
  ["variable", /[A-Z]\w*/y],
  ["defined", /\$\$?[a-z]\w*/y],
  ["number", /[+-]?\d+(?:\/\d+|(?:\.\d+)?(?:[eE][+-]?\d+)?)/y],
];
const BLANK = /\s+|%[^\r\n]*/y;

/** A fault in TPTP text. `unsupported` marks what is good TPTP, but not first-order logic without arithmetic. */
export class TptpError extends DenotateError {
  override readonly name: string = "TptpError";

  constructor(
    code: ErrorCode,
    message: string,
    readonly unsupported: boolean = false,
  ) {
    super(code, message);
  }
}

/** TPTP text, a token at a time. */
export class Tokens {
  next: Token;
  private position = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {
    this.next = this.read();
  }

  fault(reason: string, start: number = this.next.start, code: ErrorCode | "unsupported" = "syntax"): TptpError {
    const lines = this.text.slice(0, start).split(/\r\n?|\n/);
    const message = `${this.file}, line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${reason}`;
    return code === "unsupported" ? new TptpError("input", message, true) : new TptpError(code, message);
  }

  expected(wanted: string): TptpError {
    const found = this.next.kind === "end" ? "the end of the file" : `"${this.next.text.slice(0, 40)}"`;
    return this.fault(`Expected ${wanted}, not ${found}.`);
  }

  take(): Token {
    const token = this.next;
    this.next = this.read();
    return token;
  }

  at(mark: string): boolean {
    return this.next.kind === "mark" && this.next.text === mark;
  }

  accept(mark: string): boolean {
    return this.at(mark) && this.take() !== undefined;
  }

  expect(mark: string): void {
    if (!this.accept(mark)) throw this.expected(`"${mark}"`);
  }

  private matches(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.text)) return false;
    this.position = pattern.lastIndex;
    return true;
  }

  private skipBlanks(): void {
    for (;;) {
      if (this.matches(BLANK)) continue;
      if (!this.text.startsWith("/*", this.position)) return;
      const end = this.text.indexOf("*/", this.position + 2);
      if (end < 0) throw this.fault("This comment is never closed.", this.position);
      this.position = end + 2;
    }
  }

  private read(): Token {
    this.skipBlanks();
    const { text, position: start } = this;
    const first = text[start];
    if (first === undefined) return { kind: "end", text: "", start };
    if (first === "'" || first === '"') {
      let end = start + 1;
      for (; text[end] !== first; end += text[end] === "\\" ? 2 : 1) {
        if (end >= text.length || text[end] === "\n") throw this.fault("This quotation is never closed.", start);
      }
      this.position = end + 1;
      const inside = text.slice(start + 1, end).replace(/\\(.)/g, "$1");
      return { kind: first === "'" ? "quoted" : "object", text: inside, start };
    }
    const found = PATTERNS.find(([, pattern]) => this.matches(pattern));
    // Any other character is a mark that no rule expects, unless it stands in an annotation, which is skipped.
    if (found === undefined) this.position++;
    return { kind: found?.[0] ?? "mark", text: text.slice(start, this.position), start };
  }
}
