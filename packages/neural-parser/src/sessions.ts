import * as nn from "@denotate/onnx";
import { rethrow } from "./errors.js";
import { type FrozenLayers, frozenLayers, wordPieces } from "./input/frozen.js";
import type { FrozenEncoder, ModelFile } from "./model.js";
import type { ScoringGraph } from "./network/graphs.js";
import type { NeuralSettings } from "./settings.js";

/** Where and how the networks run. */
export type RuntimeOptions = Omit<nn.SessionOptions, "name">;

type Opened = Pick<nn.Session, "runtime" | "release">;

/** Opens sessions with one set of options, and releases them together. */
export class Sessions {
  private readonly opened: Opened[] = [];

  constructor(private readonly options: RuntimeOptions) {}

  async open(
    { name, bytes }: ModelFile,
    threads = this.options.threads,
  ): Promise<(feeds: nn.Feeds) => Promise<nn.Feeds>> {
    const session = await this.keep((options) => nn.createSession(bytes, { ...options, threads, name }));
    return (feeds) => session.run(feeds).catch(rethrow);
  }

  async openFrozen(frozen: FrozenEncoder | undefined): Promise<FrozenLayers | undefined> {
    return frozen && frozenLayers(await this.open(frozen.file), frozen.config, await wordPieces(frozen.tokenizer));
  }

  /** `given` are the weights to start from. The rest are drawn afresh. */
  openTrainer({ loss, outputs }: ScoringGraph, settings: NeuralSettings, given?: nn.Weights): Promise<nn.Trainer> {
    return this.keep((options) =>
      nn.createTrainer(loss, {
        ...options,
        outputs,
        weights: nn.initialWeights(loss.graph, settings.seed, given),
        weightDecay: settings.weightDecay,
        betas: [0.9, 0.98],
        rateOf: (name) => (name.startsWith("encoder.") ? settings.encoderLearningRate / settings.learningRate : 1),
      }),
    );
  }

  async release(): Promise<void> {
    for (const session of this.opened.splice(0)) await session.release();
  }

  /** Later sessions ask for the runtime that the first one got, so a fallback is announced once. */
  private async keep<Kind extends Opened>(create: (options: RuntimeOptions) => Promise<Kind>): Promise<Kind> {
    const runtime = this.opened[0]?.runtime ?? this.options.runtime;
    const session = await create({ ...this.options, runtime }).catch(rethrow);
    this.opened.push(session);
    return session;
  }
}
