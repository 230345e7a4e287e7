import { singular, tokenize } from "@denotate/english";
import { DenotateError } from "@denotate/logic";

/** One line of the file. */
export interface Entry {
  readonly word: string;
  readonly meaning: string;
  /** From 1. */
  readonly line: number;
  /** The same for every spelling of the word. */
  readonly key: string;
}

const VERSION = 1;
const HEADING = `# Denotate terms: one "word = meaning" a line.\nversion ${VERSION}\n`;
const MAX_TERMS = 5000;
const MAX_LINE_LENGTH = 1000;
const MAX_WORDS = 6;
const LINE_BREAK = /\r\n?|\n/;

export function fail(message: string): never {
  throw new DenotateError("input", message);
}

export function keyOf(phrase: string): string {
  return tokenize(phrase)
    .map(({ word }) => singular(word))
    .join(" ");
}

export function unquoted(text: string): string {
  return /^["“'‘]([^"“”]*)["”'’]$/.exec(text)?.[1] ?? text;
}

/** What keeps a word and its meaning from being one line of the file, if anything. */
export function faultOf(word: string, meaning: string): string | undefined {
  if (word.length + meaning.length > MAX_LINE_LENGTH) return `A term may have at most ${MAX_LINE_LENGTH} characters.`;
  if (/[\p{Cc}\u2028\u2029]/u.test((word + meaning).replaceAll("\t", " "))) return "A term must be one line of text.";
  if (!/\p{L}/u.test(word) || /^#|=/.test(word) || tokenize(word).length > MAX_WORDS)
    return `"${word}" cannot be a term: use up to ${MAX_WORDS} words.`;
  return meaning === "" ? `"${word}" has no meaning.` : undefined;
}

/** A comment starts at a # that has a space on each side, so that `[Order #]` and `#12` stay whole. */
function splitComment(line: string): [text: string, comment: string] {
  const at = line.replace(/"[^"]*"|\[[^[\]]*\]/g, (held) => "x".repeat(held.length)).search(/^\s*#|(?<!\s)\s+#\s/);
  return at < 0 ? [line, ""] : [line.slice(0, at), line.slice(at)];
}

export function parseTerms(text: string, name: string): Entry[] {
  const entries: Entry[] = [];
  for (const [at, written] of text.split(LINE_BREAK).entries()) {
    const stop = (fault: string): never => fail(`${name}, line ${at + 1}: ${fault}`);
    const line = splitComment(written)[0].trim();
    if (line === "") continue;
    const version = /^version\s*(?:[:=]\s*)?(\d+)$/i.exec(line)?.[1];
    if (version !== undefined) {
      if (Number(version) !== VERSION) stop(`This is version ${version} of the format. I can read version ${VERSION}.`);
      continue;
    }
    const split = line.indexOf("=");
    if (split < 0) stop(`Write "word = meaning", or start a comment with #.`);
    const [word, meaning] = [unquoted(line.slice(0, split).trim()), line.slice(split + 1).trim()];
    const fault = faultOf(word, meaning);
    if (fault !== undefined) stop(fault);
    if (entries.push({ word, meaning, line: at + 1, key: keyOf(word) }) > MAX_TERMS)
      stop(`A file may have at most ${MAX_TERMS} terms.`);
  }
  return entries;
}

/** Sets, adds or removes one line. All others stay as they are, and so do the line's comment and the line ends. */
export function editTerms(text: string, line: number | undefined, content: string | undefined): string {
  const isVersioned = /^\s*version\b[\s:=]*\d/im.test(text);
  const lines =
    text.trim() === ""
      ? []
      : text
          .replace(/^\uFEFF/, "")
          .replace(/(?:\r\n?|\n)$/, "")
          .split(LINE_BREAK);
  const at = (line ?? lines.length + 1) - 1;
  const edited = (content ?? "") + splitComment(lines[at] ?? "")[1];
  lines.splice(at, 1, ...(edited === "" ? [] : [edited.trim()]));
  const whole = `${isVersioned ? "" : HEADING}${lines.join("\n")}\n`;
  return text.includes("\r\n") ? whole.replaceAll("\n", "\r\n") : whole;
}
