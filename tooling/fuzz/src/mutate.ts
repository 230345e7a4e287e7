import { seededRandom } from "@denotate/learning/internal";
import type { Target } from "./target.js";
import { joined, nested } from "./texts.js";

const NAMES = "__proto__ constructor prototype toString valueOf hasOwnProperty length then undefined null NaN".split(
  " ",
);
const NUMBERS = "0 -1 -0 1.5 1e309 1e-400 4294967296 9007199254740993 999999999 0x10 9999-99-99 275761-01-01".split(
  " ",
);
const CHARACTERS = [..."\0\t\r\n\u001b\u007f\u00a0\u200b\u202e\u2028\ufeff\uffff\u0301İßǅﷺ²٣一😀λ∀", "\ud800", "\r\n"];
const SIGNS = [..."()[]{}<>\"'`\\/|&*+-=:;,.#%@$^?!~_ ", "$&", "\\u", "&#1114112;", "/*", "<!--", "*a", "&a "];
const VALUES: readonly unknown[] = [
  null,
  true,
  -1,
  0.5,
  1e12,
  "",
  "constructor",
  [],
  [[]],
  [null],
  {},
  { toString: 1 },
];
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*>/g;
const TOKENS = /[\p{L}\p{N}_]+|[^\p{L}\p{N}_\s]/gu;
const LINES = /.+\n?/g;
const REPEATS = [2, 3, 5, 12, 40, 150, 1000, 20_000, 90_000];
const EXTREME_SIZES = { quick: [19, 150, 6000], long: [12, 19, 60, 150, 400, 1500, 6000, 50_000] };
const MAX_GROWTH = 200_000;

type Run = keyof typeof EXTREME_SIZES;

class Mutator {
  constructor(
    private readonly random: () => number,
    private readonly samples: readonly string[],
  ) {}

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[Math.floor(this.random() * items.length)];
  }

  private edit(text: string, pattern: RegExp, change: (part: string) => string): string {
    const found = this.pick([...text.matchAll(pattern)]);
    if (found === undefined) return text;
    return text.slice(0, found.index) + change(found[0]) + text.slice(found.index + found[0].length);
  }

  private borrowed(pattern: RegExp): string {
    return this.pick(this.pick(this.samples).match(pattern) ?? [""]);
  }

  private repeats(part: string): number {
    return Math.min(this.pick(REPEATS), Math.ceil(MAX_GROWTH / part.length));
  }

  /** Keeps JSON well formed, so that the checks behind the syntax are reached. */
  private editJson(value: unknown): unknown {
    if (typeof value !== "object" || value === null || this.random() < 0.12) return this.pick(VALUES);
    const entries = Object.entries(value);
    const [entry, roll] = [this.pick(entries), this.random()];
    if (entry === undefined) return this.pick(VALUES);
    if (roll < 0.1) entries.splice(entries.indexOf(entry), 1);
    else if (roll < 0.15) entry[0] = this.pick(NAMES);
    else entry[1] = this.editJson(entry[1]);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }

  private inJson(text: string): string | undefined {
    try {
      return JSON.stringify(this.editJson(JSON.parse(text)));
    } catch {
      return undefined;
    }
  }

  mutate(text: string): string {
    const json = /^[[{]/.test(text) && this.random() < 0.6 ? this.inJson(text) : undefined;
    if (json !== undefined) return json;
    const at = Math.floor(this.random() * (text.length + 1));
    const insert = (part: string): string => text.slice(0, at) + part + text.slice(at);
    const repeated = (part: string): string => part.repeat(this.repeats(part));
    const unit = this.pick([TOKENS, TOKENS, BRACKETS, LINES, /(?<!\S)(?:\S+\s+){1,4}/g]);
    return this.pick([
      () => text.slice(0, at),
      () => insert(this.pick(CHARACTERS)),
      () => insert(this.pick(SIGNS)),
      () => insert(repeated(this.pick([...SIGNS, ...CHARACTERS, "9", "a"]))),
      () => this.edit(text, unit, () => ""),
      () => this.edit(text, unit, () => this.borrowed(unit)),
      () => this.edit(text, unit, (part) => `${part} ${this.borrowed(unit)}`),
      () => this.edit(text, unit, repeated),
      () => this.edit(text, unit, (part) => joined(this.repeats(part), (i) => part.replace(/\w+/, `$&${i}`), "")),
      () => this.edit(text, BRACKETS, (part) => nested(this.repeats("()"), part[0], part, part.slice(-1))),
      () => this.edit(text, /\p{L}+/gu, () => this.pick(NAMES)),
      () => text.replaceAll(this.borrowed(/\p{L}{2,}/gu) || "\0", this.pick(NAMES)),
      () => this.edit(text, /\d+/.test(text) ? /\d[\d.]*/g : TOKENS, () => this.pick(NUMBERS)),
    ])();
  }
}

/** What every run tries: the samples, odd names and characters alone, and the extremes. */
function fixedInputs({ samples, extremes }: Target, run: Run): string[] {
  const runs = [" ", "\n", "a", "9", "(", "[", '"', "a ", "a,"].map((part) => part.repeat(100_000 / part.length - 1));
  const strains = EXTREME_SIZES[run].flatMap((n) => extremes?.(n) ?? []);
  return [...samples, "", "__proto__", "constructor", ...runs, ...strains];
}

function mutation({ samples }: Target, seed: number, index: number): string {
  const mutator = new Mutator(seededRandom(seed, index), samples);
  let text = mutator.pick(samples);
  for (let left = mutator.pick([1, 1, 1, 2, 2, 4]); left > 0; left--) text = mutator.mutate(text);
  return text;
}

function cut(text: string, mostTokens: number | undefined): string {
  return mostTokens === undefined ? text : text.slice(0, [...text.matchAll(TOKENS)][mostTokens]?.index);
}

/** Each input depends only on the seed and its index, so a run can go on after its worker is ended. */
export function* inputsOf(target: Target, run: Run, seed: number, from: number): Generator<[number, string]> {
  const fixed = fixedInputs(target, run);
  const end = run === "quick" ? fixed.length + (target.quick ?? 200) : Infinity;
  for (let index = from; index < end; index++)
    yield [index, cut(fixed[index] ?? mutation(target, seed, index), target.mostTokens)];
}
