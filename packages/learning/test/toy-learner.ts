import { createSignature, parseTerm, parseType, TermMap } from "@denotate/logic";
import { createTransitionSystem, derive } from "../src/index.js";
import { seededRandom } from "../src/training/random.js";

const VALUES = { one: 1, two: 2, three: 3, five: 5, seven: 7 };
const FUNCTIONS = { double: (n) => 2 * n, square: (n) => n * n, negate: (n) => -n, next: (n) => n + 1 };
const declare = (names, type) => Object.keys(names).map((name) => ({ name, type: parseType(type), phrases: [name] }));
const signature = createSignature([...declare(VALUES, "number"), ...declare(FUNCTIONS, "<number,number>")]);
const world = { signature, lookup: async () => [] };
const evaluate = (form) =>
  form.kind === "constant" ? VALUES[form.name] : FUNCTIONS[form.head.name](evaluate(form.args[0]));

const all = Object.keys(FUNCTIONS).flatMap((name) =>
  Object.keys(VALUES).map((value) => ({
    sentence: `${name} ${value}`,
    world,
    form: parseTerm(`${name}(${value})`, { signature }),
  })),
);
/** Each held-out sentence pairs two words that training never pairs. */
export const heldOut = all.filter((_, i) => i % 6 === 0);
export const withForms = all.filter((_, i) => i % 6 !== 0);
export const withAnswers = withForms.map(({ sentence, form }) => ({
  sentence,
  world,
  reward: async (forms) => forms.map((other) => (evaluate(other) === evaluate(form) ? 1 : 0)),
  seeds: all.map((other) => other.form).filter((other) => evaluate(other) === evaluate(form)),
}));

/** A log-linear decoder over the transition system, with one weight for each word, step and action. */
export function toyLearner() {
  const start = createTransitionSystem(signature, { operators: [], expected: parseType("number") }).start();
  const words = [...Object.keys(VALUES), ...Object.keys(FUNCTIONS)];
  const size = start.actions.length;
  let weights = new Float64Array(words.length * 2 * size);
  const calls = { search: 0, score: 0, update: 0 };

  const features = ({ sentence }, state, id) =>
    sentence.split(" ").map((word) => (words.indexOf(word) * 2 + Math.min(state.steps, 1)) * size + id);
  function choices(question, state) {
    const sums = state.legal().map((id) => features(question, state, id).reduce((sum, at) => sum + weights[at], 0));
    const total = Math.log(sums.reduce((sum, value) => sum + Math.exp(value), 0));
    return new Map(state.legal().map((id, i) => [id, sums[i] - total]));
  }
  const scoreOne = (question, form) =>
    derive(start, form)?.reduce((sum, { state, action }) => sum + choices(question, state).get(action), 0) ?? -Infinity;
  const scoreAll = (batch) => batch.map(({ question, forms }) => forms.map((form) => scoreOne(question, form)));

  function searchOne(question, width) {
    const done = [];
    let beam = [{ state: start, score: 0 }];
    for (let step = 0; step < 3; step++) {
      const next = beam.flatMap(({ state, score }) =>
        [...choices(question, state)].map(([id, more]) => ({ state: state.advance(id), score: score + more })),
      );
      const best = next.sort((a, b) => b.score - a.score).slice(0, width);
      done.push(...best.filter(({ state }) => state.form));
      beam = best.filter(({ state }) => state.hole);
    }
    const forms = new TermMap();
    for (const { state } of done.sort((a, b) => b.score - a.score)) forms.set(state.form, state.form);
    return forms.values().slice(0, width);
  }

  return {
    calls,
    async search(questions, beam) {
      calls.search++;
      return questions.map((question) => searchOne(question, beam));
    },
    async score(batch) {
      calls.score++;
      return scoreAll(batch);
    },
    async update(batch, { step, totalSteps, seed }) {
      calls.update++;
      const scores = scoreAll(batch);
      // The rate depends on the whole context, so that a resumed run must get all of it right.
      const rate = ((2 - step / totalSteps) * (1 + seededRandom(seed)())) / batch.length;
      const changed = weights.slice();
      for (const { question, forms, weights: pulls } of batch) {
        forms.forEach((form, i) => {
          for (const { state, action } of derive(start, form) ?? []) {
            for (const [id, score] of choices(question, state)) {
              const slope = (id === action ? 1 : 0) - Math.exp(score);
              for (const at of features(question, state, id)) changed[at] += rate * pulls[i] * slope;
            }
          }
        });
      }
      weights = changed;
      return scores;
    },
    snapshot: async () => new Uint8Array(weights.slice().buffer),
    async restore(snapshot) {
      weights = new Float64Array(new Uint8Array(snapshot).buffer);
    },
  };
}
