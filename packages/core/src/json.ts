import { DenotateError, showCaret } from "@denotate/logic";

// `JSON.parse` says where a fault is only at times, and differently in each engine. So faults are found again here.

/** Printing or comparing a value recurses, and would overflow the stack some thousands deep. */
const MAX_NESTING = 200;

const TOKEN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a string.
  /[ \t\r\n]*(?:([[\]{}:,]|$)|(")[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"|(true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)|)/y;

/** A token's kind is its sign, a quote for a string, "0" for any other value, or "" for the end. */
const NEXT = {
  value: { kinds: ['"', "0", "[", "{"], wanted: "a value" },
  firstItem: { kinds: ['"', "0", "[", "{", "]"], wanted: 'a value or "]"' },
  key: { kinds: ['"'], wanted: "a name in double quotes" },
  firstKey: { kinds: ['"', "}"], wanted: 'a name in double quotes or "}"' },
  colon: { kinds: [":"], wanted: '":"' },
  inArray: { kinds: [",", "]"], wanted: '"," or "]"' },
  inObject: { kinds: [",", "}"], wanted: '"," or "}"' },
  end: { kinds: [""], wanted: "nothing more" },
};

interface Fault {
  readonly at: number;
  /** None, if it only nests too deeply. */
  readonly wanted?: string;
}

function firstFault(text: string): Fault {
  const open: ("inArray" | "inObject")[] = [];
  let state = "value" as keyof typeof NEXT;
  for (let from = 0; ; from = TOKEN.lastIndex) {
    TOKEN.lastIndex = from;
    const [token, sign, quote, literal] = TOKEN.exec(text) as RegExpExecArray;
    const [kind, at] = [sign ?? quote ?? (literal && "0"), from + token.search(/[^ \t\r\n]|$/)];
    if (kind === undefined && text[at] === '"') return { at, wanted: "a closed string with valid escapes" };
    if (kind === "" || !NEXT[state].kinds.includes(kind)) return { at, wanted: NEXT[state].wanted };
    if (kind === "]" || kind === "}") open.pop();
    if (kind === "[" || kind === "{") {
      if (open.push(kind === "[" ? "inArray" : "inObject") > MAX_NESTING) return { at };
      state = kind === "[" ? "firstItem" : "firstKey";
    } else if (kind === ",") state = state === "inArray" ? "value" : "key";
    else if (kind === ":") state = "value";
    else state = kind === '"' && (state === "key" || state === "firstKey") ? "colon" : (open.at(-1) ?? "end");
  }
}

/** The error for a text that is not JSON. `firstLine` is the line of the file on which the text starts. */
export function jsonError(text: string, name?: string, firstLine = 1): DenotateError {
  const { at, wanted } = firstFault(text);
  let line = firstLine;
  for (let end = text.indexOf("\n"); end >= 0 && end < at; end = text.indexOf("\n", end + 1)) line++;
  const subject = name === undefined ? `Line ${line}: This` : `${name}, line ${line},`;
  const caret = showCaret(text, { start: at, end: at });
  return wanted === undefined
    ? new DenotateError("limit", `${subject} is JSON that nests more than ${MAX_NESTING} deep.\n${caret}`)
    : new DenotateError("syntax", `${subject} is not valid JSON. Expected ${wanted}.\n${caret}`);
}

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return (
    levels > 0 && (Array.isArray(value) ? value : Object.values(value)).every((part) => nestsWithin(part, levels - 1))
  );
}

/** `JSON.parse` for users' files. */
export function parseJson(text: string, name?: string, firstLine?: number): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (text.length <= 2 * MAX_NESTING || nestsWithin(value, MAX_NESTING)) return value;
  } catch {
    // The error below says more.
  }
  throw jsonError(text, name, firstLine);
}
