/** Control characters, line separators, and the marks that reorder text on screen. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function escaped(char: string): string {
  return { "\n": "\\n", "\r": "\\r", "\t": "\\t" }[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text from data as one harmless line: it cannot move the cursor, recolour the screen or pose as another row. */
export function oneLine(text: string): string {
  return text.replace(UNSAFE, escaped);
}

function harmless(text: string): string {
  return text.replace(UNSAFE, (char) => (char === "\n" ? char : escaped(char)));
}

/** Prints text with no line break after it, and waits if the reader is behind. */
export async function printPart(text: string): Promise<void> {
  if (!process.stdout.write(harmless(text))) await new Promise((resolve) => process.stdout.once("drain", resolve));
}

export function print(text: string): Promise<void> {
  return printPart(`${text}\n`);
}

/** One line of JSON. What `print` escapes, it escapes in a way that JSON reads back unchanged. */
export function printJson(value: unknown): Promise<void> {
  return print(JSON.stringify(value));
}

export function printError(message: string): void {
  process.stderr.write(`denotate: ${harmless(message)}\n`);
}

export function amount(count: number | bigint, noun: string): string {
  return `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;
}
