import { sameTerm, type Term } from "./terms.js";

interface Entry<Value> {
  readonly term: Term;
  value: Value;
  readonly next: Entry<Value> | undefined;
}

/** A map whose keys are terms, compared by `sameTerm`. It keeps insertion order. */
export class TermMap<Value> {
  private readonly byHash = new Map<number, Entry<Value>>();
  private readonly entries: Entry<Value>[] = [];

  get size(): number {
    return this.entries.length;
  }

  get(term: Term): Value | undefined {
    return this.find(term)?.value;
  }

  set(term: Term, value: Value): void {
    const found = this.find(term);
    if (found !== undefined) {
      found.value = value;
      return;
    }
    const entry = { term, value, next: this.byHash.get(term.hash) };
    this.byHash.set(term.hash, entry);
    this.entries.push(entry);
  }

  values(): Value[] {
    return this.entries.map((entry) => entry.value);
  }

  private find(term: Term): Entry<Value> | undefined {
    let entry = this.byHash.get(term.hash);
    while (entry !== undefined && !sameTerm(entry.term, term)) entry = entry.next;
    return entry;
  }
}
