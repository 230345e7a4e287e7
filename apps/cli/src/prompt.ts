import { createInterface } from "node:readline";
import { type Answer, type Engine, isDenotateError } from "@denotate/core";
import { printType, uncurry } from "@denotate/logic";
import { helpList } from "./command.js";
import { type AnswerStyle, printAnswer, rowLimit, showExplanation, showRows, showSupport } from "./output/answer.js";
import { printTablePages } from "./output/pages.js";
import { showTable } from "./output/table.js";
import { print, printError } from "./output/terminal.js";

const HELP = `Type a question, or one of:\n${helpList([
  [":names", "What can be asked about. Tab completes these."],
  [":rows", "The rows behind the last answer."],
  [":all", "Every row of the last answer."],
  [":form", "Its logical form."],
  [":1, :2", "Run one of its other readings."],
  [":quit", "Leave. So does Ctrl-D."],
])}`;

const MAX_COMPLETIONS = 50;

class Conversation {
  private last: Answer | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly style: AnswerStyle,
  ) {}

  complete(line: string): [string[], string] {
    const word = /\S*$/.exec(line)?.[0] ?? "";
    const names = this.engine.world.signature.declarations.map(({ phrases }) => (phrases[0] ?? "").toLowerCase());
    const printable = names.filter((name) => name.startsWith(word.toLowerCase()) && !/\p{C}/u.test(name));
    return [printable.slice(0, MAX_COMPLETIONS).map((name) => word + name.slice(word.length)), word];
  }

  async reply(line: string): Promise<void> {
    const { engine, last } = this;
    if (line === "help" || line === "?") return print(HELP);
    if (!line.startsWith(":")) return this.show(await engine.ask(line, { previous: last?.term }));
    if (line === ":names") return print(await this.names());
    if (!/^:(?:rows|all|form|\d+)$/.test(line)) return print(HELP);
    if (last === undefined) return print("Ask a question first.");
    if (line === ":rows") return print(await showSupport(last, rowLimit(this.style)));
    if (line === ":all")
      return last.pages ? printTablePages(last, last.pages, Infinity) : print(await showRows(last, Infinity));
    if (line === ":form") return print(showExplanation(last));
    const picked = last.alternatives[Number(line.slice(1)) - 1];
    return picked === undefined ? print("There is no such reading.") : this.show(await engine.run(picked.term));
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
export async function prompt(engine: Engine, style: AnswerStyle): Promise<void> {
  const conversation = new Conversation(engine, style);
  const completer = (line: string): [string[], string] => conversation.complete(line);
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
      if (line !== "") await conversation.reply(line).then(() => print(""));
    } catch (error) {
      if (!isDenotateError(error)) throw error;
      printError(error.message);
    }
    if (open) terminal.prompt();
  }
  if (!open) await print("");
  terminal.close();
}
