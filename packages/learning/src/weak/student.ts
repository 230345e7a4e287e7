import { type Term, TermMap } from "@denotate/logic";
import type { ScoredForm } from "../abstraction/reranker.js";
import { chunks } from "../training/batches.js";
import type { Example, Item, Question, Trainable } from "../training/contracts.js";
import { type TrainOptions, train } from "../training/train.js";

const BATCH_SIZE = 16;

function distinctForms(forms: readonly Term[]): Term[] {
  const seen = new TermMap<Term>();
  for (const form of forms) seen.set(form, form);
  return seen.values();
}

/** A learner, as the rounds of weak supervision use it. */
export class Student {
  /** A learner remembers what it works out from a question, so each sentence is always given as the same one. */
  private readonly questions = new Map<string, Question>();
  private readonly beams = new Map<string, readonly Term[]>();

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
        return { question, forms: distinctForms([...found[i], ...more(batch[i], found[i])]) };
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

  private steady({ sentence, world }: Question): Question {
    const question = this.questions.get(sentence) ?? { sentence, world };
    this.questions.set(sentence, question);
    return question;
  }
}
