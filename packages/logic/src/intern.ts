import { compareTerms, type Term } from "./terms.js";

const SLOTS = 1 << 16;
const GENERATION_SIZE = SLOTS / 2;

type Table = (Term | undefined)[];

// Two open-addressed generations. A term that is not built again for a whole generation is forgotten, which bounds
// the table even in a loop that never yields, where weak references would not be cleared.
let young: Table | undefined;
let old: Table | undefined;
let youngCount = 0;

function slotFor(table: Table, term: Term): number {
  for (let slot = term.hash & (SLOTS - 1); ; slot = (slot + 1) & (SLOTS - 1)) {
    const held = table[slot];
    if (held === undefined || (held.hash === term.hash && compareTerms(held, term) === 0)) return slot;
  }
}

/** The shared copy of a term. */
export function intern<Kind extends Term>(term: Kind): Kind {
  young ??= new Array(SLOTS);
  const slot = slotFor(young, term);
  const held = young[slot];
  if (held !== undefined) return held as Kind;

  const shared = old?.[slotFor(old, term)] ?? term;
  young[slot] = shared;
  if (++youngCount === GENERATION_SIZE) {
    old = young;
    young = undefined;
    youngCount = 0;
  }
  return shared as Kind;
}
