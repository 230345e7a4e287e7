import { type Cell, type Correction, type Lesson, type Lessons, memoryStore } from "denotate";

/** A reading to pick, with its answer in a few words. */
export interface Offer {
  readonly reading: string;
  readonly form: string;
  readonly gives: string;
}

const MOST_CELLS = 4;

export function inBrief(rows: readonly (readonly Cell[])[]): string {
  const shown = (cell: Cell): string =>
    typeof cell === "number"
      ? String(Number(cell.toFixed(2)))
      : typeof cell === "boolean"
        ? cell
          ? "yes"
          : "no"
        : (cell ?? "no value");
  const cells = rows.length === 1 ? rows[0] : rows.map(([first]) => first);
  const more = cells.length > MOST_CELLS ? ` and ${cells.length - MOST_CELLS} more` : "";
  return cells.slice(0, MOST_CELLS).map(shown).join(", ") + more || "nothing";
}

/** The side of a page's worker that the teaching panel talks to. */
export abstract class Teachable {
  protected store = memoryStore();

  protected abstract notebook(): Promise<Lessons>;

  async readings(question: string): Promise<Offer[]> {
    const readings = await (await this.notebook()).readings(question);
    return readings.map(({ reading, form, rows }) => ({ reading, form, gives: inBrief(rows) }));
  }

  async teach(question: string, correction: Correction): Promise<Lesson> {
    return (await this.notebook()).teach(question, correction);
  }

  async lessons(): Promise<Lesson[]> {
    return this.store.text === "" ? [] : (await this.notebook()).list();
  }

  async forget(question: string): Promise<void> {
    await (await this.notebook()).forget(question);
  }

  /** What `denotate ask --lessons` reads. */
  lessonsFile(name: string): File {
    return new File([this.store.text], `${name}.lessons.jsonl`, { type: "application/jsonl" });
  }
}
