import { printTerm } from "@denotate/logic";
import { pointText, poseText } from "@denotate/worlds/internal";
import { type Action, type Following, loadFollower, parseStart, readMap } from "denotate/instructions";
import { defineCommand, JSON_OPTION, usageError } from "../command.js";
import { oneLine, print, printJson } from "../output/terminal.js";

function actionLine({ kind, implicit, pose }: Action): string {
  const result = kind === "forward" ? `to ${pointText(pose)}` : `at ${poseText(pose)}`;
  return `  ${kind.padEnd(7)}  ${result}${implicit ? "  (implied)" : ""}`;
}

function report({ status, start, end, sentences, reason }: Following): string {
  if (reason !== undefined) return `I cannot follow that. ${oneLine(reason)}`;
  const told = sentences.flatMap(({ text, form, actions, doubts }) => [
    oneLine(text),
    `  ${printTerm(form, { style: "unicode" })}`,
    ...actions.map(actionLine),
    ...doubts.map((doubt) => `  Note: ${oneLine(doubt)}`),
  ]);
  const guessed = status === "unsure" ? " This is a guess." : "";
  return [`Start at ${poseText(start)}.`, ...told, `End at ${poseText(end)}.${guessed}`].join("\n");
}

function jsonOf(instructions: string, { status, start, end, actions, sentences, reason }: Following): object {
  return {
    instructions,
    status,
    start,
    end,
    actions: actions.map(({ kind }) => kind),
    path: [start, ...actions.map(({ pose }) => pose)].map(({ x, y, heading }) => [x, y, heading]),
    sentences: sentences.map((sentence) => ({ ...sentence, form: printTerm(sentence.form) })),
    reason: reason ?? null,
  };
}

export const command = defineCommand({
  usage: ['MAP.xml "instructions" [options]'],
  options: {
    start: {
      value: "X,Y[,HEADING]",
      help: "Where to start, as in 2,3,east. The default is the map's start, or else its first node.",
    },
    guess: { help: "Take the likeliest walk, even where the instructions are partly wrong. Never decline." },
    model: { value: "PATH", help: 'A lexicon file, or a folder from "denotate train sail".' },
    ...JSON_OPTION,
  },
  async run([path, ...words], { start, guess, model, json }) {
    if (words.length === 0) throw usageError('Give a map and instructions: denotate follow map.xml "turn left".');
    const instructions = words.join(" ");
    const from = start === undefined ? undefined : parseStart(start);
    const [map, follower] = await Promise.all([readMap(path), loadFollower(model)]);
    const following = await follower.follow(map, instructions, { start: from, guess });
    await (json ? printJson(jsonOf(instructions, following)) : print(report(following)));
    return following.status === "declined" ? 1 : 0;
  },
});
