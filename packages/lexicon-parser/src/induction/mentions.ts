import type { Mention, World } from "@denotate/core";
import type { Token } from "@denotate/english";
import { BoundedCache } from "@denotate/logic";

/** A mention, over the words from `start` up to `end`. */
export interface Found {
  readonly start: number;
  readonly end: number;
  readonly mention: Mention;
}

const LONGEST_NAME = 8;
/** Words that could be part of more names than this name none of them. */
const MAX_INEXACT = 3;
const MAX_REMEMBERED = 50_000;

/** Finds the names in sentences. It remembers each world's answers, since a word such as "city" is in hundreds of names. */
export class MentionFinder {
  /** For each phrase, its mentions; or null if it is no part of any name. */
  private readonly known = new WeakMap<World, BoundedCache<string, readonly Mention[] | null>>();

  /** A phrase is looked up only if it is one word longer than a phrase that was at least part of a name. */
  async find(sentence: string, tokens: readonly Token[], world: World): Promise<Found[]> {
    const known = this.known.get(world) ?? new BoundedCache<string, readonly Mention[] | null>(MAX_REMEMBERED);
    this.known.set(world, known);
    const found: Found[] = [];
    let starts = [...tokens.keys()];
    for (let length = 1; length <= LONGEST_NAME && starts.length > 0; length++) {
      const phrases = starts.map((start) => sentence.slice(tokens[start].start, tokens[start + length - 1].end));
      const named = await known.getAll(phrases, async (unknown) => {
        const mentions = await world.lookup(unknown);
        return unknown.map((_, i) => {
          const own = mentions.filter((mention) => mention.phrase === i);
          return own.length === 0 ? null : own.filter(({ match }) => match === "whole" || own.length <= MAX_INEXACT);
        });
      });

      const next = new Set<number>();
      for (const [i, start] of starts.entries()) {
        const own = named[i];
        if (!own) continue;
        for (const mention of own) found.push({ start, end: start + length, mention });
        if (start > 0) next.add(start - 1);
        if (start + length < tokens.length) next.add(start);
      }
      starts = [...next];
    }
    return found;
  }
}
