import { parseArgs } from "node:util";
import { DenotateError, nearestName } from "@denotate/logic";

export interface Option {
  readonly help: string;
  /** What help calls its value, such as "FILE". A flag has none. */
  readonly value?: string;
  /** The only values allowed. */
  readonly choices?: readonly string[];
  readonly multiple?: true;
}

export type Options = Readonly<Record<string, Option>>;

export type Values<Declared extends Options> = {
  readonly [Name in keyof Declared]?: Declared[Name] extends { multiple: true }
    ? readonly string[]
    : Declared[Name] extends { choices: readonly (infer Choice)[] }
      ? Choice
      : Declared[Name] extends { value: string }
        ? string
        : boolean;
};

/** One subcommand. Its options are declared once, for both parsing and help. */
export interface Command<Declared extends Options = Options> {
  /** Each way to call it, after "denotate NAME". */
  readonly usage: readonly string[];
  readonly options: Declared;
  /** Resolves to the exit code. */
  run(args: readonly string[], values: Values<Declared>): Promise<number>;
}

export function defineCommand<const Declared extends Options>(command: Command<Declared>): Command<Declared> {
  return command;
}

export const JSON_OPTION = { json: { help: "Print JSON." } } as const;

export function usageError(message: string): DenotateError {
  return new DenotateError("usage", message);
}

/** The value of an option that counts something. "all" is Infinity. */
export function countOf(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (text === "all") return Number.POSITIVE_INFINITY;
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw usageError(`--${name} takes a whole number above 0, or "all", not "${text}".`);
}

function takesValue(option: Option | undefined): boolean {
  return option?.value !== undefined || option?.choices !== undefined;
}

/** Parts options from the rest, because `parseArgs` would take the formula "-sad(pat)" for options. */
function separate(argv: readonly string[], options: Options): { flags: string[]; args: string[] } {
  const [flags, args, rest]: string[][] = [[], [], [...argv]];
  for (let arg = rest.shift(); arg !== undefined && arg !== "--"; arg = rest.shift()) {
    const [, name, equals] = /^--([a-z][\w-]*)(=|$)/i.exec(arg) ?? [];
    if (name === undefined) {
      (/^-[a-z]$/i.test(arg) ? flags : args).push(arg);
    } else if (!Object.hasOwn(options, name)) {
      const near = nearestName(name, Object.keys(options));
      throw usageError(`There is no option --${name}.${near === undefined ? "" : ` Did you mean --${near}?`}`);
    } else {
      const joins = !equals && takesValue(options[name]) && rest.length > 0 && !/^--[a-z][\w-]*(=|$)/.test(rest[0]);
      flags.push(joins ? `${arg}=${rest.shift()}` : arg);
    }
  }
  return { flags, args: [...args, ...rest] };
}

export function runCommand(command: Command, argv: readonly string[]): Promise<number> {
  const { flags, args } = separate(argv, command.options);
  const declared = Object.entries(command.options);
  const options = Object.fromEntries(
    declared.map(([name, option]) => [
      name,
      { type: takesValue(option) ? ("string" as const) : ("boolean" as const), multiple: option.multiple === true },
    ]),
  );
  let values: Record<string, unknown>;
  try {
    values = parseArgs({ args: flags, options }).values;
  } catch (error) {
    throw usageError(`${(error as Error).message.split("\n")[0].replace(/\.$/, "")}.`);
  }
  for (const [name, { choices }] of declared) {
    const given = values[name];
    if (typeof given === "string" && choices?.includes(given) === false) {
      throw usageError(`--${name} takes ${choices.map((choice) => `"${choice}"`).join(" or ")}, not "${given}".`);
    }
  }
  return command.run(args, values as Values<Options>);
}

/** Names and what they do, in two columns. */
export function helpList(entries: readonly (readonly [string, string])[]): string {
  const width = entries.reduce((most, [name]) => Math.max(most, name.length), 0);
  return entries.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`).join("\n");
}

export function commandHelp(name: string, summary: string, { usage, options }: Command): string {
  const entries = Object.entries(options).map(
    ([option, { value, choices, help }]) => [`--${option} ${value ?? choices?.join("|") ?? ""}`, help] as const,
  );
  const calls = usage.map((line) => `  denotate ${name} ${line}`).join("\n");
  return `${summary}\n\nUsage:\n${calls}\n\nOptions:\n${helpList(entries)}`;
}

export function wholeNumber(name: string, text: string | undefined, least: number, most?: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= least && Number(text) <= (most ?? Infinity)) return Number(text);
  const range = most === undefined ? `from ${least}` : `from ${least} to ${most}`;
  throw usageError(`--${name} takes a whole number ${range}, not "${text}".`);
}
