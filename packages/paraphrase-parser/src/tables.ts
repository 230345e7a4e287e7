import type { World } from "@denotate/core";
import { ANY_ROW } from "@denotate/english/internal";
import { subtrees } from "@denotate/learning/internal";
import { isTableWorld, type TableWorld } from "@denotate/worlds";
import type { Account } from "./account.js";
import { MATCH } from "./matching.js";
import type { Reading } from "./reading.js";
import type { Derivation } from "./scorer.js";

// People ask tables for groups, shares and top tens, which the rules lack. A near reading of such a question looks
// right and is wrong, so on tables the parser answers only what it has read to the letter.

/** The other nouns for a table's rows: "orders", "people". */
export function rowNounsOf(world: World, name: string): string[] {
  const table = isTableWorld(world) ? world.tables.find((one) => one.name === name) : undefined;
  return table === undefined ? [] : [...table.rowNouns.keys(), ...ANY_ROW];
}

const GROUPING = /^(?:each|every|per|top|bottom|different|distinct|unique)$/;
const YES_OR_NO = /^(?:is|are|was|were|do|does|did|has|have|had)$/;

function isGrouped({ tokens, words, vocabulary }: Reading, steps: readonly Derivation[], world: TableWorld): boolean {
  const columns = world.tables.flatMap((table) => table.columns);
  const isCategory = ({ head }: Derivation): boolean =>
    columns.some(
      ({ name, profile: { unique, role } }) => name === head?.name && !unique && role !== "measure" && role !== "name",
    );
  const best = steps.find(({ rule }) => rule === "best");
  const measure = best?.slot === undefined ? -1 : vocabulary.symbols.indexOf(best.slot.symbol);
  // "The most orders" is a count for each group, and "the most profit" may be one row's.
  const isMost = (word: string, at: number): boolean =>
    /^(?:most|least)$/.test(word) && tokens[at - 1]?.word !== "at" && !(words[at + 1]?.matches[measure] > MATCH.piece);
  return (
    tokens.some(({ word }, at) => (GROUPING.test(word) && words[at].best < MATCH.exact) || isMost(word, at)) ||
    steps.some((step) => step.rule === "values" && step.parts[0].rule === "best" && isCategory(step)) ||
    (steps.some(({ rule }) => rule === "either") && (best !== undefined || steps[0].rule === "aggregate"))
  );
}

/** Whether a step uses a column that the question does not plainly put there. */
function isLoose(
  { words, vocabulary }: Reading,
  { rule, head, slot, from, parts }: Derivation,
  learned: Account["learned"],
): boolean {
  const [object] = parts;
  if (rule === "things") {
    const columns = parts.filter(({ operation }) => operation !== "le").map((test) => test.head);
    return new Set(columns).size < columns.length;
  }
  if (head?.kind === "value") return head.part === "yearOf" && !/ (?:1[89]|2[01])\d\d$/.test(head.name);
  if (head?.kind !== "role" || slot === undefined) return false;
  if (rule === "compare" && (object.rule === "values" || (object.rule === "things" && object.parts.length === 0)))
    return true;
  if (head.object.kind === "entity" || (rule === "compare" && head.object.kind !== "number")) return false;
  const place = vocabulary.symbols.indexOf(slot.symbol);
  const isMeasured =
    rule !== "values" && words.some(({ matches, best }) => matches[place] === MATCH.scale && best === MATCH.scale);
  const isRival = (match: number, other: number): boolean =>
    other !== place && match >= MATCH.synonym && vocabulary.symbols[other].kind === "role";
  const hasSynonym = words.some(({ matches }) => matches[place] === MATCH.synonym && !matches.some(isRival));
  // In "revenue of order 1003", the number is not the revenue.
  const between = rule === "compare" ? words.slice(Math.min(from, object.from), Math.max(from, object.from)) : [];
  const isParted = between.some(({ matches, best }) => best >= MATCH.stem && matches[place] === MATCH.none);
  return !(slot.isNamed || isMeasured || hasSynonym || learned.has(slot.symbol.name)) || isParted;
}

/** Whether the form gives another kind of answer than the question's opening asks for. */
function missesThePoint({ tokens, words }: Reading, { rule, range }: Derivation): boolean {
  // "Number of invoices" counts them, though there is a column of invoice numbers.
  const counts = tokens.some(
    ({ word }, at) => word === "many" || (/^(?:number|count)$/.test(word) && words[at].best < MATCH.exact),
  );
  return counts ? rule !== "count" : /^(?:how|when|where)$/.test(tokens[0].word) && range.kind === "entity";
}

/** Why a reading of a question about tables cannot be trusted, if it cannot. */
export function tableFault(
  reading: Reading,
  derivation: Derivation,
  { unplaced, plausibility, learned }: Account,
): string | undefined {
  const { world } = reading.vocabulary;
  if (!isTableWorld(world)) return undefined;
  const steps = subtrees(derivation);
  if (isGrouped(reading, steps, world)) return "The paraphrase parser cannot group or rank rows.";
  if (YES_OR_NO.test(reading.tokens[0].word)) return "The paraphrase parser cannot answer yes or no about a table.";
  const isGuess = unplaced.length > 0 || plausibility < 0.5 || steps.some((step) => isLoose(reading, step, learned));
  return isGuess || missesThePoint(reading, derivation)
    ? "I could not tell which columns the question means."
    : undefined;
}
