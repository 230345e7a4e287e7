import type { TextColumn } from "@denotate/worlds";
import { checkLimit } from "../limits.js";
import { type CellStore, SPELLED } from "./cell-store.js";
import { isMissing, isNaAPlace } from "./missing.js";

const UNSEEN = -2;

/** `spellings` are the store's, cleaned. The dictionary is in order of first use. */
export function textColumn(
  header: string,
  store: CellStore,
  spellings: readonly string[],
  alsoMissing: ReadonlySet<string>,
): TextColumn {
  const keepNa =
    spellings.includes("NA") &&
    isNaAPlace(
      header,
      spellings.slice(0, 1000).filter((text) => !isMissing(text)),
    );
  const dictionary: string[] = [];
  const positions = new Map<string, number>();
  const subject = `The column "${header}"`;
  const encode = (text: string): number => {
    if ((isMissing(text) && !(keepNa && text === "NA")) || (alsoMissing.size > 0 && alsoMissing.has(text))) return -1;
    let position = positions.get(text);
    if (position === undefined) {
      position = dictionary.push(text) - 1;
      checkLimit("distinct", dictionary.length, subject);
      positions.set(text, position);
    }
    return position;
  };

  const { slots, tags, length } = store;
  const known = new Int32Array(spellings.length).fill(UNSEEN);
  const codes = new Int32Array(length);
  for (let row = 0; row < length; row++) {
    const slot = slots[row];
    if (tags[row] !== SPELLED) codes[row] = encode(store.spellingAt(row));
    else {
      if (known[slot] === UNSEEN) known[slot] = encode(spellings[slot]);
      codes[row] = known[slot];
    }
  }
  return { kind: "text", header, dictionary, codes };
}
