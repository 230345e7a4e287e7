import { DenotateError, nearestName } from "@denotate/logic";
import { CST, isMap, isScalar, isSeq, Lexer, LineCounter, type ParsedNode, Parser, parseDocument } from "yaml";
import { unquoted } from "../conversation/terms/file.js";

/** A word of the file, with its line, from 1. */
export interface Placed {
  readonly text: string;
  readonly line: number;
}

/** One line of `types`, `properties` or `names`: a name in the data, and the phrases for it. */
export interface Naming extends Placed {
  readonly phrases: readonly string[];
}

export const SECTIONS = ["types", "properties", "names"] as const;
export type Section = (typeof SECTIONS)[number];

/** The options of `open` that say how to read the data. */
export const READING_OPTIONS = {
  as: ["tables", "world"],
  dateOrder: ["dmy", "mdy"],
  decimal: [".", ","],
  totals: ["keep", "drop"],
  encoding: "text",
  timeZone: "text",
  missing: "list",
  text: "list",
  schemas: "list",
  tables: "list",
  keys: "map",
  types: "map",
} as const;

/** What a domain file says, before it is checked against the data. */
export interface DomainFile extends Readonly<Record<Section, readonly Naming[]>> {
  readonly name: string;
  /** Paths from the file's folder, or a database's address. */
  readonly data: readonly Placed[];
  readonly options: Readonly<Partial<Record<keyof typeof READING_OPTIONS, unknown>>>;
  /** Types and properties that no question is generated about. */
  readonly skip: readonly Placed[];
  /** For each section that lines can be added to: the line that it ends on, and how far its lines are indented. */
  readonly ends: Readonly<Partial<Record<Section, { readonly line: number; readonly indent: number } | "closed">>>;
}

export const DOMAIN_VERSION = 1;
const HEADINGS = ["version", "data", "options", ...SECTIONS, "skip"] as const;
const MAX_LENGTH = 5_000_000;
const MAX_NESTING = 50;
const MAX_PHRASE_LENGTH = 200;
const MAX_FAULTS_SHOWN = 20;

/** All that is wrong with a file, so that one run shows it all. */
export class Faults {
  private readonly found: Placed[] = [];

  constructor(private readonly name: string) {}

  add(line: number, text: string): undefined {
    this.found.push({ line, text });
  }

  throwIfAny(): void {
    if (this.found.length === 0) return;
    const lines = this.found
      .sort((a, b) => a.line - b.line)
      .map(({ line, text }) => `${this.name}, line ${line}: ${text}`);
    const more = lines.length > MAX_FAULTS_SHOWN ? [`... and ${lines.length - MAX_FAULTS_SHOWN} more.`] : [];
    throw new DenotateError("input", [...lines.slice(0, MAX_FAULTS_SHOWN), ...more].join("\n"));
  }
}

interface Field extends Placed {
  readonly value: ParsedNode | null;
}

function isBlank(node: ParsedNode | null): boolean {
  return node === null || (isScalar(node) && node.value === "");
}

class Reader {
  constructor(
    private readonly lines: LineCounter,
    readonly faults: Faults,
  ) {}

  lineAt(offset: number): number {
    return this.lines.linePos(offset).line;
  }

  fields(node: ParsedNode | null, shape: string): Field[] {
    if (node === null || isBlank(node)) return [];
    if (!isMap(node)) return this.faults.add(this.lineAt(node.range[0]), `Write "${shape}" on each line here.`) ?? [];
    const seen = new Map<string, number>();
    return node.items.flatMap(({ key, value }) => {
      const line = this.lineAt((key ?? node).range[0]);
      if (!isScalar(key)) return this.faults.add(line, `Write "${shape}".`) ?? [];
      const text = String(key.value).trim();
      if (seen.has(text)) return this.faults.add(line, `"${text}" is already on line ${seen.get(text)}.`) ?? [];
      seen.set(text, line);
      return { text, line, value };
    });
  }

  /** Fields under the names that the format knows, in any letter case. */
  known<Name extends string>(node: ParsedNode | null, names: readonly Name[], noun: string): Map<Name, Field> {
    const known = new Map<Name, Field>();
    for (const field of this.fields(node, `${noun}: value`)) {
      const name = names.find((one) => one.toLowerCase() === field.text.toLowerCase().replace(/[-_ ]/g, ""));
      const near = nearestName(field.text, names);
      const hint = near ? `Did you mean "${near}"?` : `Use ${names.join(", ")}, or indent the line under one of them.`;
      if (name === undefined) this.faults.add(field.line, `There is no ${noun} "${field.text}". ${hint}`);
      else if (known.has(name)) this.faults.add(field.line, `"${name}" is already on line ${known.get(name)?.line}.`);
      else known.set(name, field);
    }
    return known;
  }

  /** A list in brackets or with dashes, or one text. Unless that is quoted or `whole`, its commas separate items. */
  list({ text: owner, value }: Field, whole = false): Placed[] {
    if (value === null) return [];
    return (isSeq(value) ? value.items : [value]).flatMap((item) => {
      const line = this.lineAt(item.range[0]);
      if (!isScalar(item))
        return (
          this.faults.add(
            line,
            `"${owner}" should be followed by words. Put them in quotes if they have a colon, and check the indentation.`,
          ) ?? []
        );
      const splits = item === value && !whole && item.type === "PLAIN";
      const texts = splits
        ? String(item.value)
            .split(",")
            .map((text) => unquoted(text.trim()))
        : [String(item.value)];
      return texts.flatMap((text) => (text.trim() === "" ? [] : { text: text.trim(), line }));
    });
  }

  namings(section: Field | undefined): Naming[] {
    return this.fields(section?.value ?? null, "name: phrase, another phrase").map((field) => {
      const phrases = this.list(field).map(({ text, line }) => {
        if (text.length > MAX_PHRASE_LENGTH)
          this.faults.add(line, `A phrase may have at most ${MAX_PHRASE_LENGTH} characters.`);
        else if (!/[\p{L}\p{N}]/u.test(text)) this.faults.add(line, `The phrase "${text}" has no word in it.`);
        return text.replace(/\s+/g, " ");
      });
      return { text: field.text, line: field.line, phrases };
    });
  }

  option(field: Field, kind: (typeof READING_OPTIONS)[keyof typeof READING_OPTIONS]): unknown {
    const textOf = (one: Field): string | undefined => this.list(one, true)[0]?.text;
    if (kind === "list") return this.list(field).map(({ text }) => text);
    if (kind === "text") return textOf(field);
    if (kind === "map") {
      const fields = this.fields(field.value, "column: value");
      return Object.fromEntries(fields.map((one) => [one.text, textOf(one) === "none" ? null : textOf(one)]));
    }
    const choice = kind.find((one) => one === textOf(field)?.toLowerCase());
    return choice ?? this.faults.add(field.line, `${field.text} must be "${kind.join('" or "')}".`);
  }

  end({ line, value }: Field): DomainFile["ends"][Section] {
    if (isBlank(value)) return { line, indent: 2 };
    if (!isMap(value) || value.flow) return "closed";
    const last = value.items[value.items.length - 1];
    const indent = this.lines.linePos(value.range[0]).col - 1;
    return { line: this.lineAt((last.value ?? last.key).range[1] - 1), indent };
  }
}

const SYNTAX_HINTS: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  BAD_INDENT: "Indent this line as far as the others of its section, and close any bracket above it.",
  BLOCK_AS_IMPLICIT_KEY: "Put a phrase that has a colon in quotes, and indent the next line as far as this one.",
  UNEXPECTED_TOKEN: "Put a list in [brackets] if it starts with a phrase in quotes, and check the indentation.",
  MULTILINE_IMPLICIT_KEY: 'Write "name: phrase", with a space after the colon.',
};

/** The library's first stage does not recurse, and its later ones do. */
function checkNesting(source: string, name: string): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length <= MAX_NESTING || parser.stack.filter(CST.isCollection).length <= MAX_NESTING) continue;
    const line = source.slice(0, parser.offset).split("\n").length;
    throw new DenotateError("limit", `${name}, line ${line}: YAML may nest at most ${MAX_NESTING} deep.`);
  }
}

/** Reads a domain file. It throws one error that gives the line of each fault. */
export function parseDomain(text: string, name = "The domain file"): DomainFile {
  if (text.length > MAX_LENGTH) throw new DenotateError("limit", `${name} has more than ${MAX_LENGTH} characters.`);
  const lineCounter = new LineCounter();
  // In the failsafe schema every word is text, so that `no` and `1984` can be names.
  const settings = { lineCounter, schema: "failsafe", uniqueKeys: false, prettyErrors: false } as const;
  const source = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");
  checkNesting(source, name);
  const { contents, errors } = parseDocument(source, settings);
  const reader = new Reader(lineCounter, new Faults(name));
  const { faults } = reader;
  // Later errors mostly follow from the first.
  for (const { pos, code, message } of errors.slice(0, 1))
    faults.add(reader.lineAt(pos[0]), SYNTAX_HINTS[code] ?? `${message}.`);
  faults.throwIfAny();

  const stated = isMap(contents) ? contents.items.find(({ key }) => /^version$/i.test(String(key))) : undefined;
  if (stated === undefined)
    throw new DenotateError(
      "input",
      `${name} has no line "version: ${DOMAIN_VERSION}", so it is no domain file. "denotate domain init" drafts one.`,
    );
  if (Number(String(stated.value)) !== DOMAIN_VERSION)
    faults.add(
      reader.lineAt(stated.key.range[0]),
      `This is version ${stated.value} of the format. I can read version ${DOMAIN_VERSION}.`,
    );
  faults.throwIfAny();

  const sections = reader.known(contents, HEADINGS, "section");
  const listOf = (heading: "data" | "skip"): Placed[] =>
    sections.has(heading) ? reader.list(sections.get(heading) as Field, heading === "data") : [];
  const optionNames = Object.keys(READING_OPTIONS) as (keyof typeof READING_OPTIONS)[];
  const options = reader.known(sections.get("options")?.value ?? null, optionNames, "option");
  const file: DomainFile = {
    name,
    data: listOf("data"),
    options: Object.fromEntries(
      Array.from(options, ([key, field]) => [key, reader.option(field, READING_OPTIONS[key])]),
    ),
    types: reader.namings(sections.get("types")),
    properties: reader.namings(sections.get("properties")),
    names: reader.namings(sections.get("names")),
    skip: listOf("skip"),
    ends: Object.fromEntries(
      SECTIONS.map((one) => [one, sections.has(one) ? reader.end(sections.get(one) as Field) : undefined]),
    ),
  };
  faults.throwIfAny();
  return file;
}
