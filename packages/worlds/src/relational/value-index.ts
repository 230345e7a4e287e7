import { aliasesOf, fold, isFunctionWord, NameIndex, type NameMatch, singular, stem, wordsOf } from "@denotate/english";
import { looksLikePerson, placesOf, readPhrase } from "@denotate/english/internal";
import { append } from "@denotate/logic/internal";
import { namesOfCodes } from "./codes.js";
import { cellsListing } from "./list-cells.js";
import type { ColumnSchema } from "./schema.js";
import type { TextColumn } from "./table.js";

/** The cells that a phrase names. */
export interface ValueMatch {
  /** One column, or several for a name that spans them, such as a first and a last name. */
  readonly columns: readonly ColumnSchema[];
  /** Each value named, as one cell for each of the columns. */
  readonly values: readonly (readonly string[])[];
  readonly match: NameMatch["match"];
}

/** Columns with more values than this are indexed apart, so that they do not slow spelling correction in the rest. */
const MANY_VALUES = 20_000;

/** Values to index under one owner. */
interface Shelf {
  readonly columns: readonly ColumnSchema[];
  readonly names: readonly string[];
  cells(position: number): readonly string[];
}

/** Several shelves in one name index, where a whole value on any of them beats part of a value on another. */
class Cabinet {
  readonly index: NameIndex;

  constructor(private readonly shelves: readonly Shelf[]) {
    this.index = new NameIndex(shelves.length === 1 ? shelves[0].names : shelves.flatMap(({ names }) => names));
  }

  group(matches: readonly NameMatch[]): ValueMatch[] {
    if (matches.length === 0) return [];
    let first = 0;
    return this.shelves.flatMap(({ columns, names, cells }) => {
      const start = first;
      first += names.length;
      const own = matches.filter(({ name }) => name >= start && name < first);
      return own.length === 0
        ? []
        : [{ columns, values: own.map(({ name }) => cells(name - start)), match: own[0].match }];
    });
  }
}

const MAX_STEMMED_VALUES = 50;
/** One word, or an outcome such as `Closed Won`. */
const STEMMED = /^[a-z]{3,}(?: (?:won|lost))?$/i;

function synonymKey(words: readonly string[]): string {
  return words.map(singular).join(" ");
}

function columnShelf(column: ColumnSchema, { dictionary }: TextColumn): Shelf {
  return { columns: [column], names: dictionary, cells: (position) => [dictionary[position]] };
}

/** Finds the cells of a table that a phrase names: whole, in part, misspelt, by another name, or across columns. */
export class ValueIndex {
  private readonly cabinets: readonly Cabinet[];
  /** The one-word categories, so that "adopted" finds `Adoption` and "foggy" finds `Fog`. */
  private readonly byStem = new Map<string, { spelling: string }[]>();
  private readonly coded: readonly (readonly [ColumnSchema, ReadonlyMap<string, string>])[];
  private readonly synonyms = new Map<string, ValueMatch[]>();

  /** `nameParts` are the columns that hold a first and a last name, if there are any. */
  constructor(
    columns: readonly ColumnSchema[],
    private readonly nameParts: readonly ColumnSchema[],
  ) {
    const shelves = columns.flatMap((column) =>
      column.data.kind === "text" ? [columnShelf(column, column.data)] : [],
    );
    const categories = shelves.flatMap(({ columns: [{ profile }], names }) =>
      profile.role === "category" && names.length <= MAX_STEMMED_VALUES ? names : [],
    );
    for (const spelling of new Set(categories.filter((name) => STEMMED.test(name)).map(fold))) {
      // `Dinner` does not come from "dine", nor `Wine` from "win".
      const root = /^(?:.{1,4}er|wine)$/.test(spelling) ? spelling : stem(spelling.slice(spelling.indexOf(" ") + 1));
      append(this.byStem, root, { spelling });
    }
    this.coded = columns.map((column) => [column, namesOfCodes(column)] as const).filter(([, cells]) => cells.size > 0);
    const apart = shelves.filter(
      ({ columns, names }) => names.length > MANY_VALUES || columns[0].profile.role === "prose",
    );
    this.cabinets = [shelves.filter((shelf) => !apart.includes(shelf)), ...apart.map((shelf) => [shelf])].map(
      (some) => new Cabinet(some),
    );
  }

  /** Lets `phrase` name the cells that are spelled `value`. False if there are none. */
  addSynonym(phrase: string, value: string): boolean {
    const key = synonymKey(readPhrase(phrase).words);
    const cells = this.find(value, { typos: false }).filter(({ match }) => match === "whole");
    if (cells.length > 0) this.synonyms.set(key, [...(this.synonyms.get(key) ?? []), ...cells]);
    return cells.length > 0;
  }

  /** Whether a cell, or a synonym for one, has this folded word. */
  hasWord(word: string): boolean {
    for (const key of this.synonyms.keys()) if (key.split(" ").includes(singular(word))) return true;
    return this.cabinets.some(({ index }) => index.hasWord(word));
  }

  find(text: string, options: { readonly typos: boolean }): ValueMatch[] {
    const found = this.findWords(text, options);
    // A sign that compares is part of the value only if the cell has it too, as ">50K" does.
    return /^(?:[<>=≠≤≥]|!=)/.test(text) ? found.filter(({ values }) => values[0][0].startsWith(text[0])) : found;
  }

  private findWords(text: string, options: { readonly typos: boolean }): ValueMatch[] {
    const phrase = readPhrase(text);
    const defined = this.synonyms.size > 0 ? this.synonyms.get(synonymKey(phrase.words)) : undefined;
    if (defined !== undefined) return defined;
    const found = this.cabinets.flatMap((cabinet) => cabinet.group(cabinet.index.find(phrase, options)));
    if (found.some(({ match }) => match === "whole")) return found.map((one) => this.withLists(one));
    const others = [
      ...this.findAliases(phrase.words),
      ...(found.some(({ match }) => match === "part") ? [] : this.findPlaces(phrase.words)),
      ...this.findCoded(phrase.words),
      ...this.findInitials(text),
      ...this.findFullNames(phrase.words, options),
    ];
    return others.length > 0 ? others : found;
  }

  /** In a column of lists, `Boxing` is also named in the cell `Yoga; Boxing`. */
  private withLists(found: ValueMatch): ValueMatch {
    const { data } = found.columns[0];
    if (data.kind !== "text" || found.match !== "whole") return found;
    const cells = found.values.flatMap(([cell]) => cellsListing(data, cell));
    return { ...found, values: [...new Set(cells)].map((cell) => [cell]) };
  }

  /** "Germany" or "German" for `DE`, under a header that says it holds countries or languages. */
  private findCoded(words: readonly string[]): ValueMatch[] {
    if (this.coded.length === 0 || words.length > 3) return [];
    const phrase = words.map(singular).join(" ");
    const names = [words.join(" "), phrase, ...aliasesOf(phrase).map(({ spelling }) => spelling), ...placesOf(phrase)];
    return this.coded.flatMap(([column, cells]): ValueMatch[] => {
      const cell = names.map((name) => cells.get(name)).find((one) => one !== undefined);
      return cell === undefined ? [] : [{ columns: [column], values: [[cell]], match: "whole" }];
    });
  }

  private findAliases(words: readonly string[]): ValueMatch[] {
    if (words.length > 4) return [];
    const [cabinet] = this.cabinets;
    const aliases = [
      ...aliasesOf(words.join(" ")),
      ...(words.length === 1 && words[0] !== singular(words[0]) ? aliasesOf(singular(words[0])) : []),
    ];
    // "Renters" may be the rows that say `Rent`, but "Easter" is not `East`.
    if (words.length === 1 && (words[0].length > 3 || /^w[io]n$/.test(words[0])) && !/(?:er|or)$/.test(words[0]))
      aliases.push(...(this.byStem.get(stem(words[0])) ?? []));
    const held = aliases.filter(({ spelling }) => cabinet.index.hasWord(spelling.split(" ")[0]));
    if (held.length === 0) return [];
    const found = held.flatMap(({ spelling, header }) =>
      cabinet
        .group(cabinet.index.find(spelling, { typos: false }))
        .filter(
          ({ match, columns }) => match === "whole" && (header?.test(columns[0].profile.words.join(" ")) ?? true),
        ),
    );
    // One column may spell the same thing two ways, as "F" and "Female".
    return found
      .filter((one, i) => found.findIndex(({ columns }) => columns[0] === one.columns[0]) === i)
      .map((one) => ({
        ...one,
        values: [
          ...new Set(found.flatMap(({ columns, values }) => (columns[0] === one.columns[0] ? values.flat() : []))),
        ].map((cell) => [cell]),
      }));
  }

  /** "Kenyans" for `Kenya`. But "Julian" is not `Julia`. */
  private findPlaces(words: readonly string[]): ValueMatch[] {
    if (words.length !== 1 || aliasesOf(singular(words[0])).length > 0 || looksLikePerson(words[0])) return [];
    const [cabinet] = this.cabinets;
    return placesOf(words[0].replace(/s$/, ""))
      .flatMap((place) => cabinet.group(cabinet.index.find(place, { typos: false })))
      .filter(
        ({ match, columns: [column] }) =>
          match === "whole" && !column.profile.personal && !this.nameParts.includes(column),
      );
  }

  /** "R&D" for `Research & Development`. Only capitals are read as initials. */
  private findInitials(text: string): ValueMatch[] {
    if (!/^[A-Z](?:[&.]?[A-Z]){1,3}$/.test(text)) return [];
    const [cabinet] = this.cabinets;
    const wanted = text.replace(/\W/g, "").toLowerCase();
    const initials = (name: string): string =>
      wordsOf(name)
        .flatMap((word) => (isFunctionWord(word) ? [] : word[0]))
        .join("");
    const matches = cabinet.index.names.flatMap((label, name) =>
      label[0] === text[0] && initials(label) === wanted ? [{ name, match: "typo" } as const] : [],
    );
    return cabinet
      .group(matches)
      .filter(
        ({ columns, values }) =>
          values.length === 1 &&
          columns[0].profile.role === "category" &&
          (columns[0].data as TextColumn).dictionary.length <= 30,
      );
  }

  /** "Ann Lee" or "Lee, Ann", but only if one row has both. */
  private findFullNames(words: readonly string[], options: { readonly typos: boolean }): ValueMatch[] {
    if (this.nameParts.length < 2 || words.length < 2 || words.length > 5) return [];
    for (let split = 1; split < words.length; split++) {
      const halves = [words.slice(0, split), words.slice(split)].map((half) =>
        this.cabinets.flatMap((cabinet) => cabinet.group(cabinet.index.find(half.join(" "), options))),
      );
      for (const order of [halves, halves.toReversed()]) {
        const parts = order.map((half, i) =>
          half.find(({ columns, match }) => columns[0] === this.nameParts[i] && match !== "part"),
        );
        const values = parts[0] && parts[1] ? this.rowsWith(parts[0].values.flat(), parts[1].values.flat()) : [];
        const match = parts.some((part) => part?.match === "typo") ? "typo" : "whole";
        if (values.length > 0) return [{ columns: this.nameParts, values, match }];
      }
    }
    return [];
  }

  private rowsWith(firsts: readonly string[], lasts: readonly string[]): string[][] {
    const [given, family] = this.nameParts.map(({ data }) => data as TextColumn);
    return firsts
      .flatMap((first) => lasts.map((last) => [first, last]))
      .filter(([first, last]) => {
        const [firstCode, lastCode] = [given.dictionary.indexOf(first), family.dictionary.indexOf(last)];
        return given.codes.some((code, row) => code === firstCode && family.codes[row] === lastCode);
      });
  }
}
