import { createInterface } from "node:readline";
import { type Answer, isDenotateError } from "@denotate/core";
import { printType, uncurry } from "@denotate/logic";
import type { Clarification, Conversation, ConversationEngine, Turn } from "denotate";
import { helpList } from "./command.js";
import { type AnswerStyle, printAnswer, rowLimit, showExplanation, showRows, showSupport } from "./output/answer.js";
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

  constructor(
    private readonly engine: ConversationEngine,
    private readonly style: AnswerStyle,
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
    if (!/^:(?:rows|all|form|\d+)$/.test(line)) return print(HELP);
    if (last === undefined) return print("Ask a question first.");
    if (line === ":rows") return print(await showSupport(last, rowLimit(this.style)));
    if (line === ":all")
      return last.pages ? printTablePages(last, last.pages, Infinity) : print(await showRows(last, Infinity));
    if (line === ":form") return print(showExplanation(last));
    const picked = Number(line.slice(1)) - 1;
    // The conversation may have gone back to an earlier answer, whose readings are other ones.
    const isOffered = picked in last.alternatives && conversation.previous?.alternatives === last.alternatives;
    return isOffered ? this.show(await conversation.pick(picked)) : print("There is no such reading.");
  }

  private async tell({ message, answer, clarification }: Turn): Promise<void> {
    if (message !== undefined) await print(message.split("\n").map(oneLine).join("\n"));
    if (answer !== undefined) await this.show(answer);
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
export async function prompt(engine: ConversationEngine, style: AnswerStyle): Promise<void> {
  const session = new Prompt(engine, style);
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
