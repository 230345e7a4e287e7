import type { Term } from "@denotate/logic";
import type { ScoredForm } from "../abstraction/reranker.js";
import { chunks } from "../training/batches.js";
import type { Example, Item, Question, Trainable } from "../training/contracts.js";
import type { Restorable } from "../training/resume.js";
import { distinct } from "../training/step.js";
import { type TrainOptions, train } from "../training/train.js";

const BATCH_SIZE = 16;

type StudentState = readonly [weights: Uint8Array, beams: ReadonlyMap<string, readonly Term[]>];

/** A learner, as the rounds of weak supervision use it. */
export class Student implements Restorable<StudentState> {
  /** A learner remembers what it works out from a question, so each sentence is always given as the same one. */
  private readonly questions = new Map<string, Question>();
  private beams = new Map<string, readonly Term[]>();

  /** `isFit` says whether a form that the learner wrote has the type that is wanted. */
  constructor(
    private readonly learner: Trainable,
    private readonly isFit: (form: Term) => boolean,
  ) {}

  /** Each question's beam, and any `more` forms for it, with their scores. */
  async candidates(
    questions: readonly Question[],
    beam: number,
    more: (index: number, beam: readonly Term[]) => readonly Term[] = () => [],
  ): Promise<ScoredForm[][]> {
    const all: ScoredForm[][] = [];
    // A batch takes as many steps as its longest form.
    const byLength = [...questions.keys()].sort((a, b) => questions[a].sentence.length - questions[b].sentence.length);
    for (const batch of chunks(byLength, BATCH_SIZE)) {
      const asked = batch.map((i) => this.steady(questions[i]));
      const found = (await this.learner.search(asked, beam)).map((forms) => forms.filter(this.isFit));
      const items = asked.map((question, i) => {
        this.beams.set(question.sentence, found[i]);
        return { question, forms: distinct([...found[i], ...more(batch[i], found[i])]) };
      });
      for (const [i, scores] of (await this.learner.score(items)).entries())
        all[batch[i]] = scores.map((score, j) => ({ form: items[i].forms[j], score }));
    }
    return all;
  }

  /** Trains with no new search. An objective that needs wrong forms gets those of the sentence's last beam. */
  async learn(examples: readonly Example[], options: TrainOptions): Promise<void> {
    const { learner } = this;
    const steadied = <One extends Item>(batch: readonly One[]): One[] =>
      batch.map((item) => ({ ...item, question: this.steady(item.question) }));
    const searchless: Trainable = {
      search: async (questions) => questions.map(({ sentence }) => this.beams.get(sentence) ?? []),
      score: (batch) => learner.score(steadied(batch)),
      update: (batch, context) => learner.update(steadied(batch), context),
      snapshot: () => learner.snapshot(),
      restore: (snapshot) => learner.restore(snapshot),
    };
    if (examples.length > 0) await train(searchless, examples, { batchSize: BATCH_SIZE, ...options });
  }

  async snapshot(): Promise<StudentState> {
    return [await this.learner.snapshot(), new Map(this.beams)];
  }

  async restore([weights, beams]: StudentState): Promise<void> {
    this.beams = new Map(beams);
    await this.learner.restore(weights);
  }

  private steady({ sentence, world }: Question): Question {
    const question = this.questions.get(sentence) ?? { sentence, world };
    this.questions.set(sentence, question);
    return question;
  }
}
