import { wordsOf } from "@denotate/english";
import { DenotateError } from "@denotate/logic";
import { isModelJson } from "@denotate/worlds";

/** A file's name and contents. The name gives its format, and names its table. */
export interface DataFile {
  readonly name: string;
  readonly data: Uint8Array | string;
}

/** "world" covers first-order models and knowledge bases. */
export type FileKind = "tables" | "world" | "scene";

const HEAD_LENGTH = 65_536;
const WORLD_KEY = /"(?:individuals|relations|triples)"\s*:/;
const TRIPLE_KEY = /"(?:p|pred(?:icate)?|property|relation|attribute)"\s*:/i;
/** The words of a header of triples, sorted. */
const TRIPLE_HEADER = /^object (?:predicate|property|relation) subject(?: units?)?$/;
/** A list of lists whose first item has a shape or CNLVR's place, alone or under the key that a scene file or CNLVR gives it. */
const BOXES =
  /(?:^|"(?:boxes|structured_rep)"\s*:)\s*\[(?:\s*\[\s*\]\s*,)*\s*\[\s*(?:\]\s*\]|\{[^{}]*"(?:shape|x_loc)")/;
/** Several objects, a line each, are a table whatever they hold. */
const SEVERAL_RECORDS = /^\s*\[\s*\{|\}[ \t]*[\r\n]\s*\{/;
/** What a CLEVR scene graph has, once. */
const CLEVR_RELATIONS = /"relationships"\s*:\s*\{\s*"(?:left|right|front|behind)"/g;
/** For a file that is read as one string, which can hold little more. */
const MAX_TEXT_BYTES = 400_000_000;
const MAX_TITLE_LINES = 10;
/** `sad = {pat}`, or NLTK's `sad => {p}`. */
const SET_STATEMENT = /^[^\n,\t=]+=>?\s*\{/m;

export function textOf({ name, data }: DataFile, encoding = "utf-8"): string {
  if (data.length > MAX_TEXT_BYTES)
    throw new DenotateError("limit", `${name} is over the limit of ${MAX_TEXT_BYTES} bytes of text.`);
  try {
    return typeof data === "string" ? data : new TextDecoder(encoding, { fatal: true }).decode(data);
  } catch (cause) {
    throw new DenotateError(
      "input",
      `${name} cannot be read as ${encoding} text. Save it as UTF-8, or set encoding (--encoding).`,
      { cause },
    );
  }
}

/** How a file begins. Whatever is wrong with its bytes is left for its reader to report. */
function headOf({ data }: DataFile, encoding: string | undefined): string {
  try {
    return typeof data === "string"
      ? data.slice(0, HEAD_LENGTH)
      : new TextDecoder(encoding).decode(data.subarray(0, HEAD_LENGTH));
  } catch {
    return "";
  }
}

function isWorldJson(file: DataFile, head: string, encoding: string | undefined): boolean {
  const isObject = head.trimStart().startsWith("{");
  // Most tables are told by their first keys, which saves parsing a large one twice.
  if (!(isObject ? WORLD_KEY : TRIPLE_KEY).test(head)) return false;
  try {
    return isModelJson(JSON.parse(textOf(file, encoding).trim()));
  } catch {
    return isObject && /^\s*\{\s*"(?:individuals|relations|triples|sorts)"/.test(head);
  }
}

/** Three fields a line, where the first line is no header: its predicate comes up again. */
function isBareTriples(lines: readonly string[]): boolean {
  const [first, ...rest] = lines.slice(0, 500).map((line) => line.split("\t"));
  if (first?.length !== 3 || !/\p{L}/u.test(first[1])) return false;
  return rest.some((row) => row[1] === first[1] && (row[0] !== first[0] || row[2] !== first[2]));
}

export function isClevrScene(text: string): boolean {
  return text.match(CLEVR_RELATIONS)?.length === 1;
}

function isScene(head: string): boolean {
  return !SEVERAL_RECORDS.test(head) && (BOXES.test(head) || isClevrScene(head));
}

/** A file is tables unless its extension or its shape clearly says otherwise. */
export function kindOf(file: DataFile, encoding: string | undefined): FileKind | "bare triples" {
  const extension = /\.(\w+)$/.exec(file.name)?.[1].toLowerCase() ?? "";
  if (["nt", "ttl", "val", "model", "world"].includes(extension)) return "world";
  if (extension === "jsonl") return isScene(headOf(file, encoding)) ? "scene" : "tables";
  if (!["json", "csv", "tsv", "txt", ""].includes(extension)) return "tables";
  const head = headOf(file, encoding);
  if (/^\s*[[{]/.test(head)) {
    if (isWorldJson(file, head, encoding)) return "world";
    return isScene(head) ? "scene" : "tables";
  }
  const lines = head.split(/[\r\n]+/, 600).filter((line) => !/^\s*(?:#|$)/.test(line));
  const isTripleHeader = (line: string): boolean => TRIPLE_HEADER.test(wordsOf(line.slice(0, 200)).sort().join(" "));
  if (lines.slice(0, MAX_TITLE_LINES).some(isTripleHeader)) return "world";
  if (extension === "tsv") return isBareTriples(lines) ? "bare triples" : "tables";
  const isWorld = extension !== "csv" && SET_STATEMENT.test(lines.join("\n"));
  return isWorld ? "world" : "tables";
}
