interface Ranked {
  readonly score: number;
  /** Breaks ties, lowest first, so that results do not depend on the order of insertion. */
  readonly rank: number;
}

function precedes(first: Ranked, second: Ranked): boolean {
  return first.score > second.score || (first.score === second.score && first.rank < second.rank);
}

/** Adds to a binary heap that keeps its best item at index 0. */
export function pushHeap<Item extends Ranked>(heap: Item[], item: Item): void {
  let at = heap.length;
  for (; at > 0 && precedes(item, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = item;
}

/** Takes the best item from a heap that is not empty. */
export function popHeap<Item extends Ranked>(heap: Item[]): Item {
  const best = heap[0];
  const last = heap.pop() as Item;
  if (heap.length === 0) return best;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
    if (!precedes(heap[child], last)) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return best;
}
