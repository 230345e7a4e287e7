import { isDenotateError } from "@denotate/core";
import { nearestName } from "@denotate/logic";
import { type Command, commandHelp, helpList, runCommand, usageError } from "./command.js";
import { print, printError } from "./output/terminal.js";

interface Listing {
  readonly summary: string;
  load(): Promise<{ readonly command: Command }>;
}

/** Each command is loaded only when it is used, so none pays for another's imports. */
const COMMANDS: Readonly<Record<string, Listing>> = {
  ask: {
    summary: "Ask tables, a world or a knowledge base a question in English.",
    load: () => import("./commands/ask.js"),
  },
  run: {
    summary: "Run a written form or a lambda DCS expression on the same.",
    load: () => import("./commands/run.js"),
  },
  check: {
    summary: "Say whether a formula or a sentence is true in a world, and why.",
    load: () => import("./commands/check.js"),
  },
  parse: {
    summary: "Show the readings, types and derivations of a sentence or a formula.",
    load: () => import("./commands/parse.js"),
  },
  worlds: {
    summary: "Count or list the possible worlds in which a formula holds.",
    load: () => import("./commands/worlds.js"),
  },
  entail: {
    summary: "Say whether English premises entail a hypothesis, and show the proof or a countermodel.",
    load: () => import("./commands/entail.js"),
  },
  prove: {
    summary: "Prove or refute first-order problems in TPTP files.",
    load: () => import("./commands/prove.js"),
  },
  implicate: {
    summary: "Say what a sentence implies beyond what it says, or what a question is after.",
    load: () => import("./commands/implicate.js"),
  },
  similar: {
    summary: "List a word's nearest neighbours, or say how alike two sentences are.",
    load: () => import("./commands/similar.js"),
  },
  vectors: {
    summary: "Learn word vectors and tensors from your own text.",
    load: () => import("./commands/vectors.js"),
  },
  follow: {
    summary: "Follow route instructions on a map, and print the actions.",
    load: () => import("./commands/follow.js"),
  },
  serve: { summary: "Answer questions about a source over HTTP.", load: () => import("./commands/serve.js") },
  mcp: {
    summary: "Offer a source to an assistant, over the Model Context Protocol.",
    load: () => import("./commands/mcp.js"),
  },
  domain: {
    summary: "Draft a domain file, have its questions reworded, and train a parser for it.",
    load: () => import("./commands/domain.js"),
  },
  train: {
    summary: "Train a parser on your own questions, or on a benchmark.",
    load: () => import("./commands/train.js"),
  },
  eval: { summary: "Score a parser on a benchmark.", load: () => import("./commands/eval.js") },
};

function overview(): string {
  return `Ask your own data a question in English, locally.

  denotate ask sales.csv "Which region sold the most in 2023?"
  denotate ask sales.csv       (a prompt, for many questions)

Commands:
${helpList(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}

"denotate COMMAND --help" lists a command's options, and "denotate --version" gives the version.
Exit codes: 0 answered or unsure, 1 declined, 2 bad input or usage.`;
}

function isHelp(arg: string): boolean {
  return arg === "--help" || arg === "-h";
}

async function dispatch([name, ...argv]: readonly string[]): Promise<number> {
  if (name === "help") return dispatch([...argv.slice(0, 1), "--help"]);
  if (name === undefined || isHelp(name)) {
    await print(overview());
    return name === undefined ? 2 : 0;
  }
  if (name === "--version" || name === "-v") {
    await print((await import("./version.js")).version());
    return 0;
  }
  if (!Object.hasOwn(COMMANDS, name)) {
    const near = nearestName(name, Object.keys(COMMANDS));
    const hint =
      near === undefined ? `The commands are: ${Object.keys(COMMANDS).join(", ")}.` : `Did you mean "${near}"?`;
    throw usageError(`There is no command "${name}". ${hint}`);
  }
  const { summary, load } = COMMANDS[name];
  const { command } = await load();
  if (!argv.some(isHelp)) return runCommand(command, argv);
  await print(commandHelp(name, summary, command));
  return 0;
}

/** Runs a command line and resolves to its exit code. It never rejects, since Node would exit with 1, for "declined". */
export async function main(argv: readonly string[]): Promise<number> {
  try {
    return await dispatch(argv);
  } catch (error) {
    printError(isDenotateError(error) ? error.message : `Unexpected failure. ${(error as Error)?.stack ?? error}`);
    return 2;
  }
}

/** Runs as the whole process. */
export async function start(): Promise<void> {
  // A reader such as `head` may close the pipe once it has enough. That is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") printError(`Cannot write the output: ${error.message}`);
    process.exit(error.code === "EPIPE" ? 0 : 2);
  });
  process.exitCode = await main(process.argv.slice(2));
}
