import type { Cell, World } from "@denotate/core";
import { describe } from "@denotate/english";
import {
  constant,
  DenotateError,
  dateLiteral,
  numberLiteral,
  type Term,
  TermMap,
  textLiteral,
  timeLiteral,
} from "@denotate/logic";
import { pick, seededRandom } from "../training/random.js";
import { type FormGrammar, formGrammar, type Head, type Role, type Value } from "./grammar.js";
import { growForms, type ScoredTree, type TreeJudge } from "./grow.js";
import { type FormRule, type FormTree, formTree, rangeOf, subtrees } from "./tree.js";
import { termOf } from "./write.js";

export interface GeneratedForm {
  readonly form: Term;
  /** The form in plain English, as `describe` gives it. */
  readonly canonical: string;
  /** The nouns, flags and properties that it uses. */
  readonly constants: readonly string[];
  /** Its rules and operations, without the names. */
  readonly shape: string;
  readonly tree: FormTree;
}

export interface FormOptions {
  /** The default is 300. A small world may have fewer. */
  readonly count?: number;
  readonly seed?: number;
  /** The names of constants to leave out. */
  readonly skip?: readonly string[];
}

const MAX_COUNT = 100_000;
const GROWTH = { width: 6, forms: 200, margin: 8, depth: 2 };
/** What is asked less often counts as larger. */
const RARER: Partial<Record<FormRule, number>> = { best: 0.5, most: 1, tally: 0.5, aggregate: 0.2, either: 0.5 };
/** The most forms that are taken from one draw of values. */
const PER_ROUND = 4;
/** Drawing stops after this many passes over the constants that give nothing new. */
const PATIENCE = 3;

interface Drawn extends ScoredTree {
  readonly size: number;
  readonly hasFocus: boolean;
}

function shapeOf({ rule, head, operation, parts }: FormTree): string {
  const voice = head?.kind === "role" ? `:${head.voice}` : "";
  const inner = parts.length > 0 ? `(${parts.map(shapeOf).join(", ")})` : "";
  return `${rule}${voice}${operation && operation !== rule ? ` ${operation}` : ""}${inner}`;
}

function namesIn(tree: FormTree): string[] {
  return subtrees(tree).flatMap(({ head }) => (head === undefined || head.kind === "noun" ? [] : [head.name]));
}

/** Leaves out what is well typed but that nobody asks. */
function isSensible({ rule, head, operation, parts }: FormTree): boolean {
  const [first] = parts;
  if (operation?.endsWith("OfDistinct") || (rule === "list" && first.rule === "either")) return false;
  const isNegative = ({ operation }: FormTree): boolean => operation === "ne" || operation === "not";
  if (rule === "things" && head?.name === "" && parts.some(isNegative)) return false;
  if (rule === "whether" && parts[1].parts.some((object) => object.rule !== "value")) return false;
  // "Whose team is a team" and "the height of each block" say little.
  if ((rule === "compare" || rule === "values") && first.rule === "things" && first.parts.length === 0) return false;
  if (rule === "things" || rule === "either" || rule === "whether") {
    const names = [head?.name, ...parts.flatMap(namesIn)];
    return parts.length <= 2 && new Set(names).size === names.length;
  }
  if (rule === "best" || rule === "most" || rule === "values" || rule === "aggregate") {
    return first.rule !== "either" && first.rule !== "most" && !namesIn(first).includes(head?.name ?? "");
  }
  if (rule === "tally") return first.head?.name === "number 2";
  if (rule !== "compare" || first.rule === "value") return true;
  if (first.rule === "values") return first.head === head && first.parts[0].rule === "value" && operation !== "ne";
  return operation === "eq" && !namesIn(first).includes(head?.name ?? "");
}

class Generator {
  readonly found = new TermMap<GeneratedForm>();
  count = 0;
  private readonly uses = new Map<string, number>();
  private readonly toMany = new Map<Role, boolean>();

  constructor(
    private readonly grammar: FormGrammar,
    private readonly random: () => number,
    private readonly skip: ReadonlySet<string>,
  ) {}

  private pick<Item>(items: readonly Item[]): Item | undefined {
    return pick(items, this.random);
  }

  private valueFor({ name, object: { kind, unit } }: Role, cell: Cell | undefined): Value[] {
    if (cell === undefined) return [];
    const { grammar } = this;
    const text = String(cell);
    if (kind === "date" && (text.length === 4 || text.endsWith("-01-01") || this.random() < 0.5)) {
      return [grammar.value(numberLiteral(Number(text.slice(0, 4))), { part: "yearOf" }) ?? []].flat();
    }
    const literal = { date: dateLiteral, time: timeLiteral, text: textLiteral, entity: constant };
    const term = kind === "number" ? numberLiteral(Number(cell), unit) : literal[kind](text);
    return [grammar.value(term, { owner: name }) ?? []].flat();
  }

  /** Two values of the constant in focus, an individual that has it, and values of a few roles near it. */
  private drawValues(focus: Head): Value[] {
    const { grammar } = this;
    const near = grammar.rolesFrom(focus.range);
    const beyond = focus.kind === "role" ? grammar.rolesFrom(focus.object) : [];
    const roles = [focus, focus, this.pick(near), this.pick(near), this.pick(beyond)].filter(
      (role): role is Role => role?.kind === "role",
    );
    const owners = grammar.complete && focus.kind === "role" ? grammar.facts.subjectsOf(focus.property) : [];
    const owner = this.pick(owners);
    const values = [
      ...roles.flatMap((role) => this.valueFor(role, this.pick(role.values()))),
      ...[owner !== undefined && grammar.value(constant(String(owner))), grammar.value(numberLiteral(2))],
    ].filter((value): value is Value => Boolean(value));
    return [...new Map(values.map((value) => [value.name, value])).values()];
  }

  private answers(tree: FormTree): readonly Cell[] {
    return this.grammar.facts.run(termOf(tree, this.grammar)) ?? [];
  }

  /** Counting is pointless where nothing has more than one. */
  private isToMany(role: Role): boolean {
    const one = formTree("value", this.grammar.value(numberLiteral(1)), undefined);
    const several = (): FormTree =>
      formTree("things", this.grammar.thing, undefined, [formTree("tally", role, "gt", [one])]);
    if (!this.toMany.has(role)) this.toMany.set(role, this.answers(several()).length > 0);
    return this.toMany.get(role) === true;
  }

  /** Every set in it has members, and each of a noun's tests leaves something out. */
  private isTelling(tree: FormTree): boolean {
    const sizeOf = (set: FormTree): number => this.answers(formTree("count", undefined, "count", [set]))[0] as number;
    const narrows = (set: FormTree): boolean => {
      const size = sizeOf(set);
      const without = (test: FormTree): FormTree => ({ ...set, parts: set.parts.filter((other) => other !== test) });
      return size > 0 && (set.parts.length < 2 || set.parts.every((test) => sizeOf(without(test)) > size));
    };
    return this.answers(tree).length > 0 && subtrees(tree).every((part) => part.rule !== "things" || narrows(part));
  }

  private judge(focus: Head): TreeJudge<Drawn> {
    return (rule, head, operation, parts) => {
      if (head !== undefined && this.skip.has(head.name)) return undefined;
      // Tables have no good English for a reference that is followed backwards, or to a superlative.
      const isJoin = head?.kind === "role" && head.object.kind === "entity";
      if (!this.grammar.complete && isJoin && (head.reversed || parts[0].rule !== "things")) return undefined;
      const hasFocus = (head?.name === focus.name && head.kind !== "value") || parts.some((part) => part.hasFocus);
      // An amount is more often asked to be above or below a value than to equal it.
      const isAmount = rule === "tally" || (rule === "compare" && parts[0].range.kind === "number");
      const isMarked = isAmount ? operation !== "lt" && operation !== "gt" : (operation ?? "eq") !== "eq";
      const own = (head === undefined || head.kind === "noun" ? 0 : 1) + (isMarked ? 0.4 : 0) + (RARER[rule] ?? 0);
      const size = parts.reduce((sum, part) => sum + part.size, own);
      const score = (hasFocus ? 3 : 0) - 0.5 * size + 2.5 * this.random();
      const tree = { rule, head, operation, parts, range: rangeOf(rule, head, parts), size, hasFocus, score };
      const counts = rule === "tally" || rule === "most";
      return isSensible(tree) && (!counts || this.isToMany(head as Role)) ? tree : undefined;
    };
  }

  /** Takes forms that use a constant: small ones, of the shapes that it and the others have been least used in. */
  round(focus: Head, most: number): void {
    const grown = growForms(this.grammar, this.drawValues(focus), this.judge(focus), GROWTH);
    const keysOf = (tree: Drawn): string[] => {
      const outline = subtrees<FormTree>(tree).map(({ rule }) => rule);
      return [`${focus.name} ${shapeOf(tree)}`, `${focus.name} ${outline}`, `${outline}`, tree.rule];
    };
    const open = grown.filter(({ hasFocus }) => hasFocus).map((tree) => ({ tree, keys: keysOf(tree) }));
    const costOf = ({ tree, keys }: (typeof open)[number]): number => {
      const [shape, own, outline, root] = keys.map((key) => this.uses.get(key) ?? 0);
      const rarity = tree.rule === "list" ? 0 : (8 * root) / (this.count + 1) - 0.7;
      return 0.8 * tree.size + 2 * shape + 0.4 * own + 0.4 * Math.log1p(outline) + rarity;
    };
    for (let taken = 0; taken < most && open.length > 0; ) {
      const costs = open.map(costOf);
      const [{ tree, keys }] = open.splice(costs.indexOf(Math.min(...costs)), 1);
      const form = termOf(tree, this.grammar);
      if (this.found.get(form) !== undefined || !this.isTelling(tree)) continue;
      const heads = subtrees<FormTree>(tree).flatMap(({ head }) =>
        head?.name && head.kind !== "value" ? head.name : [],
      );
      const canonical = describe(form, this.grammar.signature);
      this.found.set(form, { form, canonical, constants: [...new Set(heads)], shape: shapeOf(tree), tree });
      for (const key of keys) this.uses.set(key, (this.uses.get(key) ?? 0) + 1);
      this.count++;
      taken++;
    }
  }
}

/**
 * Different typed forms about a world, each with its canonical English, the simplest first. Each has an answer, and the
 * constants take turns, so that each is covered once `count` reaches their number. The same seed gives the same forms.
 */
export function generateForms(world: World, { count = 300, seed = 1, skip = [] }: FormOptions = {}): GeneratedForm[] {
  if (!Number.isInteger(count) || count < 0 || count > MAX_COUNT) {
    throw new DenotateError("usage", `The count of forms must be a whole number up to ${MAX_COUNT}, not ${count}.`);
  }
  const grammar = formGrammar(world);
  const generator = new Generator(grammar, seededRandom(seed), new Set(skip));
  const heads = [...grammar.roles.filter(({ reversed }) => !reversed), ...grammar.flags, ...grammar.nouns];
  const foci = heads.filter(({ name }, i) => !skip.includes(name) && heads.findIndex((one) => one.name === name) === i);
  for (let idle = 0; generator.count < count && idle < PATIENCE; ) {
    const before = generator.count;
    const share = Math.min(Math.max(Math.floor((count - before) / foci.length), 1), PER_ROUND);
    for (const focus of foci) {
      // A noun comes up in every form, so it needs few of its own.
      if (generator.count < count) generator.round(focus, focus.kind === "noun" ? 1 : share);
    }
    idle = generator.count > before ? 0 : idle + 1;
  }
  return generator.found.values().sort((left, right) => subtrees(left.tree).length - subtrees(right.tree).length);
}
