import type { Link } from "@denotate/core";
import { scalesOf } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import type { FormGrammar } from "@denotate/learning";
import { covers, subtrees } from "@denotate/learning/internal";
import { MATCH } from "./matching.js";
import type { Reading } from "./reading.js";
import type { Derivation } from "./scorer.js";
import { matchedWords, standsFor, type Usage, usesOf } from "./usage.js";

/** How a form accounts for a question. */
export interface Account {
  readonly links: readonly Link[];
  /** The positions of the content words that it leaves out. */
  readonly unplaced: readonly number[];
  readonly plausibility: number;
  /** Whether it uses a property that no word stands behind. */
  readonly assumes: boolean;
  /** The names of the symbols that training showed one of its words to stand for. */
  readonly learned: ReadonlySet<string>;
}

/** What each kind of guess leaves of the plausibility. */
const GUESSED = { value: 0.25, constant: 0.4, operation: 0.4, likeness: 0.85, scrap: 0.85, year: 0.45 };
const REQUESTS = wordSet(
  "show list give tell find name get display select all any every each can could would exactly where",
);
const NEVER_IDLE =
  /^(?:not|no|never|without|except|excluding|or|more|less|fewer|most|least|fewest|before|after|different)$/;

/** Whether a step's head goes without saying, as nothing else could stand there. */
function isImplied({ rule, head, parts }: Derivation, grammar: FormGrammar): boolean {
  if (head?.kind === "noun") {
    return head.name === "" || grammar.nouns.length === 1 || parts.some(({ range }) => covers(head.range, range));
  }
  if (head?.kind !== "role") return false;
  const rivals = rule === "compare" ? grammar.rolesTo(parts[0].range) : grammar.rolesFrom(head.range);
  const { kind } = head.object;
  if (rule === "compare") return rivals.filter(({ range }) => range === head.range).length === 1;
  return (
    rivals.filter(({ object }) => (kind === "entity" ? object === head.object : object.kind === kind)).length === 1
  );
}

function valueLinks({ tokens }: Reading, steps: readonly Derivation[]): Link[] {
  return steps.flatMap(({ slot }): Link[] => {
    if (slot?.sighting === undefined) return [];
    const { value, match, label, reach = slot.sighting } = slot.sighting;
    const constant = value.term.kind === "constant" ? value.name : value.owner;
    return [
      {
        start: tokens[reach.from].start,
        end: tokens[reach.to - 1].end,
        role: value.term.kind === "constant" ? "name" : "value",
        ...(constant !== undefined && { constant }),
        ...(match !== "whole" && label !== undefined && { correction: label }),
      },
    ];
  });
}

/**
 * A word is placed if it matches a symbol of the form, or if training passed it over beside symbols that the form has.
 * A symbol that no word stands behind is a guess, unless the types leave no choice.
 */
export function accountFor(reading: Reading, derivation: Derivation, usage: Usage): Account {
  const { tokens, words, isValue, vocabulary } = reading;
  const steps = subtrees(derivation);
  const uses = usesOf(derivation);
  const { matched, unmatched } = matchedWords(reading, uses);
  const links = valueLinks(reading, steps);
  const unplaced: number[] = [];
  const learned = new Set<string>();
  let plausibility = 1;
  tokens.forEach(({ start, end, word }, at) => {
    const symbol = matched[at];
    const { stem, isContent, matches } = words[at];
    if (!isContent || symbol?.kind === "value") return;
    const needed = isValue[at] ? undefined : (standsFor(usage.get(stem)) ?? (REQUESTS.has(word) ? [] : undefined));
    const isUsual = needed?.every((one) => uses.some((use) => use.symbol.name === one)) ?? false;
    const vouch = (): void => {
      for (const one of needed ?? []) learned.add(one);
    };
    if (symbol !== undefined && !isValue[at]) {
      if (isUsual) vouch();
      const { kind, name } = symbol;
      const constant = name.slice(kind.length + 1);
      links.push(kind === "operation" ? { start, end, role: "grammar" } : { start, end, role: "name", constant });
      if (matches[vocabulary.symbols.indexOf(symbol)] === MATCH.piece) plausibility *= GUESSED.likeness;
      return;
    }
    if (/^(?:many|much)$/.test(word) && derivation.range.kind === "number") {
      links.push({ start, end, role: "grammar" });
      return;
    }
    // "Not" or "largest" is never idle, whatever careless examples have shown.
    const isWeighty = NEVER_IDLE.test(word) || scalesOf(word).some(({ degree }) => degree !== "positive");
    const hasOperation = uses.some((use) => use.symbol.kind === "operation");
    if (isUsual && (!isWeighty || hasOperation)) {
      links.push({ start, end, role: "grammar" });
      vouch();
    } else unplaced.push(at);
  });

  for (const name of learned) unmatched.delete(name);
  for (const step of steps) {
    for (const { symbol, sighting } of step.slots) {
      if (sighting?.match === "part" || sighting?.match === "typo") plausibility *= GUESSED.scrap;
      if (sighting?.match === "written" && sighting.label !== undefined) plausibility *= GUESSED.year;
      if (!unmatched.has(symbol.name) || symbol.name === "operation same") continue;
      if (symbol.kind === "value" || symbol.kind === "operation") plausibility *= GUESSED[symbol.kind];
      else if (symbol === step.slot?.symbol && !isImplied(step, vocabulary.grammar)) plausibility *= GUESSED.constant;
    }
  }
  const assumes = uses.some(({ symbol }) => symbol.kind === "role" && unmatched.has(symbol.name));
  return { links: links.sort((left, right) => left.start - right.start), unplaced, plausibility, assumes, learned };
}
