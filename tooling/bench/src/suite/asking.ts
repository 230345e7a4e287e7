import { type AnswerJson, lexiconParser } from "denotate";
import { BATCH_FILE, type Case, type Command } from "../harness/case.js";
import { openSources, readBytes, type Settings } from "./platform.js";

type Routes = Required<Pick<Case, "library" | "command" | "server" | "browser">>;

export async function readText(name: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(name));
}

export function askCommand(flags: readonly string[] = []): Command<AnswerJson> {
  return {
    one: (sources, question) => ["ask", ...sources, question, ...flags],
    many: (sources, questions) => ({
      args: ["ask", ...sources, "--questions", BATCH_FILE, ...flags],
      input: questions.join("\n"),
    }),
    rows: ({ rows }) => rows,
  };
}

/** Every way to ask a source, with the same settings as flags and as the library's options. */
export function asking(
  flags: readonly string[] = [],
  options: () => Settings | Promise<Settings> = () => ({}),
): Routes {
  return {
    async library(sources) {
      const engine = await openSources(sources, await options());
      return async ({ text }) => (await engine.ask(text)).rows;
    },
    command: askCommand(flags),
    server: flags,
    browser: true,
  };
}

export const WITH_GRAMMAR: Routes = asking(["--parser", "lexicon"], () => ({ parsers: [lexiconParser()] }));
