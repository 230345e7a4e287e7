/** A stretch of English. It is `open` if words that follow could be taken as part of it. */
export interface Wording {
  readonly text: string;
  readonly open?: boolean;
}

/** A value in words. */
export interface Phrase extends Wording {
  /** Without an article, to follow "the highest" or "each": "average Price". */
  readonly bare: string;
  /** Dates and times are earlier and later, not lower and higher. */
  readonly temporal?: boolean;
  /** Text is in alphabetical order. */
  readonly textual?: boolean;
}

/** A name, a literal or anything else that takes no article. */
export function plain(text: string, temporal?: boolean): Phrase {
  return { text, bare: text, temporal };
}

export function definite(bare: string, open?: boolean, temporal?: boolean): Phrase {
  return { text: `the ${bare}`, bare, open, temporal };
}

/** Safe to put before more words. */
export function closed({ text, open }: Wording): string {
  return open ? `(${text})` : text;
}

export function closedBare({ bare, open }: Phrase): string {
  return open ? `(${bare})` : bare;
}

/** "A", "A and B", "A, B and C". */
export function series(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function ordinal(position: number): string {
  const teen = Math.floor(position / 10) % 10 === 1;
  return `${position}${(!teen && ["th", "st", "nd", "rd"][position % 10]) || "th"}`;
}
