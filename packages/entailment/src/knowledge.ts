import type { Statement } from "@denotate/core";
import { isFunctionWord, stem, wordsOf } from "@denotate/english";
import { indexByRelevance, symbolsOf } from "@denotate/inference";
import { DenotateError, freeVariables, parseTerm, type Term } from "@denotate/logic";

/** An English sentence, or a formula over the predicates that sentences are read into. */
export type Fact = string | Statement;

/** Facts about the world. Only those that bear on a question are read into logic, so it may be large. */
export interface Knowledge {
  readonly facts: readonly Fact[];
  relevantTo(texts: readonly string[]): Fact[];
}

export interface KnowledgeOptions {
  /** The most facts to bring to one question. The default is 60. */
  readonly limit?: number;
}

/** Words that say how a fact is built, and not what it is about. */
const FRAME = new Set("the a an is are was were be been every all each some that who which if then it".split(" "));

function keysOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !FRAME.has(word))
    .map((word) => (isFunctionWord(word) ? word : stem(word)));
}

function textOf(fact: Fact): string {
  if (typeof fact === "string") return fact;
  const names = symbolsOf(fact.form).filter((name) => name !== "subject" && name !== "object");
  return names.map((name) => name.replace(/_[nvarpq]$/, "")).join(" ");
}

/** A knowledge base of sentences and formulas, from which the relevant ones are brought to each question. */
export function createKnowledge(facts: readonly Fact[], { limit = 60 }: KnowledgeOptions = {}): Knowledge {
  const choose = indexByRelevance(facts, (fact) => keysOf(textOf(fact)));
  // So few that all can be used, even those that only WordNet links to the question.
  return {
    facts,
    relevantTo: (texts) => (facts.length <= limit ? [...facts] : choose(texts.flatMap(keysOf), { limit })),
  };
}

function formulaOn(line: string, place: string): Term {
  let form: Term;
  try {
    form = parseTerm(line);
  } catch (error) {
    if (!(error instanceof DenotateError)) throw error;
    throw new DenotateError(error.code, `${place}: ${error.message}`, { cause: error });
  }
  const [free] = freeVariables(form);
  if (free === undefined) return form;
  throw new DenotateError("type", `${place}: No quantifier binds ${free}. Put the quantifier's body in brackets.`);
}

/** One fact a line. A line with a name directly before a bracket is a formula, and one that starts with # is a comment. */
export function parseFacts(text: string, name: string = "the knowledge base"): Fact[] {
  return text.split(/\r\n?|\n/).flatMap((raw, index): Fact[] => {
    const line = raw.trim();
    if (line === "" || line.startsWith("#")) return [];
    const isFormula = /\w\(|^\w+ ?!?= ?\w+$/.test(line) && !/\w\(e?s\)/.test(line);
    return [isFormula ? { name: line, form: formulaOn(line, `${name}, line ${index + 1}`) } : line];
  });
}
