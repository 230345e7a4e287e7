export const MAX_CONNECTIONS = 4;

/** A few connections, each lent to one statement at a time. Other statements wait their turn. */
export class Pool<Item> {
  private readonly idle: Item[] = [];
  private readonly all = new Set<Item>();
  private readonly waiting = new Set<() => void>();

  constructor(
    private readonly create: () => Item,
    private readonly isSound: (item: Item) => boolean,
    private readonly destroy: (item: Item) => void,
  ) {}

  async take(signal: AbortSignal): Promise<Item> {
    for (;;) {
      signal.throwIfAborted();
      const item = this.idle.pop() ?? (this.all.size < MAX_CONNECTIONS ? this.create() : undefined);
      if (item === undefined) await this.turn(signal);
      else if (!this.all.has(item) || this.isSound(item)) return this.all.add(item) && item;
      else this.all.delete(item);
    }
  }

  private turn(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.waiting.delete(wake);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      this.waiting.add(wake);
      signal.addEventListener("abort", wake);
    });
  }

  give(item: Item): void {
    if (this.all.has(item)) this.idle.push(item);
    for (const wake of [...this.waiting]) wake();
  }

  close(): void {
    for (const item of this.all) this.destroy(item);
    this.all.clear();
    this.idle.length = 0;
  }
}
