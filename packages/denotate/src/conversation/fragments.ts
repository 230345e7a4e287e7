import type { Candidate, Link, ParseContext, ParseFailure, Parser, Span } from "@denotate/core";
import { contentWords } from "@denotate/english";
import { subterms, type Term } from "@denotate/logic";
import type { ColumnSchema, TableSchema, TableWorld } from "@denotate/worlds";
import { isCount, ROW, type Shape, shapeOf } from "./shape.js";

/** A whole question around a fragment: added words, and stretches of the user's text. */
export type Frame = readonly (string | Span)[];

/** A framed fragment's reading. Its links are to the user's text. */
export interface Found extends Candidate {
  readonly shape: Shape | undefined;
}

/** A reading below this is a guess. */
export const PLAUSIBLE = 0.5;

/** The part of the tables that some text is about, where they are too large to hold. */
export async function focusOn(
  world: TableWorld,
  ...asked: Parameters<Required<TableWorld>["focus"]>
): Promise<TableWorld> {
  return ((await world.focus?.(...asked)) ?? world) as TableWorld;
}

export function columnsIn(term: Term, { tables }: TableWorld): ColumnSchema[] {
  const names = new Set(subterms(term).flatMap((part) => (part.kind === "constant" ? part.name : [])));
  return tables.flatMap(({ columns }) => columns.filter(({ name }) => names.has(name)));
}

function fill(text: string, frame: Frame): { question: string; back: <Part extends Span>(part: Part) => Part[] } {
  let question = "";
  const moves: (Span & { readonly by: number })[] = [];
  for (const piece of frame) {
    if (typeof piece !== "string") moves.push({ ...piece, by: piece.start - question.length });
    question += `${typeof piece === "string" ? piece : text.slice(piece.start, piece.end)} `;
  }
  const back = <Part extends Span>(part: Part): Part[] =>
    moves
      .map(({ start, end, by }) => ({
        ...part,
        start: Math.max(part.start + by, start),
        end: Math.min(part.end + by, end),
      }))
      .filter(({ start, end }) => start < end);
  return { question, back };
}

/**
 * Reads parts of a question, such as "only cash" or "total over 500", by putting each inside a plain question and
 * taking that question's form apart. So a fragment may say whatever a question may, and nothing is run.
 */
export class Fragments {
  /** The words that the latest readings stopped at. */
  failure: ParseFailure | undefined;

  constructor(
    readonly text: string,
    private readonly root: TableWorld,
    private readonly parser: Parser,
    private readonly context: ParseContext,
    /** The table that the fragment must be about, if it is known. */
    private readonly table?: TableSchema,
  ) {}

  get rows(): string {
    const isOnly = this.root.tables.length === 1 && this.root.focus === undefined;
    return isOnly || this.table === undefined ? "rows" : this.table.phrases[0];
  }

  /** The readings that place every word and are `wanted`, from the first frame that has a plausible one. */
  async read(frames: readonly Frame[], wanted: (found: Found) => boolean): Promise<Found[]> {
    let best: Found[] = [];
    for (const frame of frames) {
      const found = (await this.readFrame(frame)).filter(wanted);
      if ((found[0]?.plausibility ?? 0) > (best[0]?.plausibility ?? 0)) best = found;
      if ((best[0]?.plausibility ?? 0) >= PLAUSIBLE) break;
    }
    return best;
  }

  /** Readings that count the rows that pass some tests. */
  tests(...fragment: Frame): Promise<Found[]> {
    const { rows } = this;
    const frames = [`how many ${rows}`, `how many ${rows} with`, "how many"].map((start) => [start, ...fragment]);
    return this.read(frames, ({ shape }) => shape?.kind === "figure" && shape.tests.length > 0 && isCount(shape));
  }

  /** Readings that count rows by a key, which is how any column, or part of a date, is read. */
  keys(fragment: Span): Promise<Found[]> {
    const frames = [`how many ${this.rows} by`, `how many ${this.rows}`].map((start) => [start, fragment]);
    return this.read(frames, ({ shape }) => shape?.kind === "groups" && isCount(shape) && shape.key !== ROW);
  }

  private async readFrame(frame: Frame): Promise<Found[]> {
    const { text, root, parser, context, table } = this;
    const { question, back } = fill(text, frame);
    let world = await focusOn(root, question, context);
    let { candidates, failure } = await parser.parse(question, world, context);
    if (root.focus && failure?.unplaced.length) {
      world = await focusOn(root, question, { ...context, unplaced: failure.unplaced });
      ({ candidates, failure } = await parser.parse(question, world, context));
    }
    const unknown = failure?.unplaced.flatMap(back) ?? [];
    if (failure && unknown.length > 0) this.failure ??= { ...failure, unplaced: unknown };

    const words = contentWords(question).flatMap<Span>(back);
    return candidates.flatMap((candidate) => {
      const links = candidate.links.flatMap<Link>(back);
      const unplaced = words.filter((word) => !links.some(({ start, end }) => start < word.end && word.start < end));
      const quoted = unplaced.map(({ start, end }) => `"${text.slice(start, end)}"`);
      if (unplaced.length > 0) this.failure ??= { reason: `I could not place ${quoted.join(", ")}.`, unplaced };
      const shape = shapeOf(candidate.form, world);
      const isOther = shape && table && shape.table !== table.name;
      return unplaced.length > 0 || isOther ? [] : [{ ...candidate, links, shape }];
    });
  }
}
