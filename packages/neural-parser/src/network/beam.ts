import type { Hole } from "@denotate/learning";
import * as nn from "@denotate/onnx";
import { type StepInput, stepFeeds, stepInput, type Taken } from "./decoder.js";
import { LACKING_CHOICES, type Move, type Network, type Problem, rowOffsets, type Walk } from "./network.js";

export interface Found<Form> {
  readonly form: Form;
  /** Its log probability. */
  readonly score: number;
  readonly steps: number;
}

/** Runs the two files of `searchFiles`. */
export type Runners = Readonly<Record<"encoder" | "decoder", (feeds: nn.Feeds) => Promise<nn.Feeds>>>;

export interface BeamOptions {
  readonly beam: number;
  readonly maxSteps: number;
  /** Forms further than this below the best are not looked for. */
  readonly margin: number;
  /** A partial form further than this below the best of its length is dropped. By default none is. */
  readonly spread?: number;
  /** Whether steps with one legal action share a run with the next choice. Hypotheses then grow at different rates. */
  readonly joinForced?: boolean;
  /** Called before each step. It stops the search by throwing. */
  readonly check?: () => void;
}

interface Hypothesis<Form> {
  readonly state: Walk<Form>;
  readonly path: readonly Taken[];
  /** The steps from the end of `path` to `state`, which the decoder has yet to read. */
  readonly forced: readonly Move<Form>[];
  readonly score: number;
}

interface Extension {
  readonly from: number;
  readonly action: number;
  readonly score: number;
}

/** One question's search. */
class Beam<Input extends Problem<Form>, Form> {
  live: Hypothesis<Form>[];
  readonly found: Found<Form>[] = [];
  /** Each live hypothesis's position among the inputs of the last run. */
  private rows: number[] = [];

  constructor(
    private readonly network: Network<Input, Form>,
    private readonly question: Input,
    private readonly options: BeamOptions,
  ) {
    this.live = [{ state: question.start, path: [], forced: [], score: 0 }];
  }

  /** The inputs of the next run, with slots from `first`. Each live hypothesis has its forced steps, and then its own. */
  inputsFrom(first: number): StepInput[] {
    const inputs: StepInput[] = [];
    const add = ({ hole }: Walk<Form>, path: readonly Taken[]): StepInput => {
      inputs.push(stepInput(this.network.settings.decoder, hole as Hole, path, first + inputs.length));
      return inputs[inputs.length - 1];
    };
    this.rows = [];
    this.live = this.live.map((hypothesis) => {
      let { path } = hypothesis;
      for (const { state, action } of hypothesis.forced) {
        const { slot, before } = add(state, path);
        path = [...path, { slot, before, choice: this.question.choices[action] }];
      }
      this.rows.push(inputs.length);
      add(hypothesis.state, path);
      return { ...hypothesis, path, forced: [] };
    });
    return inputs;
  }

  /** `scoresOf` gives an input's scores for columns and for lacking arguments. */
  step(inputs: readonly StepInput[], scoresOf: (index: number) => [Float32Array, Float32Array]): void {
    const { beam, spread = Infinity } = this.options;
    const near: Extension[] = [];
    let least = -Infinity;
    this.live.forEach((hypothesis, from) => {
      // Scores only fall, so this one has no extension worth scoring.
      if (hypothesis.score < least) return;
      this.extend(hypothesis, ...scoresOf(this.rows[from]), (action, score) => {
        if (score >= least) near.push({ from, action, score });
        least = Math.max(least, score - spread);
      });
    });
    const extensions = near.filter(({ score }) => score >= least);
    const next: Hypothesis<Form>[] = [];
    for (const { from, action, score } of extensions.sort((left, right) => right.score - left.score)) {
      if (next.length === beam || score <= this.floor) break;
      const { state: earlier, path } = this.live[from];
      if (!this.network.hasRoomFor(earlier, action, this.options.maxSteps)) continue;
      const forced: Move<Form>[] = [];
      const state = this.pastForced(earlier.advance(action), forced);
      if (state?.form !== undefined) this.keep({ form: state.form, score, steps: state.steps });
      else if (state !== undefined) {
        const { slot, before } = inputs[this.rows[from]];
        next.push({ state, score, forced, path: [...path, { slot, before, choice: this.question.choices[action] }] });
      }
    }
    this.live = next.filter(({ score }) => score > this.floor);
  }

  /** Takes each step that leaves no choice, and notes it in `forced`. */
  private pastForced(state: Walk<Form> | undefined, forced: Move<Form>[]): Walk<Form> | undefined {
    const legal = this.options.joinForced && state?.hole ? state.legal() : [];
    if (state === undefined || legal.length !== 1) return state;
    if (!this.network.hasRoomFor(state, legal[0], this.options.maxSteps)) return undefined;
    forced.push({ state, action: legal[0] });
    return this.pastForced(state.advance(legal[0]), forced);
  }

  /** Scores only fall, so nothing at or below this can become one of the results. */
  private get floor(): number {
    const { beam, margin } = this.options;
    return Math.max(this.found[beam - 1]?.score ?? -Infinity, (this.found[0]?.score ?? -Infinity) - margin);
  }

  private keep(one: Found<Form>): void {
    const twin = this.found.findIndex(({ form }) => this.network.same(form, one.form));
    if (twin < 0) this.found.push(one);
    else if (one.score > this.found[twin].score) this.found[twin] = one;
    this.found.sort((left, right) => right.score - left.score);
  }

  /** The same two softmaxes as in training: over the legal columns, then over what that column may lack. */
  private extend(
    { state, score }: Hypothesis<Form>,
    columns: Float32Array,
    lacking: Float32Array,
    offer: (action: number, score: number) => void,
  ): void {
    const { choices } = this.question;
    const legal = state.legal();
    const odds = [...lacking].map(Math.exp);
    const totals = new Array<number>(columns.length).fill(0);
    let [top, total] = [-Infinity, 0];
    for (const id of legal) top = Math.max(top, columns[choices[id].column]);
    for (const id of legal) {
      const choice = choices[id];
      if (totals[choice.column] === 0) total += Math.exp(columns[choice.column] - top);
      totals[choice.column] += odds[choice.lacking];
    }
    const base = score - top - Math.log(total);
    for (const id of legal) {
      const choice = choices[id];
      offer(id, base + columns[choice.column] + Math.log(odds[choice.lacking] / totals[choice.column]));
    }
  }

  get results(): Found<Form>[] {
    const { beam, margin } = this.options;
    return this.found.slice(0, beam).filter(({ score }) => score >= this.found[0].score - margin);
  }
}

/**
 * The best forms of each question. Each step is one run for every hypothesis of every question.
 * The cache of keys and values only grows, and a hypothesis attends to its own part of it, so it is never reordered.
 */
export async function beamSearch<Input extends Problem<Form>, Form>(
  architecture: Network<Input, Form>,
  run: Runners,
  questions: readonly Input[],
  options: BeamOptions,
): Promise<Found<Form>[][]> {
  if (questions.length === 0) return [];
  const { settings, fixedCount } = architecture;
  const feeds: Record<string, nn.Value> = { ...(await run.encoder(architecture.feeds(questions))) };
  const caches = Array.from({ length: settings.decoderLayers }, (_, layer) => [
    `keys.${layer}`,
    `values.${layer}`,
  ]).flat();
  const empty = nn.floats([], [questions.length, settings.heads, 0, settings.width / settings.heads]);
  for (const name of caches) feeds[`past.${name}`] = empty;

  const offsets = rowOffsets(questions.map(architecture.rowCount));
  const beams = questions.map((question) => new Beam(architecture, question, options));
  for (let past = 0; beams.some(({ live }) => live.length > 0); ) {
    options.check?.();
    const inputs = beams.map((beam) => beam.inputsFrom(past));
    const width = Math.max(...inputs.map(({ length }) => length));
    const results = await run.decoder(
      Object.assign(feeds, stepFeeds(inputs, { offsets, fixedCount, keys: past + width, padded: true })),
    );
    for (const name of caches) feeds[`past.${name}`] = results[`next.${name}`];
    const [columns, lacking] = [results.columns, results.lacking] as nn.Floats[];
    const size = columns.shape[1];
    beams.forEach((beam, question) => {
      beam.step(inputs[question], (index) => {
        const row = question * width + index;
        return [
          columns.data.subarray(row * size, (row + 1) * size),
          lacking.data.subarray(row * LACKING_CHOICES, (row + 1) * LACKING_CHOICES),
        ];
      });
    });
    past += width;
  }
  return beams.map(({ results }) => results);
}
