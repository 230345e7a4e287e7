import { generateQuestions } from "@denotate/learning";
import type { TableExample } from "./examples.js";
import { byGroup } from "./lessons.js";

const QUESTIONS_A_TABLE = 24;

/** Questions made from typed queries, about the tables of the labelled examples. They cover the rarer operators. */
export async function generatedExamples(examples: readonly TableExample[]): Promise<TableExample[]> {
  const made: TableExample[] = [];
  for (const [{ group, open }] of byGroup(examples.filter(({ source }) => source === "labelled"))) {
    const seed = [...group].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 30, 0);
    for (const { question, query } of generateQuestions((await open()).world, { count: QUESTIONS_A_TABLE, seed })) {
      made.push({
        id: question,
        source: "labelled",
        group,
        question,
        query,
        open,
        verified: false,
        isRight: () => false,
      });
    }
  }
  return made;
}
