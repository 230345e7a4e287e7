import type { Engine, Parser } from "@denotate/core";
import { type ResumeOptions, stagesOf } from "@denotate/learning";
import { answerMatcher, seededRandom, shuffled } from "@denotate/learning/internal";
import { DenotateError, subterms, type Term, TermMap } from "@denotate/logic";
import { contentsOf } from "@denotate/worlds/internal";
import { createEngine } from "../engines.js";
import type { TableModel } from "../table-model.js";
import { automaticPairs, type Pair, worldAtHand } from "./generate.js";
import {
  checkKind,
  type DomainModel,
  type LearnOptions,
  learnModel,
  type ParserKind,
  parserOf,
  startingParser,
} from "./learners.js";
import type { Domain } from "./resolve.js";

export interface TrainOptions extends LearnOptions, ResumeOptions {
  /** People's questions. With none, it learns from automatic rewordings alone. */
  readonly pairs?: readonly Pair[];
  /** How many forms to reword automatically. The default is 300. */
  readonly count?: number;
  /** The table model that questions will also be put to, so that the report measures what users get. */
  readonly model?: TableModel;
}

/** Percentages of some questions that get the right answer, if only as a best guess. */
export interface Accuracy {
  readonly n: number;
  /** Before any training. */
  readonly before: number;
  /** The trained parser by itself. */
  readonly alone: number;
  /** With both, as questions are asked. */
  readonly after: number;
}

export interface Weakness {
  /** As the domain file has it. */
  readonly name: string;
  readonly n: number;
  readonly right: number;
  /** A question that was not answered rightly. */
  readonly example: string;
}

export interface TrainingReport {
  readonly parser: ParserKind;
  /** How many questions of each kind the model learned from. */
  readonly learned: { readonly people: number; readonly automatic: number };
  /** On questions whose forms it had not seen. The rules that wrote the automatic ones also wrote its lessons. */
  readonly heldOut: { readonly people?: Accuracy; readonly automatic?: Accuracy };
  /** The properties that held-out questions fail on most, the worst first. */
  readonly weakest: readonly Weakness[];
  readonly seconds: number;
}

export interface Trained {
  readonly model: DomainModel;
  /** Pass it as the option `trained`. */
  readonly parser: Parser;
  readonly report: TrainingReport;
}

const HELD_OUT_SHARE = 0.2;
const MAX_HELD_OUT_FORMS = 60;
/** With fewer forms than this, each is needed for learning, and a fifth of them would measure nothing. */
const ENOUGH_TO_HOLD_OUT = 20;
const MAX_WEAKEST = 5;

interface Marked extends Pair, Record<Exclude<keyof Accuracy, "n">, boolean> {}

function formSet(pairs: readonly { readonly form: Term }[]): TermMap<Term> {
  const forms = new TermMap<Term>();
  for (const { form } of pairs) forms.set(form, form);
  return forms;
}

/** Whole forms are held out, so that no rewording of a test question is learned from. */
function formsToHoldOut(pairs: readonly Pair[], seed: number): { form: Term }[] {
  const forms = formSet(pairs).values();
  const count =
    forms.length < ENOUGH_TO_HOLD_OUT ? 0 : Math.min(Math.round(HELD_OUT_SHARE * forms.length), MAX_HELD_OUT_FORMS);
  return shuffled(forms, seededRandom(seed))
    .slice(0, count)
    .map((form) => ({ form }));
}

async function mark(
  pairs: readonly Pair[],
  { source }: Domain,
  trained: Parser,
  model: TableModel | undefined,
): Promise<Marked[]> {
  const plain = createEngine({ ...source, model, trained: await startingParser(source.world) });
  const [alone, both] = [createEngine({ ...source, parsers: [trained] }), createEngine({ ...source, model, trained })];
  const marked: Marked[] = [];
  for (const pair of pairs) {
    const { matches } = answerMatcher((await plain.run(pair.form)).rows, source.world.signature);
    const isRight = async (engine: Engine): Promise<boolean> => {
      const { status, rows } = await engine.ask(pair.question);
      return status !== "declined" && matches(rows);
    };
    marked.push({ ...pair, before: await isRight(plain), alone: await isRight(alone), after: await isRight(both) });
  }
  return marked;
}

function accuracyOf(marked: readonly Marked[]): Accuracy | undefined {
  const n = marked.length;
  const percent = (way: "before" | "alone" | "after"): number =>
    Math.round((1000 * marked.filter((one) => one[way]).length) / n) / 10;
  return n === 0 ? undefined : { n, before: percent("before"), alone: percent("alone"), after: percent("after") };
}

function weakestOf(marked: readonly Marked[], { topics }: Domain): Weakness[] {
  const names = marked.map(
    ({ form }) => new Set(subterms(form).flatMap((part) => (part.kind === "constant" ? part.name : []))),
  );
  const weaknesses = topics.flatMap(({ key, section, constants }) => {
    const own = marked.filter((_, at) => section === "properties" && constants.some((name) => names[at].has(name)));
    const missed = own.filter(({ after }) => !after);
    return missed.length === 0
      ? []
      : { name: key, n: own.length, right: own.length - missed.length, example: missed[0].question };
  });
  // One miss in one question says less than five in eight.
  const merit = ({ n, right }: Weakness): number => (right + 2) / (n + 2);
  return weaknesses.sort((a, b) => merit(a) - merit(b)).slice(0, MAX_WEAKEST);
}

/** Trains a parser for a domain, and measures it on questions that it has not seen. */
export async function trainDomain(domain: Domain, options: TrainOptions = {}): Promise<Trained> {
  const started = performance.now();
  const { parser: kind = "paraphrase", pairs: people = [], count = 300, seed = 1, log } = options;
  checkKind(kind);
  const world = await worldAtHand(domain);
  const automatic = await automaticPairs(domain, { count, seed });
  if (automatic.length + people.length === 0)
    throw new DenotateError("input", "There is nothing to learn from: no question can be generated about this data.");
  const questions = [automatic, people].map((pairs) => pairs.map(({ question, form }) => [question, form.hash]));
  const given = [
    kind,
    seed,
    options.epochs,
    options.encoder,
    domain.source.world.signature.declarations,
    questions,
    contentsOf(domain.source),
  ];
  const stage = await stagesOf({ given }, options);
  const learn = (pairs: readonly Pair[]): Promise<DomainModel> =>
    stage((resume) => {
      log?.(`learning from ${pairs.length} questions`, false);
      const examples = pairs.map(({ question, form }) => ({ sentence: question, world, form }));
      return learnModel(examples, options, resume);
    });

  const [ofPeople, said] = [formSet(formsToHoldOut(people, seed)), formSet(people)];
  const ofRules = formSet(
    formsToHoldOut(
      automatic.filter(({ form }) => !said.get(form)),
      seed,
    ),
  );
  const kept = (pairs: readonly Pair[]): Pair[] =>
    pairs.filter(({ form }) => !ofPeople.get(form) && !ofRules.get(form));
  let model = await learn([...kept(automatic), ...kept(people)]);
  let parser = await parserOf(model);
  const markHeldOut = (pairs: readonly Pair[], held: TermMap<Term>): Promise<Marked[]> => {
    const unseen = pairs.filter(({ form }) => held.get(form));
    return stage(() => mark(unseen, domain, parser, options.model));
  };
  const [byPeople, byRules] = [await markHeldOut(people, ofPeople), await markHeldOut(automatic, ofRules)];
  // People's questions are too dear to leave out of the model that is kept.
  if (byPeople.length > 0) {
    model = await learn([...automatic, ...people]);
    parser = await parserOf(model);
  }
  const report: TrainingReport = {
    parser: kind,
    learned: { people: people.length, automatic: automatic.length - (byPeople.length > 0 ? 0 : byRules.length) },
    heldOut: { people: accuracyOf(byPeople), automatic: accuracyOf(byRules) },
    weakest: weakestOf([...byPeople, ...byRules], domain),
    seconds: Math.round((performance.now() - started) / 100) / 10,
  };
  return { model, parser, report };
}
