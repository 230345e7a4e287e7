import { normalize, type Term, TermMap, type Type } from "@denotate/logic";
import type { Abstraction } from "../abstraction/abstraction.js";
import type { Expectations } from "../abstraction/agreement.js";
import { isWellTyped } from "../abstraction/form-parts.js";
import { Editor, refilled } from "./edits.js";
import type { Tie } from "./ties.js";

/** What a search of edits is given of one abstract sentence. */
export interface Hunt {
  readonly expectations: Expectations;
  /** The best forms so far. */
  readonly from: readonly Term[];
  /** Log scores: how well a form suits the words, and how well it explains the answers. */
  prior(form: Term): number;
  likelihood(form: Term): number;
}

/** How many edits deep to go, how many forms are edited at each depth, how many results are run, and how many are kept. */
const [DEPTH, PARENTS, TRIED, PROPOSED] = [2, 3, 30, 6];

/** The forms that were rewarded for each abstract sentence, best first. They join its beam, and its neighbours' too. */
export class AbstractCache<Situation> {
  private readonly forms = new Map<Tie<Situation>, readonly Term[]>();

  constructor(
    private readonly abstraction: Abstraction,
    private readonly expected: Type | undefined,
  ) {}

  get(tie: Tie<Situation>): readonly Term[] {
    return this.forms.get(tie) ?? [];
  }

  set(tie: Tie<Situation>, forms: readonly Term[]): void {
    this.forms.set(tie, forms);
  }

  /** New forms for a sentence, at no cost in network time: those of its neighbours, and edits of these and of its own. */
  propose(tie: Tie<Situation>, { expectations, from, prior, likelihood }: Hunt): Term[] {
    const { clusterOf, world } = this.abstraction;
    const donors = tie.neighbours.flatMap((other) => this.get(other).slice(0, 1));
    const editor = new Editor(tie.words, [...donors, ...from], expectations, this.abstraction);
    const seen = new TermMap<boolean>();
    const isNew = (form: Term): boolean => {
      const wasSeen = seen.get(form);
      seen.set(form, true);
      return !wasSeen;
    };
    // Running a form costs more than weighing its parts, so only those that suit the words are run.
    const judge = (forms: readonly Term[]): { form: Term; score: number }[] =>
      forms
        .filter(isNew)
        .map((form) => ({ form, score: prior(form) }))
        .sort((left, right) => right.score - left.score)
        .slice(0, TRIED)
        .filter(({ form }) => isWellTyped(form, world.signature, this.expected))
        .map(({ form, score }) => ({ form: normalize(form), score }))
        .map(({ form, score }) => ({ form, score: score + likelihood(form) }));

    const slots = tie.words.filter(clusterOf);
    const found = judge([...from, ...donors.flatMap((donor) => refilled(donor, slots, clusterOf))]);
    const edited = new TermMap<boolean>();
    for (let depth = 0; depth < DEPTH; depth++) {
      found.sort((left, right) => right.score - left.score);
      const parents = found.filter(({ form }) => !edited.get(form)).slice(0, PARENTS);
      for (const { form } of parents) edited.set(form, true);
      found.push(...judge(parents.flatMap(({ form }) => editor.editsOf(form))));
    }
    const best = new TermMap<Term>();
    for (const { form } of found.sort((left, right) => right.score - left.score)) best.set(form, form);
    return best.values().slice(0, PROPOSED);
  }
}
