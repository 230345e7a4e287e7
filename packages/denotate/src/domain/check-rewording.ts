import type { World } from "@denotate/core";
import { contentWords, convert, readNumbers, tokenize, unitNamed } from "@denotate/english";
import { sameTerm, subterms, type Term } from "@denotate/logic";
import { questionKey } from "../teaching/file.js";
import { type Pattern, type Piece, patternOf } from "../teaching/pattern.js";
import { type Objection, objectionToNegation } from "./negation.js";

const MAX_LENGTH = 500;
const SPREADSHEET_ERROR = /^#(?:NAME\?|VALUE!|REF!|DIV\/0!|NUM!|N\/A|NULL!|SPILL!|ERROR!)$|^Err:\d+$/;
/** Cells that a rewording says with a verb: "returned orders". */
const YES_OR_NO = /^(?:yes|no|true|false|y|n)$/i;

function isSameValue(one: Piece, other: Piece): boolean {
  const periods = one.periods.map((period) => JSON.stringify(period));
  return (
    (one.number !== undefined && one.number === other.number) ||
    other.periods.some((period) => periods.includes(JSON.stringify(period))) ||
    one.mentions.some(({ term }) => other.mentions.some((mention) => sameTerm(mention.term, term)))
  );
}

/** A number in any unit that converts, or as the word "one". A name in part, in any case, or with a slip. */
async function isSaidLoosely(piece: Piece, question: string, world: World): Promise<boolean> {
  const { number, next = "", mentions } = piece;
  const unit = unitNamed(next);
  const amounts = readNumbers(tokenize(question)).map((one) =>
    one.unit && unit ? convert(one.value, one.unit, unit) : one.value,
  );
  if (number !== undefined) return amounts.includes(number);
  const found = await world.lookup(contentWords(question).map(({ word }) => word));
  return found.some(({ phrase, term }) => {
    const isAlone = found.every((other) => other.phrase !== phrase || sameTerm(other.term, term));
    return isAlone && mentions.some((mention) => sameTerm(mention.term, term));
  });
}

function faultOfText(question: string, canonical: string): string | undefined {
  if (SPREADSHEET_ERROR.test(question))
    return "The spreadsheet took this for a formula. Type it again, without a sign at the start.";
  if (question.length > MAX_LENGTH) return `A rewording may have at most ${MAX_LENGTH} characters.`;
  if (!/\p{L}/u.test(question)) return "This has no words.";
  return questionKey(question) === questionKey(canonical) ? "This is the canonical text, unchanged." : undefined;
}

async function faultOfValues(
  question: string,
  canonical: string,
  [{ pieces: before }, { pieces: after }]: readonly Pattern[],
  form: Term,
  world: World,
): Promise<string | undefined> {
  const parts = subterms(form);
  const isValue = ({ mentions, number, periods, text }: Piece): boolean =>
    !YES_OR_NO.test(text) &&
    (number !== undefined ||
      periods.length > 0 ||
      mentions.some(({ term }) => parts.some((part) => sameTerm(part, term))));
  const dropped: Piece[] = [];
  for (const piece of before.filter(isValue))
    if (!after.some((other) => isSameValue(piece, other)) && !(await isSaidLoosely(piece, question, world)))
      dropped.push(piece);
  const added: Piece[] = [];
  for (const piece of after) {
    // A word in lower case may be a value only by chance, as "open" is.
    const isSurelyValue =
      /\d/.test(piece.text) ||
      dropped.length > 0 ||
      (/^\p{Lu}/u.test(piece.text) && piece.start > 0 && piece.mentions[0]?.match === "whole");
    if (
      isSurelyValue &&
      !before.some((other) => isSameValue(piece, other)) &&
      !(await isSaidLoosely(piece, canonical, world))
    )
      added.push(piece);
  }
  if (dropped.length > 0 && added.length > 0)
    return `The value "${dropped[0].text}" was changed to "${added[0].text}".`;
  if (dropped.length > 0) return `The value "${dropped[0].text}" was dropped.`;
  return added.length > 0 ? `The value "${added[0].text}" was added.` : undefined;
}

/** Why a rewording cannot mean what its canonical English does, or may not. */
export async function objectionTo(
  question: string,
  canonical: string,
  form: Term,
  root: World,
): Promise<Objection | undefined> {
  const plain = faultOfText(question, canonical);
  if (plain !== undefined) return { reason: plain };
  const world = (await root.focus?.(`${canonical}, ${question}`)) ?? root;
  const patterns = await Promise.all([canonical, question].map((text) => patternOf(text, world, undefined)));
  const reason = await faultOfValues(question, canonical, patterns, form, world);
  return reason === undefined ? objectionToNegation(question, patterns, form, world.signature) : { reason };
}
