import type { World } from "@denotate/core";
import { formGrammar, type GeneratedForm, generateForms } from "@denotate/learning";
import type { Term } from "@denotate/logic";
import type { Domain } from "./resolve.js";
import { rewordTree } from "./reword/questions.js";

export interface GenerateOptions {
  /** How many forms. The default is 300. */
  readonly count?: number;
  readonly seed?: number;
}

/** A question with what it means. */
export interface Pair {
  readonly question: string;
  readonly form: Term;
}

/** The world to draw forms from and to train in. For a database it is the sample that is in memory. */
export async function worldAtHand({ source: { world }, topics, skipped }: Domain): Promise<World> {
  const tables = topics.filter(({ section, constants }) => section === "types" && !skipped.has(constants[0]));
  return (await world.focus?.(tables.map(({ key }) => key).join(", "))) ?? world;
}

/** Typed forms about a domain, each with its canonical English, the simplest first. */
export async function domainForms(domain: Domain, options: GenerateOptions = {}): Promise<GeneratedForm[]> {
  // A key is asked about through the row that it picks.
  const keys = domain.topics.flatMap(({ constants }) => constants.slice(0, -1));
  return generateForms(await worldAtHand(domain), { ...options, skip: [...domain.skipped, ...keys] });
}

/** Rewords each form as `each` questions, by rule, with all the phrases that the world has for its parts. */
export function rewordForms(forms: readonly GeneratedForm[], world: World, { each = 2, seed = 1 } = {}): Pair[] {
  const grammar = formGrammar(world);
  return forms.flatMap(({ tree, form }, at) =>
    rewordTree(tree, grammar, each, seed, at).map((question) => ({ question, form })),
  );
}
