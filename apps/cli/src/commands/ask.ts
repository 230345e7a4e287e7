import { existsSync } from "node:fs";
import { type Engine, readText } from "denotate";
import { defineCommand, usageError } from "../command.js";
import { ANSWER_OPTIONS, type AnswerStyle, printAnswer, rowLimit } from "../output/answer.js";
import { oneLine, print } from "../output/terminal.js";
import { PARSER_OPTIONS } from "../plugins.js";
import {
  answerStyle,
  CONVERSATION_OPTIONS,
  EXECUTOR_OPTION,
  LEXICON_OPTION,
  loadEngine,
  SOURCE_OPTIONS,
} from "../sources.js";

const DATA_FILE =
  /\.(?:[ct]sv|txt|jsonl?|ndjson|xls[xm]?|nt|ttl|val|model|world|sqlite3?|db3?|duckdb|parquet|png|jpe?g|ya?ml)$|^\w+:\/\//i;

/** The last argument is the question, unless it names a data file. A mistyped file name is not asked as a question. */
function splitArguments(
  args: readonly string[],
  questionsFile: boolean,
): { paths: readonly string[]; question?: string } {
  const last = args.at(-1);
  if (last === undefined) throw usageError('Name a file to ask: denotate ask sales.csv "How many orders are there?"');
  const isSource = DATA_FILE.test(last) && (existsSync(last) || !/\s/.test(last));
  const isQuestion = args.length > 1 && !isSource && !(questionsFile && existsSync(last));
  if (!isQuestion) return { paths: args };
  if (questionsFile) throw usageError("Give a question or --questions, not both.");
  if (last.trim() === "") throw usageError("The question is empty.");
  const paths = args.slice(0, -1);
  const stray = paths.slice(1).find((path) => /^[\p{L}\p{N}']+$/u.test(path) && !existsSync(path));
  if (stray !== undefined) throw usageError(`There is no file "${stray}". Put the whole question in quotes.`);
  return { paths, question: last };
}

/** Standard input is read a line at a time, so that another program can wait for each answer. */
async function* linesOfInput(): AsyncGenerator<string> {
  yield* (await import("node:readline")).createInterface({ input: process.stdin, crlfDelay: Infinity });
}

/** Each question stands alone: none is read as a follow-up of the one before. */
async function askEach(
  engine: Engine,
  lines: Iterable<string> | AsyncIterable<string>,
  style: AnswerStyle,
): Promise<void> {
  for await (const line of lines) {
    const question = line.trim();
    if (question === "") continue;
    if (!style.json) await print(`> ${oneLine(question)}`);
    await printAnswer(await engine.ask(question), style);
    if (!style.json) await print("");
  }
}

export const command = defineCommand({
  usage: ['SOURCE... "question" [options]', "SOURCE... --questions FILE [--json]", "SOURCE...       (a prompt)"],
  options: {
    questions: { value: "FILE", help: 'Ask each line of a file, or of standard input for "-".' },
    ...ANSWER_OPTIONS,
    ...CONVERSATION_OPTIONS,
    ...SOURCE_OPTIONS,
    ...PARSER_OPTIONS,
    ...LEXICON_OPTION,
    ...EXECUTOR_OPTION,
  },
  async run(args, values) {
    const { questions } = values;
    const { paths, question } = splitArguments(args, questions !== undefined);
    // Bad options and a missing file of questions are reported before a large source is loaded.
    rowLimit(values);
    const listed = questions === undefined || questions === "-" ? undefined : await readText(questions);
    // Only the prompt can create a file of terms or lessons. Elsewhere a missing one is a mistyped name.
    const isPrompt = question === undefined && questions === undefined && process.stdin.isTTY;
    for (const file of [values.terms, values.lessons]) if (file !== undefined && !isPrompt) await readText(file);
    const engine = await loadEngine(paths, values);
    const style = await answerStyle(engine, values);

    if (question !== undefined) return printAnswer(await engine.ask(question), style);
    if (isPrompt) await (await import("../prompt.js")).prompt(engine, style, engine.savesLessons);
    else await askEach(engine, listed?.split(/\r\n?|\n/) ?? linesOfInput(), style);
    return 0;
  },
});
