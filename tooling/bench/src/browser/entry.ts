import { type Answer, fromFiles, lexiconParser } from "denotate";

/** The least that a web app needs to ask a CSV with the lexicon parser. */
export async function ask(data: string, question: string): Promise<Answer> {
  const table = await fromFiles({ name: "data.csv", data }, { parsers: [lexiconParser()] });
  return table.ask(question);
}
