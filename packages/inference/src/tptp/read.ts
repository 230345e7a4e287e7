import type { Problem, Statement } from "@denotate/core";
import { allOf, DenotateError, type Term } from "@denotate/logic";
import { FormulaReader, type Uses } from "./read-formula.js";
import { Tokens, TptpError } from "./tokens.js";

/** A text, and what messages call it. */
export interface TptpFile {
  readonly name: string;
  readonly text: string;
}

export interface TptpOptions {
  /** What messages call the text. */
  readonly name?: string;
  /** Finds the file that `include(path)` names in the file `from`. Without it, an include is an error. */
  readonly include?: (path: string, from: string) => TptpFile;
}

interface Entry extends Statement {
  readonly isGoal: boolean;
}

/** With all that it includes. */
export const MAX_TPTP_CHARACTERS = 20_000_000;
const MAX_INCLUDES = 1000;
const MAX_INCLUDE_DEPTH = 20;

const PREMISE_ROLES = "axiom hypothesis definition assumption lemma theorem corollary negated_conjecture plain".split(
  " ",
);
const GOAL_ROLES = ["conjecture", "question"];

function readName(tokens: Tokens): string {
  if (!["word", "quoted", "number"].includes(tokens.next.kind)) throw tokens.expected("a name");
  return tokens.take().text;
}

/** The source and other notes after a formula do not change its meaning. */
function skipAnnotations(tokens: Tokens): void {
  for (let open = 0; open > 0 || !tokens.at(")"); tokens.take()) {
    if (tokens.next.kind === "end") throw tokens.expected('")"');
    open += +tokens.at("(") - +tokens.at(")");
  }
}

class ProblemReader {
  private readonly uses: Uses = new Map();
  private characters = 0;
  private includes = 0;

  constructor(private readonly include: TptpOptions["include"]) {}

  /** `within` names the files that are being read, the outermost first. */
  read({ name, text }: TptpFile, within: readonly string[]): Entry[] {
    this.characters += text.length;
    if (this.characters > MAX_TPTP_CHARACTERS) {
      throw new TptpError("limit", `${name}: A problem may have at most ${MAX_TPTP_CHARACTERS} characters.`);
    }
    const tokens = new Tokens(text, name);
    const entries: Entry[][] = [];
    while (tokens.next.kind !== "end") {
      const { text: language, start } = tokens.next;
      if (["tff", "thf", "tcf", "tpi"].includes(language)) {
        throw tokens.fault(`Only fof and cnf are supported, not ${language}.`, start, "unsupported");
      }
      if (!["fof", "cnf", "include"].includes(language)) throw tokens.expected("fof, cnf or include");
      tokens.take();
      tokens.expect("(");
      entries.push(language === "include" ? this.included(tokens, [...within, name]) : [this.entry(tokens, language)]);
      tokens.expect(")");
      tokens.expect(".");
    }
    return entries.flat();
  }

  private entry(tokens: Tokens, language: string): Entry {
    const name = readName(tokens);
    tokens.expect(",");
    const role = tokens.next.text;
    if (!PREMISE_ROLES.includes(role) && !GOAL_ROLES.includes(role)) {
      throw tokens.expected("a role such as axiom or conjecture");
    }
    tokens.take();
    tokens.expect(",");
    const { start } = tokens.next;
    let form: Term;
    try {
      form = new FormulaReader(tokens, this.uses, language === "cnf").read();
    } catch (error) {
      const isUnplaced = error instanceof DenotateError && !(error instanceof TptpError);
      throw isUnplaced ? tokens.fault(error.message, start, error.code) : error;
    }
    if (tokens.accept(",")) skipAnnotations(tokens);
    return { name, form, isGoal: GOAL_ROLES.includes(role) };
  }

  private included(tokens: Tokens, within: readonly string[]): Entry[] {
    if (tokens.next.kind !== "quoted") throw tokens.expected("a file name in single quotes");
    const { text: path, start } = tokens.take();
    if (++this.includes > MAX_INCLUDES || within.length > MAX_INCLUDE_DEPTH) {
      throw tokens.fault(`There may be ${MAX_INCLUDES} includes, ${MAX_INCLUDE_DEPTH} deep.`, start, "limit");
    }
    if (this.include === undefined)
      throw tokens.fault(`There are no files here to include "${path}" from.`, start, "input");
    let file: TptpFile;
    try {
      file = this.include(path, within[within.length - 1]);
    } catch (error) {
      throw error instanceof DenotateError ? tokens.fault(error.message, start, error.code) : error;
    }
    if (within.includes(file.name)) throw tokens.fault(`${file.name} includes itself.`, start, "input");
    const entries = this.read(file, within);
    if (!tokens.accept(",")) return entries;
    const wanted = new Set<string>();
    tokens.expect("[");
    do wanted.add(readName(tokens));
    while (tokens.accept(","));
    tokens.expect("]");
    const present = new Set(entries.map(({ name }) => name));
    const absent = [...wanted].find((name) => !present.has(name));
    if (absent !== undefined) throw tokens.fault(`${file.name} has no formula "${absent}".`, start, "input");
    return entries.filter(({ name }) => wanted.has(name));
  }
}

/** Reads FOF and CNF. The goal is that every conjecture holds; a negated conjecture is one more premise. */
export function parseTptp(text: string, { name = "the problem", include }: TptpOptions = {}): Problem {
  const entries = new ProblemReader(include).read({ name, text }, []);
  if (entries.length === 0) throw new TptpError("input", `${name} holds no formulas.`);
  const goals = entries.filter(({ isGoal }) => isGoal).map(({ form }) => form);
  const premises = entries.filter(({ isGoal }) => !isGoal).map(({ name, form }) => ({ name, form }));
  return goals.length === 0 ? { premises } : { premises, goal: allOf(goals) };
}
