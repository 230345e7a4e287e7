import { DenotateError, type ErrorCode, type Span } from "../errors.js";

const MARGIN = 60;

/** The line of `text` that holds `span`, with carets under the span. A long line is cut down to the part around it. */
export function showCaret(text: string, { start, end }: Span): string {
  const lineStart = start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1;
  const newline = text.indexOf("\n", start);
  const lineEnd = newline < 0 ? text.length : newline;
  const from = Math.max(lineStart, start - MARGIN);
  const markedEnd = Math.min(end, lineEnd, start + MARGIN);
  const to = Math.min(lineEnd, markedEnd + MARGIN);
  const before = (from > lineStart ? "…" : "") + text.slice(from, start);
  const line = before + text.slice(start, to) + (to < lineEnd ? "…" : "");
  const carets = "^".repeat(Math.max([...text.slice(start, markedEnd)].length, 1));
  return `${withoutControls(line).trimEnd()}\n${" ".repeat([...before].length)}${carets}`;
}

/** Control characters would move the caret, or reach a terminal as commands. */
function withoutControls(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

/** A fault at a place in some text. The message is `reason`, then the line with a caret. */
export class NotationError extends DenotateError {
  override readonly name: string = "NotationError";

  constructor(
    code: ErrorCode,
    readonly reason: string,
    text: string,
    readonly span: Span,
  ) {
    super(code, `${withoutControls(reason)}\n${showCaret(text, span)}`);
  }
}
