/** Runs some work while nothing else that was given to it runs. */
export type Exclusive = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Where terms or lessons are kept, as the text of a file. It is read for each question, so edits take effect at once. */
export interface TextStore {
  /** For errors. */
  readonly name?: string;
  read(): string | Promise<string>;
  write(text: string): void | Promise<void>;
  /** Each change is read, made and written inside this. Without it, two engines that share the store may lose one. */
  readonly exclusive?: Exclusive;
}

/** Work is done in the order given, whether or not the work before it failed. */
export function takeTurns(): Exclusive {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}

export function exclusiveOf(store: TextStore): Exclusive {
  return store.exclusive?.bind(store) ?? takeTurns();
}

/** A store that holds its text in memory. Read `text` to save it somewhere. */
export function memoryStore(text = ""): TextStore & { text: string } {
  const store = {
    text,
    read: (): string => store.text,
    write(written: string): void {
      store.text = written;
    },
    exclusive: takeTurns(),
  };
  return store;
}

/**
 * Saves the text that slow work makes of a store's, if it makes any. The work holds no lock, which would go stale and
 * which an editor would not heed. It is done again if the text has changed meanwhile.
 */
export async function revise<Result>(
  store: TextStore,
  work: (before: string) => Promise<{ readonly text?: string; readonly result: Result }>,
): Promise<Result> {
  for (;;) {
    const before = await store.read();
    const { text = before, result } = await work(before);
    const save = async (): Promise<boolean> => {
      if ((await store.read()) !== before) return false;
      await store.write(text);
      return true;
    };
    if (text === before || (await exclusiveOf(store)(save))) return result;
  }
}
