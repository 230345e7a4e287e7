import { type KnownQuery, querySearch, type SearchQueries } from "@denotate/learning";
import type { Query } from "@denotate/worlds";
import type { TableExample } from "./examples.js";
import { cached } from "./examples-cache.js";

async function learnSearch(examples: readonly TableExample[]): Promise<SearchQueries> {
  const known: KnownQuery[] = [];
  for (const { question, query, verified, open } of examples) {
    if (verified && query) known.push({ question, query, world: (await open()).world });
  }
  return querySearch(known);
}

/**
 * Gives the examples that have no query those that a search finds from their answers. One that people annotated is
 * left alone even if it is not verified: it mostly differs from the gold in wording, and a search would only mislead.
 */
export async function withSearched(
  examples: readonly TableExample[],
  teachers: () => Promise<readonly TableExample[]>,
  name: string,
  refresh: boolean,
): Promise<TableExample[]> {
  let search: SearchQueries | undefined;
  const find = async ({ question, open, isRight }: TableExample): Promise<Query[]> => {
    search ??= await learnSearch(await teachers());
    return (await search(question, await open(), isRight)).map(({ query }) => query);
  };
  const open = examples.filter(({ query }) => query === undefined);
  const found = await cached(`${name}-search`, open, ({ id, question }) => [id, question], find, refresh);
  const byExample = new Map(open.map((example, at) => [example, found[at]]));
  return examples.map((example) => {
    const queries = byExample.get(example);
    return queries?.length ? { ...example, queries } : example;
  });
}
