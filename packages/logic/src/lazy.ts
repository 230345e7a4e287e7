/** A value that is computed when it is first asked for, and then kept. */
export function lazy<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Computes each key's value once, and keeps it in `store`. A value that is undefined is computed again. */
export function memoize<Key, Value>(
  compute: (key: Key) => Value,
  store: Store<Key, Value> = new Map<Key, Value>(),
): (key: Key) => Value {
  return (key) => {
    let value = store.get(key);
    if (value === undefined) {
      value = compute(key);
      store.set(key, value);
    }
    return value;
  };
}

/** Memoizes for as long as each key lives. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return memoize(compute, new WeakMap<Key, Value>());
}
