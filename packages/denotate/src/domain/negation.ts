import { baseForms, contentWords } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import { operatorOf, type Signature, subterms, type Term } from "@denotate/logic";
import type { Pattern } from "../teaching/pattern.js";

/** What is amiss with a rewording. One that is only in doubt is taken, and shown. */
export interface Objection {
  readonly reason: string;
  readonly isDoubt?: boolean;
}

const NEGATIONS = wordSet("not no never none neither nor non cannot cant without except excluding");
/** These may stand for a "not", but need not: "free huts". */
const DENIALS = wordSet(`ban forbid forbidden prohibit disallow refuse lack avoid exclude omit skip miss bypass fail
  free zero off out outside other another else elsewhere different besides apart aside but`);
const NEGATIVE_AFFIX = /^(?:un(?!der|i[tv]|til)|non|dis(?!t|play)).{3}|.{3}less$/;
const BOUND = /^(?:earlier|later)$/;
const NO = /^(?:no|n|false)$/i;

/** A cell that says no counts. A "not" inside a name does not, and nor does the bound "no later than". */
function negationIn({ words, pieces }: Pattern): string | undefined {
  return (
    words.find((word, at) => NEGATIONS.has(word) && !BOUND.test(words[at + 1])) ??
    pieces.find(({ text, next = "" }) => NO.test(text) && !BOUND.test(next))?.text
  );
}

function isDenial(word: string): boolean {
  return NEGATIVE_AFFIX.test(word) || [word, ...baseForms(word)].some((form) => DENIALS.has(form));
}

function formsIn(text: string): string[] {
  return contentWords(text).flatMap(({ word }) => [word, ...baseForms(word)]);
}

/** Whether a question has a word for something that the form denies. */
function namesDenied(question: string, form: Term, signature: Signature): boolean {
  const isNo = (term: Term): boolean => term.kind === "literal" && NO.test(String(term.value));
  const phrases = subterms(form)
    .filter((part) => operatorOf(part) === "not" || (part.kind === "application" && part.args.some(isNo)))
    .flatMap((part) => subterms(part))
    .flatMap((part) =>
      part.kind === "constant"
        ? (signature.get(part.name)?.phrases ?? [])
        : part.kind === "literal"
          ? String(part.value)
          : [],
    );
  const said = new Set(formsIn(question));
  return phrases.flatMap(formsIn).some((word) => said.has(word));
}

/** Compares a rewording with its canonical English, for a "not" that only one of them has. */
export function objectionToNegation(
  question: string,
  [before, after]: readonly Pattern[],
  form: Term,
  signature: Signature,
): Objection | undefined {
  const [meant, said] = [negationIn(before), negationIn(after)];
  if (meant === undefined) {
    // "At most 5" is "no more than 5".
    const hasBound = subterms(form).some((part) => /^[lg]e$/.test(operatorOf(part) ?? ""));
    return said === undefined || hasBound
      ? undefined
      : { reason: `The word "${said}" was added, which turns the meaning round.` };
  }
  if (said !== undefined || after.words.some((word) => isDenial(word) && !before.words.includes(word)))
    return undefined;
  return namesDenied(question, form, signature)
    ? { reason: `The word "${meant}" was dropped, which turns the meaning round.` }
    : { reason: `It has no word for "${meant}".`, isDoubt: true };
}
