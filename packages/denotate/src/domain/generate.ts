import type { World } from "@denotate/core";
import { formGrammar, type GeneratedForm, generateForms, termOf } from "@denotate/learning";
import { seededRandom } from "@denotate/learning/internal";
import type { Term } from "@denotate/logic";
import type { Domain } from "./resolve.js";
import { rewordTree } from "./reword/questions.js";
import { varied } from "./vary.js";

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

/** A key is asked about only through the row that it picks. */
function unasked({ topics, skipped }: Domain): string[] {
  return [...skipped, ...topics.flatMap(({ constants }) => constants.slice(0, -1))];
}

/** Typed forms about a domain, each with its canonical English, the simplest first. */
export async function domainForms(domain: Domain, options: GenerateOptions = {}): Promise<GeneratedForm[]> {
  return generateForms(await worldAtHand(domain), { ...options, skip: unasked(domain) });
}

/** Rewords each form as `each` questions, by rule, with all the phrases that the world has for its parts. */
export function rewordForms(
  forms: readonly Pick<GeneratedForm, "tree" | "form">[],
  world: World,
  { each = 2, seed = 1 } = {},
): Pair[] {
  const grammar = formGrammar(world);
  return forms.flatMap(({ tree, form }, at) =>
    rewordTree(tree, grammar, each, seed, at).map((question) => ({ question, form })),
  );
}

/** What a parser learns from with no help: each form in other words, and then a variation of it. */
export async function automaticPairs(domain: Domain, { count, seed = 1 }: GenerateOptions = {}): Promise<Pair[]> {
  const world = await worldAtHand(domain);
  const [grammar, skipped, random] = [formGrammar(world), new Set(unasked(domain)), seededRandom(seed)];
  const trees = (await domainForms(domain, { count, seed })).flatMap(({ tree }) => [
    tree,
    varied(tree, grammar, skipped, random),
  ]);
  return rewordForms(
    trees.map((tree) => ({ tree, form: termOf(tree, grammar) })),
    world,
    { each: 1, seed },
  );
}
