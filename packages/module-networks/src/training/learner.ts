import type { Restorable } from "@denotate/learning";
import { DenotateError, type Term } from "@denotate/logic";
import * as nn from "@denotate/onnx";
import { type Design, modulesOf, type PictureModel } from "../model.js";
import type { Value } from "../modules.js";
import { Network, type Percept } from "../network/assemble.js";
import { Circuit } from "../network/circuit.js";
import { createKernels } from "../network/kernels.js";
import { compiler, type Program } from "../program/compile.js";
import { valuesOn } from "../program/steps.js";
import { perceptionFeeds, perceptionGraph, storeTables, type Tables } from "../vision/perception.js";
import type { Sight } from "../vision/sight.js";

/** A question as a form, with its answer. No object is ever labelled. */
export interface Answered {
  readonly form: Term;
  readonly answer: Value;
}

export interface Trial extends Answered {
  readonly sight: Sight;
}

export interface LearnerOptions extends nn.SessionOptions {
  readonly seed?: number;
  /** Added to the probability of every answer, so that a wrong label or a wrong form pulls less. */
  readonly noise?: number;
  readonly weightDecay?: number;
}

export interface ModuleLearner extends Restorable<nn.Weights> {
  /** The model as it is now. */
  readonly model: PictureModel;
  /**
   * One step up the mean of weight × log p(answer | form, picture). It returns those logarithms from before the step.
   * `weigh` is given them too, and chooses the weights. By default each is 1.
   */
  update(
    trials: readonly Trial[],
    rate: number,
    weigh?: (scores: readonly number[]) => readonly number[],
  ): Promise<number[]>;
  release(): Promise<void>;
}

/** A cell whose number, or one minus it, is a factor of an answer's probability. */
interface Factor {
  readonly cell: number;
  readonly sign: 1 | -1;
  readonly floor: number;
}

const PROGRAMS_KEPT = 100_000;
const FLOOR = 1e-6;

/** That a question has an answer at all says that each of its descriptions picks out one thing. */
function factorsOf(circuit: Circuit, percept: Percept, program: Program, answer: Value, noise: number): Factor[] {
  const { kind, result, presuppositions } = program;
  const [axis] = result.axes;
  if (kind === "set" || (kind === "truth" ? typeof answer !== "boolean" : axis.range === undefined))
    throw new DenotateError(
      "usage",
      `The answer ${JSON.stringify(answer)} is not a truth value, number or attribute that its form can give.`,
    );
  const network = new Network(circuit, percept);
  const place = kind === "truth" ? 0 : valuesOn(axis, percept.regions).indexOf(answer);
  // No weights could give this answer, so it teaches nothing.
  if (place < 0) return [];
  return [
    { cell: network.cellsOf(result)[place], sign: answer === false ? -1 : 1, floor: noise + FLOOR },
    ...presuppositions.map(({ step }): Factor => ({ cell: network.cellsOf(step)[0], sign: 1, floor: FLOOR })),
  ];
}

/** The trainable side of a module network. Given a model, it goes on from that model's weights. */
export async function moduleLearner(
  design: Design | PictureModel,
  options: LearnerOptions = {},
): Promise<ModuleLearner> {
  const { seed = 1, noise = 0 } = options;
  const modules = modulesOf(design);
  const programOf = compiler(modules, PROGRAMS_KEPT);
  const kernels = createKernels(options);
  const tables = perceptionGraph(design.vision, modules);
  const { graph } = tables.unary;
  const perception = await nn.createSession(nn.toOnnx(tables), options);
  // The circuit gives the loss's slopes at the tables. This has the same slopes, and so carries them on to the weights.
  const [first, second] = Object.entries(tables).map(([name, table]) =>
    nn.sum(nn.multiply(table, graph.input(`slopes.${name}`, table.shape))),
  );
  const weights = nn.initialWeights(graph, seed, "weights" in design ? design.weights : undefined);
  const trainer = await nn.createTrainer(nn.add(first, second), { betas: [0.9, 0.99], ...options, weights });

  return {
    get model() {
      return { ...design, weights: trainer.weights };
    },
    async update(trials, rate, weigh) {
      const sights = [...new Set(trials.map(({ sight }) => sight))];
      const feeds = perceptionFeeds(design.vision, sights);
      const seen = (await perception.run({ ...feeds, ...Object.fromEntries(trainer.weights) })) as Tables<nn.Floats>;
      const circuit = new Circuit();
      const percepts = storeTables(
        circuit,
        seen,
        sights.map(({ regions }) => regions.length),
      );
      const factors = trials.map(({ sight, form, answer }) =>
        factorsOf(circuit, percepts[sights.indexOf(sight)], programOf(form), answer, noise),
      );
      await circuit.forward(kernels);

      const chance = ({ cell, sign, floor }: Factor): number =>
        Math.max(sign > 0 ? circuit.cells[cell] : 1 - circuit.cells[cell], 0) + floor;
      const scores = factors.map((own) =>
        own.reduce((sum, factor) => sum + Math.log(chance(factor)), own.length > 0 ? 0 : Math.log(FLOOR)),
      );
      const shares = weigh?.(scores) ?? trials.map(() => 1);
      const seeds = factors.flatMap((own, i) =>
        own.map((factor) => [factor.cell, (-shares[i] * factor.sign) / chance(factor) / trials.length] as const),
      );
      const slopes = await circuit.backward(kernels, seeds);
      const [unary, binary] = [seen.unary, seen.binary].map(({ data, shape }, i) => {
        const { start } = percepts[0].tables[i];
        return nn.floats(slopes.slice(start, start + data.length), shape);
      });
      await trainer.step({ ...feeds, "slopes.unary": unary, "slopes.binary": binary }, rate);
      return scores;
    },
    snapshot: trainer.snapshot,
    restore: trainer.restore,
    async release() {
      for (const part of [kernels, perception, trainer]) await part.release();
    },
  };
}
