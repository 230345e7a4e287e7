import type { World } from "@denotate/core";
import { ANY_ROW } from "@denotate/english";
import { subtrees } from "@denotate/learning";
import { isTableWorld } from "@denotate/worlds";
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
/** How far a column's name may stand from the number that it is compared with. */
const NEAR = 5;

/** Why a reading of a question about tables cannot be trusted, if it cannot. */
export function tableFault(
  { tokens, words, vocabulary, asksWhether }: Reading,
  derivation: Derivation,
): string | undefined {
  const { world, symbols } = vocabulary;
  if (!isTableWorld(world)) return undefined;
  const steps = subtrees(derivation);
  const columns = world.tables.flatMap((table) => table.columns);
  const isCategory = ({ head }: Derivation): boolean =>
    columns.some(
      ({ name, profile }) =>
        name === head?.name && !profile.unique && profile.role !== "measure" && profile.role !== "name",
    );
  const has = (rule: Derivation["rule"]): boolean => steps.some((step) => step.rule === rule);
  const isGrouped =
    tokens.some(({ word }, at) => GROUPING.test(word) && words[at].best < MATCH.exact) ||
    steps.some((step) => step.rule === "values" && step.parts[0].rule === "best" && isCategory(step)) ||
    (has("either") && (has("aggregate") || has("best")));
  if (isGrouped) return "The paraphrase parser cannot group or rank rows.";
  if (asksWhether) return "The paraphrase parser cannot answer yes or no about a table.";

  const isLoose = ({ rule, head, slot, from, parts: [object] }: Derivation): boolean => {
    if (head?.kind !== "role" || slot === undefined || head.object.kind === "entity") return false;
    if (rule === "compare" && head.object.kind !== "number") return false;
    const place = symbols.indexOf(slot.symbol);
    const isMeasured = words.some(({ matches, best }) => matches[place] === MATCH.scale && best === MATCH.scale);
    return !(slot.isNamed || isMeasured) || (rule === "compare" && Math.abs(from - object.from) > NEAR);
  };
  // "Number of invoices" counts them, though there is a column of invoice numbers.
  const counts = tokens.some(
    ({ word }, at) => word === "many" || (/^(?:number|count)$/.test(word) && words[at].best < MATCH.exact),
  );
  const isUncounted = counts && derivation.rule !== "count" && derivation.rule !== "aggregate";
  const isUnasked =
    /^(?:how|when|where)$/.test(tokens[0].word) && derivation.rule === "list" && derivation.range.kind === "entity";
  return steps.some(isLoose) || isUncounted || isUnasked
    ? "I could not tell which columns the question means."
    : undefined;
}
