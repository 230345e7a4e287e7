import type { Answer } from "@denotate/core";
import { percent, percentRight } from "@denotate/datasets/internal";
import { append } from "@denotate/logic/internal";
import { answerDetails, tableAsker } from "./ask-tables.js";
import type { EvaluateOptions, QuestionResult, Scores } from "./task.js";

type Judged = Pick<QuestionResult, "answer" | "right">;

interface TableQuestion {
  readonly id: string;
  readonly question: string;
  readonly table: string;
}

/**
 * Asks the questions table by table, so that one table is in memory at a time, and records them in input order.
 * The best guess counts whatever its status.
 */
export async function scoreTables<Question extends TableQuestion>(
  questions: readonly Question[],
  judge: (question: Question, rows: Answer["rows"]) => Judged | Promise<Judged>,
  options: EvaluateOptions,
  record: (result: QuestionResult) => void,
): Promise<Scores> {
  const ask = await tableAsker(options);
  const byTable = new Map<string, number[]>();
  for (const [at, { table }] of questions.entries()) {
    append(byTable, table, at);
  }
  const results = new Array<QuestionResult>(questions.length);
  for (const positions of byTable.values()) {
    for (const at of positions) {
      const { id, question, table } = questions[at];
      const answer = await ask(table, question, at === positions.at(-1));
      results[at] = {
        id,
        question,
        table,
        ...(await judge(questions[at], answer.guess?.rows ?? [])),
        ...answerDetails(answer),
      };
    }
  }
  for (const result of results) record(result);
  const answered = results.filter(({ status }) => status === "answered");
  return {
    score: percentRight(results),
    shareAnswered: percent(answered.length, results.length),
    rightAmongAnswered: percentRight(answered),
  };
}
