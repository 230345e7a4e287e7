import * as nn from "@denotate/onnx";
import { type StepInput, stepFeeds, stepInput, type Taken } from "./decoder.js";
import { type Choice, LACKING_CHOICES, type Network, type Problem, rowOffsets, type Walk } from "./network.js";

export interface Lesson<Input, Form> {
  readonly question: Input;
  readonly forms: readonly Form[];
  readonly weights?: readonly number[];
}

/** A row of the `lacking` scores, or of the `columns` scores. */
interface Decision {
  readonly legal: readonly number[];
  readonly picks: { readonly index: number; readonly weight: number }[];
}

/** A question's forms as one list of steps. Forms share the steps of a common beginning. */
interface Plan {
  readonly inputs: StepInput[];
  readonly columns: Decision[];
  readonly lacking: Decision[];
  /** For each form, its steps; none if it cannot be written. */
  readonly paths: (readonly Taken[] | undefined)[];
}

function plan<Input extends Problem<Form>, Form>(
  network: Network<Input, Form>,
  { question, forms, weights }: Lesson<Input, Form>,
): Plan {
  const { settings } = network;
  const result: Plan = { inputs: [], columns: [], lacking: [], paths: [] };
  const slots = new Map<string, number>();
  const open = (state: Walk<Form>, path: readonly Taken[], legal: readonly Choice[], column: number): number => {
    const slot = result.inputs.length;
    result.inputs.push(stepInput(settings.decoder, state.hole as NonNullable<Walk<Form>["hole"]>, path, slot));
    result.columns.push({ legal: [...new Set(legal.map((one) => one.column))], picks: [] });
    result.lacking.push({ legal: legal.filter((one) => one.column === column).map((one) => one.lacking), picks: [] });
    return slot;
  };
  forms.forEach((form, i) => {
    const steps = network.derive(question, form);
    const path: Taken[] = [];
    let prefix = "";
    for (const { state, action } of steps ?? []) {
      const choice = question.choices[action];
      // What may be lacking depends on the column, so forms part at the step where their columns do.
      const key = `${prefix}${choice.column}`;
      const slot =
        slots.get(key) ??
        open(
          state,
          path,
          state.legal().map((id) => question.choices[id]),
          choice.column,
        );
      slots.set(key, slot);
      result.columns[slot].picks.push({ index: choice.column, weight: weights?.[i] ?? 0 });
      result.lacking[slot].picks.push({ index: choice.lacking, weight: weights?.[i] ?? 0 });
      path.push({ slot, before: result.inputs[slot].before, choice });
      prefix += `${action} `;
    }
    result.paths.push(steps && path);
  });
  return result;
}

function decisionFeeds(
  name: string,
  decisions: readonly Decision[],
  size: number,
  scale: number,
  smoothing: number,
): nn.Feeds {
  const mask = new Float32Array(decisions.length * size).fill(nn.MASKED);
  const target = new Float32Array(mask.length);
  decisions.forEach(({ legal, picks }, row) => {
    let spread = 0;
    for (const { index, weight } of picks) {
      const given = smoothing * Math.max(weight, 0);
      target[row * size + index] += scale * (weight - given);
      spread += given;
    }
    for (const index of legal) {
      mask[row * size + index] = 0;
      target[row * size + index] += (scale * spread) / legal.length;
    }
  });
  const shape = [decisions.length, size];
  return { [`${name}.mask`]: nn.floats(mask, shape), [`${name}.target`]: nn.floats(target, shape) };
}

/** Gives each lesson's forms their log probabilities, by one call of `run` on the feeds of a scoring graph. */
export async function scoreLessons<Input extends Problem<Form>, Form>(
  architecture: Network<Input, Form>,
  lessons: readonly Lesson<Input, Form>[],
  run: (feeds: nn.Feeds) => Promise<nn.Feeds>,
  random?: () => number,
): Promise<number[][]> {
  const { fixedCount, settings } = architecture;
  const plans = lessons.map((lesson) => plan(architecture, lesson));
  const used = plans.filter(({ inputs }) => inputs.length > 0);
  if (used.length === 0) return lessons.map(({ forms }) => forms.map(() => -Infinity));

  const questions = lessons.filter((_, i) => plans[i].inputs.length > 0).map(({ question }) => question);
  const lengths = used.map(({ inputs }) => inputs.length);
  const rowCounts = questions.map(architecture.rowCount);
  const size = fixedCount + Math.max(...rowCounts);
  const layout = { offsets: rowOffsets(rowCounts), fixedCount, keys: Math.max(...lengths), padded: false };
  const { columns, lacking } = await run({
    ...architecture.feeds(questions, random),
    ...nn.sequenceFeeds("steps", lengths),
    ...stepFeeds(
      used.map(({ inputs }) => inputs),
      layout,
    ),
    ...decisionFeeds(
      "columns",
      used.flatMap((one) => one.columns),
      size,
      1 / lessons.length,
      settings.smoothing,
    ),
    ...decisionFeeds(
      "lacking",
      used.flatMap((one) => one.lacking),
      LACKING_CHOICES,
      1 / lessons.length,
      0,
    ),
  });

  let first = 0;
  return plans.map(({ inputs, paths }) => {
    const logOf = ({ slot, choice }: Taken): number =>
      (columns as nn.Floats).data[(first + slot) * size + choice.column] +
      (lacking as nn.Floats).data[(first + slot) * LACKING_CHOICES + choice.lacking];
    const scores = paths.map((path) => path?.reduce((sum, step) => sum + logOf(step), 0) ?? -Infinity);
    first += inputs.length;
    return scores;
  });
}
