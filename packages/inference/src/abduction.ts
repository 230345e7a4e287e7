import type { Problem } from "@denotate/core";
import { abstract, allOf, apply, call, constant, parseTerm, type Term, TermMap, variable } from "@denotate/logic";
import { firstOrder, type Sign } from "./formula.js";
import { type ProblemSpec, problemOf } from "./prove.js";
import type { Binding, Branch, Fact } from "./tableau/branch.js";
import { type Atom, compile, type Rule, type Theory } from "./tableau/rules.js";
import { type Finding, Search } from "./tableau/search.js";

export interface AbductionOptions {
  /** The most facts to give. The default is 3. */
  readonly count?: number;
  /** Whether a fact may use a predicate or a constant. What a barred constant names is described instead. */
  readonly mayUse?: (name: string) => boolean;
}

/** An atom that the countermodel lacks. An argument below zero stands for something not in the model. */
type Lack = Pick<Fact, "relation" | "args">;

const SEARCH_STEPS = 300_000;
const MATCH_STEPS = 100_000;
const MOST_ATOMS = 6;
const STEPS_A_RULE = 5000;
/** A gap of a few more atoms may be the plainer one: a whole new event, and not a new subject for an old one. */
const EXTRA_ATOMS = 2;
const MATCHES_A_SIZE = 8;
const RULES_BACK = 2;
const MOST_GAPS = 12;
const MOST_TRIES = 20;
/** To say how nameless things are related is to say it of all things like them, which is seldom true. */
const NAMELESS_RELATION = 4;

function settle(problem: Problem): { theory: Theory; finding: Finding | undefined } {
  const theory = compile(firstOrder(problem));
  const first = new Search(theory, Number.POSITIVE_INFINITY).run(SEARCH_STEPS);
  return { theory, finding: first ?? new Search(theory, 2).run(SEARCH_STEPS) };
}

/** Finds what a countermodel would need in order to break a rule, and so to stop being a countermodel. */
class Gaps {
  private steps = 0;
  private unknowns = 0;

  constructor(
    private readonly theory: Theory,
    private readonly model: Branch,
    private readonly mayUse: (name: string) => boolean,
  ) {}

  /** The denials that nearly apply, and then, backwards, the rules that would supply what those lack. */
  all(): Lack[][] {
    const { rules } = this.theory;
    // The goal's rules come last.
    const denials = rules.filter(({ cases }) => cases.length === 0).reverse();
    let layer = denials.flatMap((rule) => this.nearMisses(rule, new Array(rule.slotCount).fill(-1)));
    const found = [...layer];
    for (let back = 0; back < RULES_BACK; back++) {
      layer.sort((one, other) => one.length - other.length);
      layer = layer.slice(0, MOST_GAPS).flatMap((gap) => rules.flatMap((rule) => this.through(rule, gap)));
      found.push(...layer);
    }
    return found;
  }

  private through(rule: Rule, gap: readonly Lack[]): Lack[][] {
    if (rule.cases.length !== 1 || rule.source < 0) return [];
    const [{ atoms, fresh }] = rule.cases;
    const binding = new Array<number>(rule.slotCount).fill(-1);
    const rest = gap.filter(({ relation, args }) => {
      const slots = atoms.find((atom) => atom.relation === relation)?.slots;
      if (slots === undefined || slots.some((slot, i) => fresh.includes(slot) && args[i] >= 0)) return true;
      for (const [i, slot] of slots.entries()) binding[slot] = Math.max(binding[slot], args[i]);
      return false;
    });
    if (rest.length === gap.length || binding.every((element) => element < 0)) return [];
    return this.nearMisses(rule, binding).map((lacks) => [...lacks, ...rest]);
  }

  /** The ways in which the rule's body holds but for a few atoms, the fewest first. */
  private nearMisses({ body }: Rule, start: Binding): Lack[][] {
    const { model, theory } = this;
    const found: Lack[][] = [];
    const stop = Math.min(this.steps + STEPS_A_RULE, MATCH_STEPS);
    let room = 0;
    const mayLack = ({ relation }: Atom): boolean =>
      theory.signs[relation]?.kind === "predicate" && this.mayUse(theory.signs[relation].name);
    const holds = (atom: Atom, binding: Binding): boolean =>
      model.match([atom], binding, model.facts.length, () => true);
    const extend = (atoms: readonly Atom[], binding: Binding, lacking: readonly Atom[], spare: number): void => {
      if (found.length >= room || atoms.length < spare || ++this.steps > stop) return;
      if (atoms.length === 0) {
        if (lacking.some((atom) => atom.slots.every((slot) => binding[slot] >= 0) && holds(atom, binding))) return;
        this.unknowns += binding.length;
        const argOf = (slot: number): number => (binding[slot] < 0 ? slot - this.unknowns : binding[slot]);
        found.push(lacking.map(({ relation, slots }) => ({ relation, args: slots.map(argOf) })));
        return;
      }
      const ways = atoms.map((atom) => model.candidates(atom, binding).length);
      const next = ways.indexOf(Math.min(...ways));
      const rest = atoms.toSpliced(next, 1);
      for (const fact of model.candidates(atoms[next], binding)) {
        const extended = model.bind(atoms[next], fact, binding);
        if (extended !== undefined) extend(rest, extended, lacking, spare);
      }
      if (spare > 0 && mayLack(atoms[next])) extend(rest, binding, [...lacking, atoms[next]], spare - 1);
    };
    for (let [spare, most] = [1, MOST_ATOMS]; spare <= most; spare++) {
      room = found.length + MATCHES_A_SIZE;
      extend(body, start, [], spare);
      if (found.length > 0) most = Math.min(most, found[0].length + EXTRA_ATOMS);
    }
    return found;
  }
}

function bind(quantifier: "forall" | "exists", elements: readonly number[], body: Term): Term {
  return elements.reduceRight((inner, element) => call(quantifier, abstract(`${element}`, inner)), body);
}

/** A gap as a closed formula. What has no name is spoken of as "whatever is like this". `vagueness` counts against it. */
function stated(
  gap: readonly Lack[],
  model: Branch,
  signs: readonly Sign[],
  mayUse: (name: string) => boolean,
): { form: Term; vagueness: number } {
  const nameOf = (element: number): Term | undefined => {
    const naming = (element < 0 ? [] : model.factsAbout(element))
      .map(({ relation }) => signs[relation])
      .find((sign) => sign?.arity === 0 && mayUse(sign.name));
    return naming && (naming.kind === "literal" ? parseTerm(naming.name) : constant(naming.name));
  };
  const atomOf = ({ relation, args }: Lack): Term => {
    const individuals = args.map((element) => nameOf(element) ?? variable(`${element}`));
    return apply(constant(signs[relation].name), individuals);
  };
  const elements = [...new Set(gap.flatMap(({ args }) => args))];
  const nameless = elements.filter((element) => element >= 0 && nameOf(element) === undefined);
  const unknown = elements.filter((element) => element < 0);
  const isSaid = ({ relation }: Fact): boolean => signs[relation]?.kind === "predicate";
  // What was said of a thing when it was brought in, and not what follows from that.
  const origins = nameless.map((element) => model.factsAbout(element).find(isSaid)?.cause);
  const isGiven = ({ cause }: Fact): boolean => origins.includes(cause) || !cause.from.some(isSaid);
  const likeness = [...new Set(nameless.flatMap((element) => model.factsAbout(element)))].filter(
    (fact) => isSaid(fact) && isGiven(fact) && fact.args.every((each) => elements.includes(each)),
  );
  const claim = bind("exists", unknown, allOf(gap.map(atomOf)));
  const body = likeness.length === 0 ? claim : call("implies", allOf(likeness.map(atomOf)), claim);
  const isDescribed = (element: number): boolean => likeness.some(({ args }) => args.includes(element));
  const isNew = (element: number): boolean =>
    element < 0 && gap.some(({ args }) => args.length === 1 && args[0] === element);
  const relates = gap.some(
    ({ args }) => args.length > 1 && args.some((each) => nameless.includes(each)) && !args.some(isNew),
  );
  const vagueness = unknown.length + NAMELESS_RELATION * (+relates + 2 * +!nameless.every(isDescribed));
  return { form: bind("forall", nameless, body), vagueness };
}

/**
 * Facts that would each complete a failed proof, the plainest first. Every one is checked: with it the goal is proved,
 * and the premises still have a model. One that is just the goal again is given only when there is no other.
 */
export function missingFacts(spec: ProblemSpec, { count = 3, mayUse = () => true }: AbductionOptions = {}): Term[] {
  const { premises, goal } = problemOf(spec);
  const { theory, finding } = settle({ premises, goal });
  if (finding?.kind !== "model" || goal === undefined) return [];
  const candidates = new TermMap<{ form: Term; cost: number }>();
  for (const gap of new Gaps(theory, finding.branch, mayUse).all()) {
    const { form, vagueness } = stated(gap, finding.branch, theory.signs, mayUse);
    candidates.set(form, { form, cost: gap.length + vagueness });
  }
  const [useful, circular]: Term[][] = [[], []];
  let cheapest = Number.POSITIVE_INFINITY;
  const ranked = candidates.values().sort((one, other) => one.cost - other.cost);
  for (const { form, cost } of ranked.slice(0, MOST_TRIES)) {
    if (useful.length >= count || cost > cheapest) break;
    const fact = { name: "the fact", form };
    const outcome = (problem: Problem): string | undefined => settle(problem).finding?.kind;
    if (outcome({ premises: [...premises, fact], goal }) !== "proof") continue;
    if (outcome({ premises: [...premises, fact] }) !== "model") continue;
    if (outcome({ premises: [fact], goal }) === "proof") {
      circular.push(form);
      cheapest = Math.min(cheapest, cost + 1);
    } else {
      useful.push(form);
      cheapest = Math.min(cheapest, cost);
    }
  }
  return (useful.length > 0 ? useful : circular.slice(0, 1)).slice(0, count);
}
