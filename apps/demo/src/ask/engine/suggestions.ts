import type { Answer } from "@denotate/core";
import { generateQuestions } from "@denotate/learning";
import { type OperatorName, operatorOf, subterms, type Term, typeOf } from "@denotate/logic";
import { lowerQuery, type TableWorld } from "@denotate/worlds";
import type { ParserChoice } from "../protocol.js";
import type { Workspace } from "./workspace.js";

const WANTED = 4;
const DRAWN = 300;
const TRIES_OF_A_KIND = 4;
const MAX_LENGTH = 56;
/** Longer lists are mere filters, which show little of what can be asked. */
const MAX_ROWS = 40;

/** Kinds of question, the most telling first. A form is of a kind if it has an operator from each of its lists. */
const KINDS: readonly (readonly (readonly OperatorName[])[])[] = [
  [["group"], ["argmax", "take"]],
  [["group"], ["calendarMonth", "calendarQuarter", "yearOf"]],
  [["group"], ["sum", "mean"]],
  [["eq"], ["sum", "mean"]],
  [["argmax"]],
  [["count"]],
  [["sum", "mean", "max"]],
];

interface Draft {
  readonly question: string;
  readonly form: Term;
  readonly kind: number;
}

/** Short generated questions that call each number column by its header, so that anyone can see what they ask. */
function draftQuestions(world: TableWorld): Draft[] {
  const numbers = world.tables.flatMap(({ columns }) => columns.filter(({ data }) => data.kind === "number"));
  const drafts = generateQuestions(world, { count: DRAWN, seed: 1, plain: true }).flatMap(({ question, query }) => {
    if (question.length > MAX_LENGTH) return [];
    const { form } = lowerQuery(query, world);
    const parts = subterms(form);
    const isUsed = (name: string): boolean => parts.some((part) => part.kind === "constant" && part.name === name);
    const isNamed = numbers.every(
      ({ name, profile }) => !isUsed(name) || question.toLowerCase().includes(profile.head),
    );
    const operators = new Set(parts.map(operatorOf));
    const kind = KINDS.findIndex((lists) => lists.every((list) => list.some((name) => operators.has(name))));
    return isNamed && kind >= 0 && typeOf(form, world.signature).kind !== "truth" ? [{ question, form, kind }] : [];
  });
  return drafts.sort((a, b) => a.kind - b.kind || subterms(a.form).length - subterms(b.form).length);
}

function isWorthShowing({ status, rows }: Answer): boolean {
  return status === "answered" && rows.some((row) => row.some((cell) => cell !== null && cell !== 0));
}

/**
 * A few questions that are answered: `preferred` ones, and then generated ones of different kinds whose answer is the
 * one meant. It gives way to the user between questions, and stops once it is no longer `isWanted`.
 */
export async function suggestQuestions(
  workspace: Workspace,
  parser: ParserChoice,
  preferred: readonly string[],
  isWanted: () => boolean,
): Promise<string[]> {
  const tryOut = async (question: string, choice: ParserChoice): Promise<Answer | undefined> => {
    await new Promise((resolve) => setTimeout(resolve));
    const answer = isWanted() ? await workspace.answer(question, choice) : undefined;
    return answer && isWorthShowing(answer) ? answer : undefined;
  };
  const found: string[] = [];
  for (const question of preferred) if (await tryOut(question, parser)) found.push(question);
  if (found.length >= WANTED) return found;

  const tries = KINDS.map(() => TRIES_OF_A_KIND);
  for (const { question, form, kind } of draftQuestions(workspace.world)) {
    if (found.length === WANTED || !isWanted()) break;
    if (tries[kind]-- <= 0) continue;
    // The lexicon parser is much the quicker, so it weeds out first.
    const first = await tryOut(question, "lexicon");
    if (first === undefined || first.rows.length > MAX_ROWS) continue;
    const answer = parser === "lexicon" ? first : await tryOut(question, parser);
    const meant = await workspace.engine("lexicon").run(form);
    if (JSON.stringify(answer?.rows) !== JSON.stringify(meant.rows)) continue;
    tries[kind] = 0;
    found.push(question);
  }
  return found;
}
