import { createSession, type Feeds, type Session, type SessionOptions } from "@denotate/onnx";
import { rethrow } from "./errors.js";
import { type FrozenLayers, frozenLayers } from "./input/frozen.js";
import type { FrozenEncoder, ModelFile } from "./model.js";

/** Where and how the networks run. */
export type RuntimeOptions = Omit<SessionOptions, "name">;

/** Opens sessions with one set of options, and releases them together. */
export class Sessions {
  private readonly opened: Session[] = [];

  constructor(private readonly options: RuntimeOptions) {}

  async open({ name, bytes }: ModelFile): Promise<(feeds: Feeds) => Promise<Feeds>> {
    const { onFallback } = this.options;
    // One notice is enough, however many files a model has.
    const notify = onFallback && this.opened.length > 0 ? (): void => {} : onFallback;
    const session = await createSession(bytes, { ...this.options, name, onFallback: notify }).catch(rethrow);
    this.opened.push(session);
    return (feeds) => session.run(feeds).catch(rethrow);
  }

  async openFrozen(frozen: FrozenEncoder | undefined): Promise<FrozenLayers | undefined> {
    return frozen && frozenLayers(await this.open(frozen.file), frozen.config, frozen.tokenizer);
  }

  async release(): Promise<void> {
    for (const session of this.opened.splice(0)) await session.release();
  }
}
