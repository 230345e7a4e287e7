import { isFunctionWord, singular, tokenize } from "@denotate/english";
import type { TableWorld } from "@denotate/worlds";
import { focusOn } from "./fragments.js";
import { type Edition, faultIn } from "./terms/edition.js";
import { unquoted } from "./terms/file.js";
import { isFormula } from "./terms/meaning.js";
import { isRealName, namedBy } from "./terms/names.js";

export interface Statement {
  readonly word: string;
  readonly meaning: string;
}

const EXPLICIT: readonly RegExp[] = [
  /^(?:define|let) (.+?)(?: as | to be | be | mean | ?= ?)(.+)$/i,
  /^(?:by|when I say) (.+?),? I mean (.+)$/i,
  // "Group means by city" asks for averages.
  /^(.+?) (?:means|stands for|(?:is|are) defined as|is short for) (?!(?:by|per|for|of|in|across|and) )(.+)$/i,
];
const IMPLICIT = /^([^=<>!]+?)(?: ?= ?| (?:is|are|equals) )(.+)$/i;
const ASKING =
  /^(?:what|which|who|whose|how|when|where|why|is|are|do|does|did|show|list|find|count|give|if|with|and|only|now)$/;
const MAX_WORDS = 4;

function split(text: string, shape: RegExp): Statement | undefined {
  const [, left, meaning] = shape.exec(text) ?? [];
  if (left === undefined) return undefined;
  const word = unquoted(left.replace(/^(?:an?|the|our|my) /i, ""));
  return { word, meaning: meaning.replace(/^the (.+) column$/i, "$1") };
}

const wordsIn = (text: string): string[] => tokenize(text).map(({ word }) => word);

/**
 * The definition that a line makes, if it makes one. "X is Y" and "X = Y" are also ways to ask, so they count only
 * where Y could not be a fact about X: arithmetic on columns, a column of numbers, or "big orders are orders over 500".
 */
export async function readStatement(line: string, edition: Edition): Promise<Statement | undefined> {
  const text = line.trim().replace(/\s+/g, " ").replace(/\.$/, "");
  if (text.endsWith("?")) return undefined;
  const ordered = split(text, EXPLICIT[0]) ?? split(text, EXPLICIT[1]);
  if (ordered !== undefined) return ordered;
  const worded = split(text, EXPLICIT[2]);
  const statement = worded ?? split(text, IMPLICIT);
  const words = wordsIn(statement?.word ?? "");
  if (statement === undefined || words.length > MAX_WORDS || words.some((word) => ASKING.test(word))) return undefined;
  if (worded !== undefined) return worded;

  const { word, meaning } = statement;
  if (words.every(isFunctionWord) || words.some((one) => /^\d/.test(one))) return undefined;
  const world: TableWorld = await focusOn(edition.tables, text);
  const setting = await edition.settingOf(meaning, world).catch(faultIn);
  if (typeof setting === "string") return undefined;
  const compares = /[<>]|\b(?:over|under|above|below|than|between|at least|at most)\b/i.test(meaning);
  if (!compares && (await isFormula(meaning, setting))) return statement;

  // What is left must not start from anything that the data has, as "price is over 5" and "Ann is manager" do.
  const { failure } = await setting.parser.parse(word, world);
  const isKnown = !failure?.unplaced.length && !edition.byKey.has(words.map(singular).join(" "));
  const [noun, ...rest] = wordsIn(meaning.replace(/^(?:an?|the) /i, ""));
  if (
    words.length > 1 &&
    rest.length > 0 &&
    singular(noun) === singular(words[words.length - 1]) &&
    !isRealName(word, world)
  )
    return statement;
  const [named] = namedBy(meaning, world);
  const isOfColumn = (first: string): boolean => namedBy(first, world).length > 0;
  const isTest =
    compares &&
    text.includes("=") &&
    isOfColumn(meaning.split(/ ?[<>]| (?:is|over|under|above|below|between|at) /i)[0]);
  const isFree = !isRealName(word, world) && !words.some((one) => isRealName(one, world));
  return (named?.column?.profile.role === "measure" && isFree) || (isTest && (isFree || !isKnown))
    ? statement
    : undefined;
}
