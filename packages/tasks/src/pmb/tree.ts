import type { UdWord } from "@denotate/datasets";

/** A word of a dependency tree, with the questions that its category turns on. */
export class Node {
  head: Node | undefined;
  readonly children: Node[] = [];

  constructor(
    readonly word: UdWord,
    readonly sentence: readonly Node[],
  ) {}

  get id(): number {
    return this.word.id;
  }

  get text(): string {
    return this.word.text.toLowerCase();
  }

  /** The first conjunct, whose place in the sentence the others share. */
  get first(): Node {
    return this.word.relation === "conj" && this.head !== undefined ? this.head.first : this;
  }

  get parent(): Node | undefined {
    return this.first.head;
  }

  get isBeforeParent(): boolean {
    return this.first.id < (this.parent?.id ?? 0);
  }

  /** Whether it, or its first conjunct, has one of the relations. "obl" takes in "obl:agent". */
  is(...relations: string[]): boolean {
    return this.first.bears(relations);
  }

  all(...relations: string[]): Node[] {
    return this.children.filter((child) => child.bears(relations));
  }

  child(...relations: string[]): Node | undefined {
    return this.children.find((child) => child.bears(relations));
  }

  has(feature: string): boolean {
    return this.word.features.includes(feature);
  }

  get isNominal(): boolean {
    return /^(?:NOUN|PROPN|NUM|PRON|SYM|DET)$/.test(this.word.upos);
  }

  get subject(): Node | undefined {
    return this.child("expl", "nsubj", "csubj");
  }

  /** "to", the auxiliaries and the copula, in order. */
  get helpers(): Node[] {
    return this.children.filter(
      (child) => child.bears(["aux", "cop"]) || (child.bears(["mark"]) && child.word.xpos === "TO"),
    );
  }

  get leftmost(): Node {
    return this.children.length > 0 && this.children[0].id < this.id ? this.children[0].leftmost : this;
  }

  /** Whether it comes before the subject of the clause that it modifies. */
  get isFronted(): boolean {
    return (
      this.isBeforeParent &&
      this.first.id < (this.parent?.subject?.id ?? (this.parent?.has("Mood=Imp") ? this.parent.id : 0))
    );
  }

  /** Whether its clause is a question with the subject after the first auxiliary. */
  get isInverted(): boolean {
    return (this.helpers[0]?.id ?? Number.POSITIVE_INFINITY) < (this.subject?.id ?? 0);
  }

  private bears(relations: readonly string[]): boolean {
    const { relation } = this.word;
    return relations.includes(relation) || relations.includes(relation.split(":")[0]);
  }
}

export function treeOf(words: readonly UdWord[]): Node[] {
  const nodes: Node[] = [];
  for (const word of words) nodes.push(new Node(word, nodes));
  for (const node of nodes) {
    node.head = nodes[node.word.head - 1];
    node.head?.children.push(node);
  }
  return nodes;
}
