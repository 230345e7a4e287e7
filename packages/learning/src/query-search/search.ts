import type { Source } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { type Database, lowerQuery, type Query, type Said, type TableWorld } from "@denotate/worlds";
import type { AnswerRows } from "../synthesis/answers.js";
import { type Evidence, gatherEvidence, type Mention, overlaps } from "./evidence.js";
import { abstract, fill, type Macro } from "./macros.js";
import { comparedWith, learnPriors, type Priors } from "./priors.js";

/** A question about the first table of a world, with its right query. */
export interface KnownQuery {
  readonly question: string;
  readonly query: Query;
  readonly world: TableWorld;
}

export interface FoundQuery {
  readonly query: Query;
  /** The log of how likely the query was before it was run. */
  readonly score: number;
}

/** Finds queries on a world's first table that give a question's answer, the likeliest first. */
export type SearchQueries = (
  question: string,
  source: Source<Database> & { readonly world: TableWorld },
  isRight: (rows: AnswerRows) => boolean,
) => Promise<FoundQuery[]>;

/** If no query this likely gives the answer, those that do mostly give it by chance. */
const CREDIBLE = Math.log(0.02);
/** How far below the best query found another may be. */
const MARGIN = Math.log(20);
const HOPELESS = CREDIBLE - MARGIN;
const [MAX_TRIED, MAX_FOUND] = [120, 8];
/** The cost of a value that is only part of a cell, or a word of a header too. */
const LOOSE = 0.7;

/** The ways to give a macro's values, such that each value that the question mentions is used. */
function chooseValues({ values }: Macro, { mentions }: Evidence): Mention[][] {
  const ways = values.reduce(
    (found: Mention[][], hole) =>
      found
        .flatMap((chosen) => {
          const fits = (mention: Mention): boolean =>
            mention.said.kind === hole.kind &&
            chosen.every((other, at) => {
              if (overlaps(other, mention)) return false;
              if (values[at].column !== hole.column)
                return other.column === undefined || other.column !== mention.column;
              return other.said.kind !== hole.kind || other.column === mention.column;
            });
          return mentions
            .filter(fits)
            .map((mention) => [...chosen, mention])
            .slice(0, MAX_TRIED);
        })
        .slice(0, MAX_TRIED),
    [[]],
  );
  const binding = mentions.filter((mention) => mention.binding);
  return ways.filter((chosen) => binding.every((mention) => chosen.some((other) => overlaps(other, mention))));
}

function propose(evidence: Evidence, priors: Priors): FoundQuery[] {
  const { table } = evidence;
  const known = new Map<string, number[]>();
  const ofColumns = (role: string, compared: readonly Said[]): number[] => {
    const key = JSON.stringify([role, compared]);
    if (!known.has(key)) known.set(key, priors.ofColumns(evidence, role, compared));
    return known.get(key) as number[];
  };
  const proposals = priors.ofMacros(evidence).flatMap((prior, at) => {
    const macro = priors.macros[at];
    return (prior < HOPELESS ? [] : chooseValues(macro, evidence)).flatMap((chosen) => {
      const values = chosen.map(({ said }) => said);
      let ways = [{ columns: [] as string[], score: prior - LOOSE * chosen.filter(({ binding }) => !binding).length }];
      macro.roles.forEach((role, slot) => {
        const settled = chosen.find(({ column }, hole) => column && macro.values[hole].column === slot)?.column;
        const options: [string, number][] = settled
          ? [[settled, 0]]
          : ofColumns(role, comparedWith(macro, slot, values)).map((log, i) => [table.columns[i].name, log]);
        ways = ways.flatMap(({ columns, score }) =>
          options
            .filter(([name, log]) => !columns.includes(name) && score + log >= HOPELESS)
            .map(([name, log]) => ({ columns: [...columns, name], score: score + log })),
        );
      });
      return ways.map(({ columns, score }) => ({
        query: fill(macro.template, table.name, { columns, values }),
        score,
      }));
    });
  });
  return proposals.sort((a, b) => b.score - a.score).slice(0, MAX_TRIED);
}

/**
 * Learns the common shapes of some known queries, and the words that call for each. The search that it gives fills
 * those shapes with a table's columns and a question's values, and runs the likely ones.
 */
export function querySearch(known: readonly KnownQuery[]): SearchQueries {
  const priors = learnPriors(
    known.map(({ question, query, world }) => {
      const evidence = gatherEvidence(question, world.tables[0]);
      const numbers = evidence.mentions.flatMap(({ said }) => (said.kind === "number" ? [said.value] : []));
      return { evidence, ...abstract(query, numbers) };
    }),
  );
  return async (question, { world, executor, situation }, isRight) => {
    const found = new Map<string, FoundQuery>();
    let best: number | undefined;
    for (const proposal of propose(gatherEvidence(question, world.tables[0]), priors)) {
      if (found.size === MAX_FOUND || proposal.score < (best === undefined ? CREDIBLE : best - MARGIN)) break;
      const key = JSON.stringify(proposal.query);
      try {
        const [outcome] = await executor.execute([lowerQuery(proposal.query, world).form], situation);
        if (!outcome.ok || found.has(key) || !isRight(executor.view(outcome.denotation).rows)) continue;
        found.set(key, proposal);
        best ??= proposal.score;
      } catch (error) {
        // A shape may ask for the sum of a text.
        if (!(error instanceof DenotateError)) throw error;
      }
    }
    return [...found.values()];
  };
}
