import { createInterface } from "node:readline";
import { type Answer, isDenotateError } from "@denotate/core";
import { printType, uncurry } from "@denotate/logic";
import type { Clarification, Conversation, ConversationEngine, Reading, Turn } from "denotate";
import { helpList } from "./command.js";
import {
  type AnswerStyle,
  printAnswer,
  rowLimit,
  showAlternative,
  showExplanation,
  showRows,
  showSupport,
} from "./output/answer.js";
import { printTablePages } from "./output/pages.js";
import { showTable } from "./output/table.js";
import { oneLine, print, printError } from "./output/terminal.js";

const HELP = `Type a question, a follow-up such as "only 2023" or "by city", or one of:\n${helpList([
  ["define WORD as …", 'Your own term: "define revenue as price times quantity". "forget WORD" drops it.'],
  [":terms", "Your terms. With --terms FILE they are saved."],
  [":new", "Start over, so that nothing is followed up."],
  [":names", "What can be asked about. Tab completes these."],
  [":rows", "The rows behind the last answer."],
  [":all", "Every row of the last answer."],
  [":form", "Its logical form."],
  [":1, :2", "Run one of its other readings."],
  [":readings", "More ways to read the last question."],
  [":teach, :teach 2", "Learn that the reading on show, or the second one listed, is right."],
  [":answer 1200", "Learn the last question from its right answer."],
  [":means …", 'Learn it from another question that means the same. ":teach FORM" takes a logical form.'],
  [":lessons", 'What you have taught. ":forget 2" drops one. With --lessons FILE they are saved.'],
  [":quit", "Leave. So does Ctrl-D."],
])}`;

const MAX_COMPLETIONS = 50;

function showClarification({ question, choices }: Clarification): string {
  const listed = choices.map(({ label }, at) => `${at + 1} for ${label}`).join(", ");
  return oneLine(`${question} Type yes or no${choices.length > 1 ? `, or ${listed}` : ""}.`);
}

class Prompt {
  private readonly conversation: Conversation;
  private last: Answer | undefined;
  /** The latest question, and the numbered readings of it that are on the screen. */
  private question: string | undefined;
  private offered: readonly Pick<Reading, "term">[] = [];

  constructor(
    private readonly engine: ConversationEngine,
    private readonly style: AnswerStyle,
    private readonly savesLessons: boolean,
  ) {
    this.conversation = engine.conversation();
  }

  complete(line: string): [string[], string] {
    const word = /\S*$/.exec(line)?.[0] ?? "";
    const names = this.engine.world.signature.declarations.map(({ phrases }) => (phrases[0] ?? "").toLowerCase());
    const printable = names.filter((name) => name.startsWith(word.toLowerCase()) && !/\p{C}/u.test(name));
    return [printable.slice(0, MAX_COMPLETIONS).map((name) => word + name.slice(word.length)), word];
  }

  async reply(line: string): Promise<void> {
    const { conversation, last } = this;
    if (line === "help" || line === "?") return print(HELP);
    if (!line.startsWith(":")) return this.tell(await conversation.say(line));
    if (line === ":terms") return this.tell(await conversation.say("my terms"));
    if (line === ":new") return this.tell(await conversation.say("start over"));
    if (line === ":names") return print(await this.names());
    const [, word, rest] = /^:(readings|teach|answer|means|lessons|forget)(?: +(.*))?$/.exec(line) ?? [];
    if (word === "lessons" || word === "forget") return this.review(word === "forget" ? (rest ?? "") : undefined);
    if (word !== undefined) return word === "readings" ? this.offer() : this.teach(word, rest);
    if (!/^:(?:rows|all|form|\d+)$/.test(line)) return print(HELP);
    if (last === undefined) return print("Ask a question first.");
    if (line === ":rows") return print(await showSupport(last, rowLimit(this.style)));
    if (line === ":all")
      return last.pages ? printTablePages(last, last.pages, Infinity) : print(await showRows(last, Infinity));
    if (line === ":form") return print(showExplanation(last));
    const picked = Number(line.slice(1)) - 1;
    if (this.offered !== last.alternatives && picked in this.offered) return this.tryOut(picked);
    // The conversation may have gone back to an earlier answer, whose readings are other ones.
    const isOffered = picked in last.alternatives && conversation.previous?.alternatives === last.alternatives;
    return isOffered ? this.show(await conversation.pick(picked)) : print("There is no such reading.");
  }

  private async offer(): Promise<void> {
    if (this.question === undefined) return print("Ask a question first.");
    const readings = await this.conversation.lessons.readings(this.question);
    this.offered = readings;
    if (readings.length === 0) return print("I found no reading. Teach it with :answer or :means.");
    await print(`${readings.map(showAlternative).join("\n")}\nType :teach and the number of the right one.`);
  }

  private async tryOut(picked: number): Promise<void> {
    await this.show(await this.engine.run(this.offered[picked].term));
  }

  private async teach(word: string, text: string | undefined): Promise<void> {
    if (word !== "teach" && text === undefined)
      return print(`Type the ${word === "answer" ? "right answer" : "other question"} after :${word}.`);
    const shown = this.last?.status === "declined" ? undefined : this.last?.term;
    const form = text === undefined ? shown : /^\d+$/.test(text) ? this.offered[Number(text) - 1]?.term : text;
    if (word === "teach" && text !== undefined && form === undefined) return print("There is no such reading.");
    const correction =
      word === "teach"
        ? form === undefined
          ? undefined
          : { form }
        : word === "answer"
          ? { answer: text as string }
          : { means: text as string };
    const { lesson, answer } = await this.conversation.teach(correction);
    const kept = this.savesLessons ? "Learned and saved." : "Learned, until you leave: --lessons FILE would save it.";
    await this.tell({ kind: "answer", answer });
    await print(oneLine(`${kept} ${lesson.summary}`));
  }

  /** Lists the lessons, or forgets the one with some number or question. */
  private async review(unwanted: string | undefined): Promise<void> {
    const { lessons } = this.conversation;
    const listed = await lessons.list();
    if (unwanted === undefined) {
      const lines = listed.map(({ question, reading, summary }, at) =>
        oneLine(`${at + 1}. ${question} -> ${reading ?? summary}`),
      );
      return print(lines.join("\n") || "You have taught nothing.");
    }
    if (unwanted === "") return print("Type :forget and a number from :lessons.");
    const question = listed[Number(unwanted) - 1]?.question ?? unwanted;
    await lessons.forget(question);
    await print(oneLine(`I have forgotten "${question}".`));
  }

  private async tell({ message, answer, clarification }: Turn): Promise<void> {
    if (message !== undefined) await print(message.split("\n").map(oneLine).join("\n"));
    if (answer !== undefined) {
      [this.question, this.offered] = [answer.question, answer.alternatives];
      await this.show(answer);
    }
    if (clarification !== undefined) await print(showClarification(clarification));
  }

  private async show(answer: Answer): Promise<void> {
    this.last = answer;
    await printAnswer(answer, this.style);
  }

  private names(): Promise<string> {
    const rows = this.engine.world.signature.declarations.map(({ name, phrases, type }) => {
      const { parameters, result } = uncurry(type);
      return [phrases.join(", "), name, printType(parameters.length === 1 && result.kind !== "truth" ? result : type)];
    });
    return showTable({ columns: ["name", "in forms", "type"], rows }, rowLimit(this.style));
  }
}

/** Questions and answers at a terminal, until the user leaves. */
export async function prompt(engine: ConversationEngine, style: AnswerStyle, savesLessons: boolean): Promise<void> {
  const session = new Prompt(engine, style, savesLessons);
  const completer = (line: string): [string[], string] => session.complete(line);
  await print("Ask a question in English. :names lists what you can ask about, :help the rest, and :quit leaves.");
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: "> ", completer });
  let open = true;
  terminal.once("close", () => {
    open = false;
  });
  terminal.prompt();
  for await (const typed of terminal) {
    const line = typed.trim();
    if (/^(?::q|:?quit|:?exit)$/.test(line)) break;
    try {
      if (line !== "") await session.reply(line).then(() => print(""));
    } catch (error) {
      if (!isDenotateError(error)) throw error;
      printError(error.message);
    }
    if (open) terminal.prompt();
  }
  if (!open) await print("");
  terminal.close();
}
