import type { TableSchema } from "@denotate/worlds";
import type { Linking } from "./linking/link.js";

const PROFIT = /^(?:profits?|profitable|profitability|markups?)$/;
const TAKINGS = /revenue|sales|turnover|takings|price/i;
/** Headers that could be a profit, however shortened, or the costs from which one follows. */
const GAINS_OR_COSTS =
  /pr?o?fi?t|marg|mgn|mark ?up|net|gain|income|earn|surplus|ebit|\b(?:p ?[&n]? ?l|g[pm]|roi)\b|cost|cogs|expen|spen|budget|buy|purchase|wholesale|paid/i;

/** Whether a question asks for profit of data that has only takings. The two are near in meaning, and far apart in size. */
export function asksAbsentProfit({ tokens, unknown }: Linking, tables: readonly TableSchema[]): boolean {
  if (!unknown.some((at) => PROFIT.test(tokens[at].word))) return false;
  const headers = tables.flatMap(({ columns }) => columns.map(({ phrases }) => phrases[0].replaceAll("_", " ")));
  return headers.some((header) => TAKINGS.test(header)) && !headers.some((header) => GAINS_OR_COSTS.test(header));
}
