/** The clauses written so far, and the names of their variables. */
export class Sheet {
  readonly lines: string[] = [];
  private readonly counts = new Map<string, number>();
  private readonly senses: ReadonlyMap<string, string>;

  constructor(senses: readonly string[]) {
    this.senses = new Map(senses.map((sense) => [sense.slice(0, -3), sense.slice(-2)]));
  }

  /** A new variable: b for a box, x for a thing, e for an event, s for a state, t for a time. */
  fresh(letter: string): string {
    const count = (this.counts.get(letter) ?? 0) + 1;
    this.counts.set(letter, count);
    return letter + count;
  }

  write(...parts: readonly string[]): void {
    this.lines.push(parts.join(" "));
  }

  declare(box: string, letter: string): string {
    const variable = this.fresh(letter);
    this.write(box, "REF", variable);
    return variable;
  }

  /** A new box that stands in a relation, such as NEGATION, to `box`. */
  open(box: string, relation: string): string {
    const inner = this.fresh("b");
    this.write(box, relation, inner);
    return inner;
  }

  /** `word` is such as "dog.n", for its usual sense, or "male.n.02". */
  concept(box: string, word: string, variable: string): void {
    const [, lemma, pos, sense] = /^(.*)\.([nvar])(?:\.(\d\d))?$/s.exec(word) ?? ["", "entity", "n", "01"];
    this.write(box, lemma.replace(/[\s"]/g, "_"), `"${pos}.${sense ?? this.senses.get(word) ?? "01"}"`, variable);
  }

  /** A new variable under a concept, related to `from`. */
  attach(box: string, role: string, from: string, word: string): string {
    const variable = this.declare(box, /\.n\b/.test(word) ? "x" : "s");
    this.write(box, role, from, variable);
    this.concept(box, word, variable);
    return variable;
  }
}

export const quoted = (text: string | number): string =>
  `"${String(text).toLowerCase().replace(/\s+/g, "~").replaceAll('"', "")}"`;
