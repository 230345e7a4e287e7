import type { Hole } from "@denotate/learning";
import type * as nn from "@denotate/onnx";
import type { Architecture, Build, KeysAndValues } from "./blocks.js";

/** What the decoder needs of a batch of questions. A question's rows are all that can be pointed at. */
export interface Memory {
  /** [rows, width], packed: what the decoder is told when it has pointed at a row. */
  readonly rows: nn.Tensor;
  /** [batch, length, width]: what a pointer is compared with. */
  readonly targets: nn.Tensor;
  /** For each decoder layer, what to attend to. */
  readonly layers: readonly KeysAndValues[];
  readonly bias: nn.Tensor;
}

/** An action as the network scores it: a fixed action or a row, and then how many arguments it lacks. */
export interface Choice {
  readonly column: number;
  readonly lacking: number;
}

/** A constant may lack up to one fewer arguments than this. */
export const LACKING_CHOICES = 8;

/** A form written so far. It has a hole to fill, or is whole. */
export interface Walk<Form> {
  readonly hole?: Hole;
  readonly form?: Form;
  readonly steps: number;
  legal(): readonly number[];
  advance(action: number): Walk<Form> | undefined;
}

export interface Problem<Form> {
  readonly start: Walk<Form>;
  /** By the id of each action. */
  readonly choices: readonly Choice[];
}

export interface Move<Form> {
  readonly state: Walk<Form>;
  readonly action: number;
}

/** An encoder and a way to write forms. The decoder, its training and its search are the same for all. */
export interface Network<Input extends Problem<Form>, Form> extends Architecture {
  encode(build: Build): Memory;
  /** With `random`, words are hidden as in training. */
  feeds(inputs: readonly Input[], random?: () => number): nn.Feeds;
  rowCount(input: Input): number;
  /** The moves that write a form, if any do. */
  derive(input: Input, form: Form): readonly Move<Form>[] | undefined;
  /** Whether a form can still be wound up after this action, in about `maxSteps` in all. */
  hasRoomFor(state: Walk<Form>, action: number, maxSteps: number): boolean;
  same(left: Form, right: Form): boolean;
}

/** Where each question's rows begin among the packed rows. */
export function rowOffsets(rowCounts: readonly number[]): number[] {
  let total = 0;
  return rowCounts.map((count) => {
    total += count;
    return total - count;
  });
}
