import type { Attempt, Countermodel, Problem, Prover, Statement } from "@denotate/core";
import type { Deadline } from "@denotate/inference";
import type { Term } from "@denotate/logic";
import type { Axiom, Label } from "./verdict.js";

/** Something that a proof may cite. */
export interface Item {
  readonly form: Term;
  /** The premise that it is, or that it comes from. */
  readonly premise?: number;
  /** Whether it is the hypothesis, or comes from it. */
  readonly isHypothesis?: boolean;
  readonly axiom?: Axiom;
}

/** One reading of a pair, ready for the prover. */
export interface Case {
  /** The premises and the axioms. */
  readonly given: readonly Item[];
  /** What may also be used to prove the goal. */
  readonly granted: readonly Item[];
  readonly goal: Term;
  /** What is added to `given` to look for a contradiction: the hypothesis, and that both tell of one scene. */
  readonly opposed: readonly Item[];
}

export type Finding =
  | { readonly status: "proved"; readonly label: Exclude<Label, "neutral">; readonly used: readonly Item[] }
  | { readonly status: "inconsistent"; readonly used: readonly Item[] }
  /** `problem` is what the model, which is not yet confirmed, is a countermodel to. */
  | { readonly status: "countermodel"; readonly problem: Problem; readonly model?: Countermodel }
  | { readonly status: "unknown" };

/** How many times axioms may be withdrawn for clashing with what the sentences say. */
const MOST_RETRIES = 6;

function problemOf(items: readonly Item[], goal?: Term): Problem {
  const statementOf = ({ form, axiom, premise }: Item, position: number): Statement => ({
    name: `${axiom?.name ?? (premise === undefined ? "the hypothesis" : `premise ${premise + 1}`)} (${position})`,
    form,
  });
  return { premises: items.map(statementOf), goal };
}

function isExclusion(axiom: Axiom | undefined): boolean {
  return axiom?.source === "WordNet" && axiom.name.includes(" excludes ");
}

/** The sentences outrank these: "a black and white dog" is no contradiction, whatever WordNet says of the two colours. */
function weakest(used: readonly Item[]): Item | undefined {
  const soft = used.filter(
    ({ axiom }) => axiom?.isGuess || /^(?:WordNet|scene|presupposition)$/.test(axiom?.source ?? ""),
  );
  return soft.find(({ axiom }) => axiom?.isGuess) ?? soft.find(({ axiom }) => isExclusion(axiom)) ?? soft[0];
}

/** Tries a case both ways: do the premises prove the hypothesis, and do they contradict it? */
export class Trial {
  private readonly withdrawn = new Set<Item>();

  constructor(
    private readonly pair: Case,
    private readonly prover: Prover,
    private readonly deadline: Deadline,
  ) {}

  /** A proof with no guess in it is preferred. */
  async decide(): Promise<Finding> {
    const finding = await this.find();
    if (finding.status !== "proved" || !finding.used.some(({ axiom }) => axiom?.isGuess)) return finding;
    for (const item of [...this.pair.given, ...this.pair.opposed]) if (item.axiom?.isGuess) this.withdrawn.add(item);
    const surer = await this.find();
    return surer.status === "proved" ? surer : finding;
  }

  private async ask(
    all: readonly Item[],
    goal?: Term,
    mostMs?: number,
  ): Promise<{ problem: Problem; result: Attempt; used?: Item[] }> {
    const items = all.filter((item) => !this.withdrawn.has(item));
    const problem = problemOf(items, goal);
    const result = await this.prover.prove(problem, this.deadline.limits(mostMs));
    if (result.status !== "proved") return { problem, result };
    const names = new Set(result.used);
    return { problem, result, used: items.filter((_, i) => names.has(problem.premises[i].name)) };
  }

  private async find(): Promise<Finding> {
    const { given, granted, goal, opposed } = this.pair;
    for (let retries = 0; retries <= MOST_RETRIES; retries++) {
      const proof = await this.ask([...given, ...granted], goal, this.deadline.leftMs / 2);
      const clash = await this.ask([...given, ...opposed]);
      if (clash.used === undefined) {
        if (proof.used !== undefined) return { status: "proved", label: "entailment", used: proof.used };
        if (proof.result.status !== "refuted" || clash.result.status !== "refuted") break;
        return { status: "countermodel", problem: proof.problem, model: proof.result.model };
      }
      const isHypothesisUsed = clash.used.some(({ isHypothesis }) => isHypothesis);
      const isPremiseUsed = clash.used.some(
        ({ premise, axiom }) => premise !== undefined || axiom?.source === "knowledge",
      );
      if (proof.used === undefined && isHypothesisUsed && isPremiseUsed) {
        return { status: "proved", label: "contradiction", used: clash.used };
      }
      // One side clashes with itself, or the hypothesis is both proved and denied.
      const own = proof.used === undefined ? undefined : (await this.ask(given)).used;
      const culprit = weakest(own ?? [...clash.used, ...(proof.used ?? [])]);
      if (culprit !== undefined) this.withdrawn.add(culprit);
      else if (own === undefined && isHypothesisUsed)
        return { status: "proved", label: "contradiction", used: clash.used };
      else return { status: "inconsistent", used: own ?? clash.used };
    }
    return { status: "unknown" };
  }
}
