import { DenotateError, NotationError, nearestName } from "@denotate/logic";
import type { ModelSpec, ModelValue, RelationSpec } from "../models/spec.js";
import { nameOf, readValue, typeColumn, type Written } from "./values.js";

interface Word {
  readonly text: string;
  readonly quoted: boolean;
  readonly start: number;
  readonly end: number;
}

/** `name = {tuples}` or `name = value`. NLTK's arrow makes every value a name, as it is there. */
interface Statement {
  readonly name: Word;
  readonly arrow: boolean;
  readonly isSet: boolean;
  readonly tuples: readonly (readonly Word[])[];
}

const SPACE = /\s+|#.*/y;
const WORD =
  /"([^"\n]*)"|“([^”\n]*)”|'([^'\n]*)'(?!\p{L})|[^\s{}()⟨⟩<>,;=#"“∅](?:[^\r\n{}()⟨⟩<>,;=#]*[^\s{}()⟨⟩<>,;=#])?/uy;

class Reader {
  private at = 0;

  constructor(private readonly source: string) {}

  placeOf({ start }: { readonly start: number }): string {
    return `Line ${this.source.slice(0, start).split(/\r\n?|\n/).length}`;
  }

  fail(reason: string, span = { start: this.at, end: this.at + 1 }): never {
    throw new NotationError("syntax", `${this.placeOf(span)}: ${reason}`, this.source, {
      start: span.start,
      end: span.end,
    });
  }

  statements(): Statement[] {
    const found: Statement[] = [];
    while (!this.take(/$/y)) {
      const name = this.word("a name");
      const sign =
        this.take(/=+>|=/y) ?? this.fail(`"${name.text}" should be followed by "=", as in sad = {pat, sal}.`, name);
      const tuples = this.take(/∅|set\(\)/y) ? [] : this.take(/\{/y) ? this.set() : undefined;
      found.push({
        name,
        arrow: sign !== "=",
        isSet: tuples !== undefined,
        tuples: tuples ?? [[this.word('a value or "{"')]],
      });
      this.take(/[,;]/y);
    }
    return found;
  }

  private set(): Word[][] {
    const tuples: Word[][] = [];
    while (!this.take(/\}/y)) {
      tuples.push(this.take(/[(⟨<]/y) ? this.tuple() : [this.word('a name, a tuple or "}"')]);
      if (this.take(/\}/y)) break;
      if (!this.take(/,/y)) this.fail('Expected "," or "}".');
    }
    return tuples;
  }

  private tuple(): Word[] {
    const words: Word[] = [];
    do words.push(this.word("a name"));
    while (this.take(/,/y) && !this.take(/(?=[)⟩>])/y));
    if (!this.take(/[)⟩>]/y)) this.fail('Expected "," or ")".');
    return words;
  }

  private word(wanted: string): Word {
    const match = this.match(WORD) ?? this.fail(`Expected ${wanted}.`);
    const quoted = match[1] ?? match[2] ?? match[3];
    return { text: quoted ?? match[0], quoted: quoted !== undefined, start: match.index, end: this.at };
  }

  /** What the pattern matches next, which is truthy even when it is empty. */
  private take(pattern: RegExp): string | undefined {
    const match = this.match(pattern);
    return match && (match[0] || " ");
  }

  private match(pattern: RegExp): RegExpExecArray | undefined {
    for (SPACE.lastIndex = this.at; SPACE.test(this.source); ) this.at = SPACE.lastIndex;
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source) ?? undefined;
    if (match !== undefined) this.at = pattern.lastIndex;
    return match;
  }
}

function relationOf(
  { name, arrow, tuples }: Statement,
  declared: ReadonlySet<string> | undefined,
  reader: Reader,
): RelationSpec {
  if (tuples.length === 0) return { tuples: [] };
  const odd = tuples.find((tuple) => tuple.length !== tuples[0].length);
  if (odd !== undefined)
    reader.fail(
      `This tuple of "${name.text}" has a length of ${odd.length}, but the first has ${tuples[0].length}.`,
      odd[0],
    );
  const read = ({ text, quoted }: Word): Written => (quoted ? { text, kind: "text", value: text } : readValue(text));
  const columns = tuples[0].map((_, position) => {
    const words = tuples.map((tuple) => tuple[position]);
    const named = arrow || words.every(({ text }) => declared?.has(text));
    const column = typeColumn(name.text, words.map(named ? ({ text }) => nameOf(text) : read), (at) =>
      reader.placeOf(words[at]),
    );
    const stranger =
      column.type === "e" && declared !== undefined ? words.find(({ text }) => !declared.has(text)) : undefined;
    if (stranger !== undefined) {
      const near = nearestName(stranger.text, declared ?? []);
      reader.fail(
        `"${stranger.text}" is not one of the individuals.${near === undefined ? "" : ` Did you mean "${near}"?`}`,
        stranger,
      );
    }
    return column;
  });
  return {
    types: columns.map(({ type }) => type),
    tuples: tuples.map((_, row) => columns.map(({ values }) => values[row])),
  };
}

/** Reads sets as they are written on a blackboard, `likes = {(Pat, Sal)}`, or in NLTK, `likes => {(p, s)}`. */
export function readModelText(source: string): ModelSpec {
  const reader = new Reader(source);
  const statements = reader.statements();
  if (statements.length === 0)
    throw new DenotateError("input", "There is no model here. Write sets such as sad = {pat, sal}.");
  const listsIndividuals = ({ name, arrow, isSet, tuples }: Statement): boolean =>
    isSet && !arrow && /^(?:individuals|domain)$/i.test(name.text) && tuples.every((tuple) => tuple.length === 1);
  const lists = statements.filter(listsIndividuals);
  const declared =
    lists.length === 0 ? undefined : new Set(lists.flatMap(({ tuples }) => tuples.map(([{ text }]) => text)));

  const individuals = new Set(declared);
  const relations = new Map<string, RelationSpec | boolean>();
  const functions = new Map<string, RelationSpec>();
  const seen = new Set<string>();
  for (const statement of statements.filter((each) => !lists.includes(each))) {
    const { name, isSet, tuples } = statement;
    if (seen.size === seen.add(name.text).size) reader.fail(`"${name.text}" is given twice.`, name);
    const lone = isSet ? undefined : tuples[0][0];
    if (lone !== undefined && !lone.quoted && /^(?:true|false)$/i.test(lone.text)) {
      relations.set(name.text, /^t/i.test(lone.text));
      continue;
    }
    const spec = relationOf(statement, declared, reader);
    for (const tuple of spec.tuples as ModelValue[][]) {
      for (const [position, value] of tuple.entries())
        if (spec.types?.[position] === "e") individuals.add(value as string);
    }
    // `fido => fido` only says that there is such an individual.
    if (lone?.text !== name.text) (isSet ? relations : functions).set(name.text, spec);
  }
  const clash = statements.find(
    ({ name }) => individuals.has(name.text) && (relations.has(name.text) || functions.has(name.text)),
  );
  if (clash !== undefined) reader.fail(`"${clash.name.text}" is also the name of an individual.`, clash.name);
  return {
    individuals: [...individuals],
    relations: Object.fromEntries(relations),
    functions: Object.fromEntries(functions),
  };
}
