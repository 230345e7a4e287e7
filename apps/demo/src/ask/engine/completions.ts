import { fold, isFunctionWord } from "@denotate/english";
import type { TableWorld } from "@denotate/worlds";
import type { Completion } from "../protocol.js";

type Entry = Omit<Completion, "start"> & { readonly key: string };

const MOST_SHOWN = 6;
/** The most words at the end of a question that one name may finish. */
const MOST_WORDS = 4;
/** Keeps a keystroke to a few milliseconds. Columns with the fewest values get their places first. */
const MAX_ENTRIES = 200_000;
const MAX_LENGTH = 60;

/** Finishes the last words of a question from a world's headers and values. */
export class Completer {
  private readonly entries: Entry[] = [];

  constructor({ tables }: TableWorld) {
    const add = (text: string, origin: string, role: Entry["role"]): void => {
      if (text.length <= MAX_LENGTH) this.entries.push({ text, origin, role, key: ` ${fold(text)}` });
    };
    const columns = tables.flatMap((table) => table.columns);
    for (const { data } of columns) add(data.header, "column", "name");
    for (const { data } of tables) add(data.name, "table", "name");
    const texts = columns.flatMap(({ data, profile }) =>
      data.kind === "text" && profile.role !== "prose" ? data : [],
    );
    for (const { header, dictionary } of texts.sort((a, b) => a.dictionary.length - b.dictionary.length)) {
      for (const value of dictionary.slice(0, Math.max(MAX_ENTRIES - this.entries.length, 0)))
        add(value, header, "value");
    }
  }

  /** The longest ending of `question` that begins any name, or any word of one, is the one completed. */
  complete(question: string): Completion[] {
    const starts = [...question.matchAll(/(?<=^|[\s,"(])[^\s,"(]/g)].map(({ index }) => index).slice(-MOST_WORDS);
    for (const start of starts) {
      const typed = fold(question.slice(start));
      if (typed.length < 2 || isFunctionWord(typed.trim())) continue;
      const found = new Map<string, Completion>();
      let isWhole = false;
      const wanted = ` ${typed}`;
      for (const { key, text, origin, role } of this.entries) {
        if (!key.includes(wanted)) continue;
        if (key === wanted) isWhole = true;
        else if (!found.has(text)) found.set(text, { text, origin, role, start });
        if (found.size === MOST_SHOWN) break;
      }
      if (found.size > 0 || isWhole) return [...found.values()];
    }
    return [];
  }
}
