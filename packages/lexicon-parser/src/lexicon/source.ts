import { DenotateError, type ErrorCode, NotationError, type Span } from "@denotate/logic";

/** A fault in a lexicon file. The message names the file and the line, and shows the line with a caret. */
export class LexiconError extends NotationError {
  override readonly name: string = "LexiconError";
  readonly line: number;

  constructor(code: ErrorCode, reason: string, piece: Piece, span: Span) {
    super(code, `${piece.placeOf(span.start)}: ${reason}`, piece.file.text, span);
    this.line = piece.lineOf(span.start);
  }
}

export interface LexiconFile {
  readonly name: string;
  readonly text: string;
}

/** Part of a lexicon file, which knows where it came from. */
export class Piece {
  readonly text: string;
  readonly start: number;

  /** `line` is the number of the line that holds `lineStart`. */
  constructor(
    readonly file: LexiconFile,
    text: string,
    start: number,
    private readonly line: number,
    private readonly lineStart = start,
  ) {
    this.text = text.trim();
    this.start = start + (this.text === "" ? 0 : text.length - text.trimStart().length);
  }

  /** The file and line, for messages. */
  get place(): string {
    return this.placeOf(this.start);
  }

  lineOf(offset: number): number {
    return this.line + this.file.text.slice(this.lineStart, offset).split("\n").length - 1;
  }

  placeOf(offset: number): string {
    return `${this.file.name}, line ${this.lineOf(offset)}`;
  }

  slice(from: number, to?: number): Piece {
    return new Piece(this.file, this.text.slice(from, to), this.start + from, this.line, this.lineStart);
  }

  /** What comes before and after the first `separator`; the second is undefined if there is none. */
  cut(separator: string): [Piece, Piece | undefined] {
    const at = this.text.indexOf(separator);
    return at < 0 ? [this, undefined] : [this.slice(0, at), this.slice(at + separator.length)];
  }

  /** As `cut`, for a separator that must be there. `example` shows the line's shape. */
  cutAt(separator: string, example: string): [Piece, Piece] {
    const [before, after] = this.cut(separator);
    return after === undefined ? this.fail(`Expected "${separator}", as in: ${example}`) : [before, after];
  }

  /** The items of a list. A comma in a feature or after a slash does not separate. */
  list(): Piece[] {
    let from = 0;
    return this.text.split(/(?<![/\\.]),(?![^[]{0,200}\])/).map((item) => {
      from += item.length + 1;
      return this.slice(from - item.length - 1, from - 1);
    });
  }

  fail(reason: string, code: ErrorCode = "syntax", from = 0, to = this.text.length): never {
    throw new LexiconError(code, reason, this, { start: this.start + from, end: this.start + to });
  }

  /** Runs a reader on the text, and moves any fault it finds to its place in the file. */
  read<Result>(reader: (text: string) => Result): Result {
    try {
      return reader(this.text);
    } catch (error) {
      if (error instanceof LexiconError || !(error instanceof DenotateError)) throw error;
      if (error instanceof NotationError) this.fail(error.reason, error.code, error.span.start, error.span.end);
      return this.fail(error.message, error.code);
    }
  }
}

const QUOTE_OR_COMMENT = /"(?:[^"\\]|\\.)*"|^\s*#.*|\s#(?:\s.*|$)/g;

/** A "#" starts a comment at the start of a line, or with space on both sides: `#count` is a built-in. */
export function withoutComment(line: string): string {
  if (!line.includes("#")) return line;
  return line.replace(QUOTE_OR_COMMENT, (found) => (found[0] === '"' ? found : " ".repeat(found.length)));
}

/** The file's lines that are not blank. `continues` says whether a line belongs to the statement before it. */
export function statementsOf(
  file: LexiconFile,
  uncomment: (line: string) => string,
  continues: (line: string, statement: string) => boolean,
): Piece[] {
  const statements: { text: string; start: number; line: number }[] = [];
  let start = 0;
  file.text.split("\n").forEach((written, index) => {
    const line = uncomment(written);
    const last = statements[statements.length - 1];
    if (line.trim() !== "") {
      if (last === undefined || !continues(line, last.text)) statements.push({ text: line, start, line: index + 1 });
      else last.text += " ".repeat(start - last.start - last.text.length) + line;
    }
    start += written.length + 1;
  });
  return statements.map(({ text, start, line }) => new Piece(file, text, start, line));
}

const WEIGHT = /\s@\s*([-+−]?(?:\d+(?:\.\d*)?|\.\d+))$/;

/** A statement without the `@ weight` that may end it, and that weight. */
export function takeWeight(piece: Piece): [Piece, number] {
  const found = piece.text.includes("@") ? WEIGHT.exec(piece.text) : null;
  if (found === null) return [piece, 0];
  const weight = Number(found[1].replace("−", "-"));
  if (Math.abs(weight) > 1000) piece.fail("A weight must be between -1000 and 1000.", "limit", found.index + 1);
  return [piece.slice(0, found.index), weight];
}
