import { NotationError } from "@denotate/logic";
import { type Condition, type Drs, mapCondition } from "./types.js";

const TOKEN = /\s*([\p{L}\p{N}_]+|->|!=|\S|$)/uy;
const NAME = /^[\p{L}\p{N}_]/u;
const MAX_DEPTH = 100;
const MAX_DRS_LENGTH = 1_000_000;

/** A part of the text: a box, or a condition that may yet have to stand for one. */
type Part = Drs | Condition;

const boxOf = (part: Part): Drs => ("kind" in part ? { referents: [], conditions: [part] } : part);
const conditionOf = (part: Part): Condition => ("kind" in part ? part : { kind: "or", alternatives: [part] });

function renamed(drs: Drs, names: ReadonlyMap<string, string>): Drs {
  const rename = (name: string): string => names.get(name) ?? name;
  return {
    referents: drs.referents.map((referent) => ({ ...referent, name: rename(referent.name) })),
    conditions: drs.conditions.map((condition) => mapCondition(condition, (box) => renamed(box, names), rename)),
  };
}

class DrsReader {
  private offset = 0;
  private depth = 0;
  private readonly taken: Set<string>;
  /** For each letter, the number in the last name that was made from it. */
  private readonly counts = new Map<string, number>();

  constructor(private readonly text: string) {
    if (text.length > MAX_DRS_LENGTH) this.fail(`A DRS may have at most ${MAX_DRS_LENGTH} characters.`, "limit");
    this.taken = new Set(text.match(/[\p{L}\p{N}_]+/gu));
  }

  readAll(): Drs {
    const part = this.implication();
    return this.peek() === "" ? boxOf(part) : this.fail("Expected the end of the DRS.");
  }

  private implication(): Part {
    const left = this.disjunction();
    return this.accept("->")
      ? { kind: "implies", antecedent: boxOf(left), consequent: boxOf(this.nested(() => this.implication())) }
      : left;
  }

  private disjunction(): Part {
    const parts = [this.merge()];
    while (this.accept("|")) parts.push(this.merge());
    return parts.length === 1 ? parts[0] : { kind: "or", alternatives: parts.map(boxOf) };
  }

  /** A referent that both sides declare is two referents, so the second gets a new name. */
  private merge(): Part {
    const first = this.primary();
    if (this.peek() !== "+") return first;
    const boxes = [boxOf(first)];
    const declared = new Set(boxes[0].referents.map(({ name }) => name));
    while (this.accept("+")) {
      const written = boxOf(this.primary());
      const clashes = written.referents.filter(({ name }) => declared.has(name));
      const box = renamed(written, new Map(clashes.map(({ name }) => [name, this.fresh(name)])));
      for (const { name } of box.referents) declared.add(name);
      boxes.push(box);
    }
    return { referents: boxes.flatMap((box) => box.referents), conditions: boxes.flatMap((box) => box.conditions) };
  }

  private primary(): Part {
    if (this.accept("-")) return { kind: "not", drs: boxOf(this.nested(() => this.primary())) };
    const isBox = this.accept("DRS");
    if (!isBox && this.peek() !== "(") return this.atom();
    this.expect("(");
    const part = this.nested(() => (isBox || this.peek() === "[" ? this.box() : this.implication()));
    this.expect(")");
    return part;
  }

  private box(): Drs {
    this.expect("[");
    const names = this.list("]", () => this.name());
    this.accept(",");
    this.expect("[");
    return {
      referents: names.map((name) => ({ name, kind: /^e\d*$/.test(name) ? "event" : "indefinite" })),
      conditions: this.list("]", () => conditionOf(this.implication())),
    };
  }

  private atom(): Condition {
    const name = this.name();
    const isDenied = this.accept("!=");
    if (isDenied || this.accept("=")) {
      const equal: Condition = { kind: "equal", left: name, right: this.name() };
      return isDenied ? { kind: "not", drs: boxOf(equal) } : equal;
    }
    return {
      kind: "predicate",
      class: "other",
      lemma: name,
      args: this.accept("(") ? this.list(")", () => this.name()) : [],
    };
  }

  /** Commas between items are optional, as in NLTK. */
  private list<Item>(close: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(close)) {
      if (items.length > 0) this.accept(",");
      items.push(item());
    }
    return items;
  }

  private nested<Result>(read: () => Result): Result {
    if (++this.depth > MAX_DEPTH) this.fail(`A DRS may nest at most ${MAX_DEPTH} deep.`, "limit");
    const result = read();
    this.depth--;
    return result;
  }

  private fresh(like: string): string {
    let count = this.counts.get(like[0]) ?? 1;
    while (this.taken.has(like[0] + count)) count++;
    this.counts.set(like[0], count);
    this.taken.add(like[0] + count);
    return like[0] + count;
  }

  private name(): string {
    const name = this.peek();
    if (!NAME.test(name)) this.fail(name === "\\" ? "A DRS has no lambdas. Apply them first." : "Expected a name.");
    this.accept(name);
    return name;
  }

  private peek(): string {
    TOKEN.lastIndex = this.offset;
    return TOKEN.exec(this.text)?.[1] ?? "";
  }

  private accept(token: string): boolean {
    const isNext = this.peek() === token;
    if (isNext) this.offset = TOKEN.lastIndex;
    return isNext;
  }

  private expect(token: string): void {
    if (!this.accept(token)) this.fail(`Expected "${token}".`);
  }

  private fail(message: string, code: "syntax" | "limit" = "syntax"): never {
    const { length } = this.peek();
    throw new NotationError(code, message, this.text, { start: TOKEN.lastIndex - length, end: TOKEN.lastIndex });
  }
}

/** Reads a DRS in NLTK's notation, such as `([x],[man(x), -([],[walks(x)])])`. Boxes joined by `+` are merged. */
export function parseDrs(text: string): Drs {
  return new DrsReader(text).readAll();
}
