import type { World } from "@denotate/core";
import { findNamings } from "@denotate/learning";
import { apply, bound, call, lambda, normalize, type Term, TermMap, typeOf, uncurry } from "@denotate/logic";

const CONVERSE = 2;

/** Every ordering of every subset. */
function selections<Item>(items: readonly Item[]): Item[][] {
  return [[], ...items.flatMap((item, i) => selections(items.toSpliced(i, 1)).map((rest) => [item, ...rest]))];
}

const here = (set: Term): Term => apply(set, [bound(0)]);
const some = (...conditions: Term[]): Term => call("exists", lambda(call("and", ...conditions)));

/**
 * The layouts of Andreas et al. (2016) that can be made of the names in a sentence: find one thing, move the attention
 * along any of the relations in any order, and test what is there for another.
 * No answer can tell a relation from its converse, so that tie leans towards the first name as the subject.
 */
export async function layoutsOf(sentence: string, world: World): Promise<{ layouts: Term[]; leanings: number[] }> {
  const named = (await findNamings(sentence, world)).map(({ term }) => term);
  const ofArity = (arity: number): Term[] =>
    named.filter((term) => uncurry(typeOf(term, world.signature)).parameters.length === arity);
  const layouts = new TermMap<{ form: Term; leaning: number }>();
  for (const [found, tested] of selections(ofArity(1)).filter(({ length }) => length === 2)) {
    for (const path of selections(ofArity(2))) {
      const moved = path.reduce(
        (set, relation) => lambda(some(apply(relation, [bound(1), bound(0)]), here(set))),
        found,
      );
      const form = normalize(some(here(tested), here(moved)));
      layouts.set(form, { form, leaning: path.length === 0 || tested === ofArity(1)[0] ? 0 : -CONVERSE });
    }
  }
  const all = layouts.values();
  return { layouts: all.map(({ form }) => form), leanings: all.map(({ leaning }) => leaning) };
}
