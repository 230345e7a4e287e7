import { DenotateError } from "@denotate/logic";
import type { Triple } from "./knowledge-base.js";
import { isRecord, isValue } from "./model-json.js";
import { readValue, unitSymbol, type Written } from "./values.js";

/** How an unknown object is written. Such a triple says only that its subject exists. */
const UNKNOWN = /^(?:|-|–|—|\?|n\/a|#n\/a|null|nan|unknown)$/i;

/** What the parts of a triple are called, in a header or as the fields of an object. */
const PARTS = [
  /^(?:s|subj(?:ect)?|head|source|entity)$/i,
  /^(?:p|pred(?:icate)?|property|relation|attribute)$/i,
  /^(?:o|obj(?:ect)?|tail|target|value)$/i,
  /^units?$/i,
];

/** The position of the subject, predicate, object and unit among some names, if they name the first three. */
function partsAmong(names: readonly string[]): number[] | undefined {
  const positions = PARTS.map((part) => names.findIndex((name) => part.test(name.trim())));
  return positions.slice(0, 3).includes(-1) ? undefined : positions;
}

export function isTripleRecord(value: unknown): boolean {
  return isRecord(value) && Object.keys(value).length <= PARTS.length && partsAmong(Object.keys(value)) !== undefined;
}

/** One spelling for accents, full-width forms and spaces. Superscripts stay, since km² is not km2. */
function tidied(text: string): string {
  return text.normalize("NFC").replace(/[\uff01-\uff5e\u00a0\u202f]/g, (mark) => mark.normalize("NFKC"));
}

class TripleList {
  readonly triples: Triple[] = [];
  /** The same objects come up again and again, and reading a spelled-out one is slow. */
  private readonly read = new Map<string, Written>();

  constructor(private readonly noun: string) {}

  add(place: number, parts: readonly (string | undefined)[]): void {
    const [subject, predicate, text = "", unit = ""] = parts.map((part) =>
      part && /[^ -~]/.test(part) ? tidied(part) : part,
    );
    if (!subject || !predicate) this.refuse(place);
    if (UNKNOWN.test(text)) {
      this.triples.push({ subject, predicate, object: undefined, place });
      return;
    }
    const object = this.read.get(text) ?? readValue(text);
    if (object.kind !== "e") this.read.set(text, object);
    if (unit !== "" && object.kind !== "number") {
      throw new DenotateError(
        "input",
        `${this.noun} ${place}: ${JSON.stringify(text)} is followed by ${JSON.stringify(unit)}, but only a number can have a fourth part, its unit.`,
      );
    }
    this.triples.push({
      subject,
      predicate,
      object: unit === "" ? object : { ...object, unit: unitSymbol(unit) },
      place,
    });
  }

  refuse(place: number): never {
    throw new DenotateError(
      "input",
      `${this.noun} ${place} should have a subject, a predicate and an object, and perhaps a unit.`,
    );
  }
}

/** How many lines of titles may stand above the first triple or the header. */
const MAX_TITLE_LINES = 10;

/** One triple a line, with an optional header. Tabs are usual, but commas, semicolons and bars serve too. */
export async function readTripleLines(text: string): Promise<Triple[]> {
  const { default: Papa } = await import("papaparse");
  const body = text.replace(/\r\n?/g, "\n");
  const sample = body.slice(0, 20_000).split("\n");
  const lines = (mark: string): number => sample.filter((line) => line.split(mark).length >= 3).length;
  const delimiter = ["\t", ";", "|", ","].reduce((best, mark) => (lines(mark) > lines(best) ? mark : best));
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: "\n" });
  if (errors.length > 0) throw new DenotateError("syntax", `Line ${(errors[0].row ?? 0) + 1}: ${errors[0].message}.`);

  const rows = data.map((row) => row.map((cell) => cell.trim()));
  const header = rows.slice(0, MAX_TITLE_LINES).findIndex((row) => partsAmong(row) !== undefined);
  const positions = header < 0 ? undefined : partsAmong(rows[header]);
  const list = new TripleList("Line");
  rows.forEach((row, i) => {
    const width = row.findLastIndex((cell) => cell !== "") + 1;
    const isTitle = width === 1 && list.triples.length === 0 && i < MAX_TITLE_LINES;
    if (
      i <= header ||
      width === 0 ||
      isTitle ||
      row[0].startsWith("#") ||
      (header >= 0 && row[0] === rows[header][0] && partsAmong(row))
    )
      return;
    if (row.length < 3 || width > (header < 0 ? 4 : rows[header].length)) list.refuse(i + 1);
    list.add(i + 1, positions?.map((position) => row[position]) ?? row);
  });
  return list.triples;
}

/** A list of `[subject, predicate, object]` or of objects with those fields, perhaps under "triples". */
export function readTripleJson(json: unknown): Triple[] {
  const items = isRecord(json) ? json.triples : json;
  if (!Array.isArray(items))
    throw new DenotateError("input", 'Triples in JSON should be a list, or an object with a list under "triples".');
  const list: TripleList = new TripleList("Triple");
  items.forEach((item: unknown, i) => {
    const parts: unknown = isRecord(item)
      ? partsAmong(Object.keys(item))?.map((position) => Object.values(item)[position])
      : item;
    if (!Array.isArray(parts) || parts.length < 3 || parts.length > 4) list.refuse(i + 1);
    const [subject, predicate, objects, unit] = parts;
    for (const object of [objects].flat()) {
      const all: unknown[] = [
        subject,
        predicate,
        ...(isRecord(object) && "value" in object ? [object.value, object.unit] : [object, unit]),
      ];
      list.add(
        i + 1,
        all.map((part) => (isValue(part) || part == null ? String(part ?? "").trim() : list.refuse(i + 1))),
      );
    }
  });
  return list.triples;
}
