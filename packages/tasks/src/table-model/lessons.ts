import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import {
  groundings,
  queryOf,
  type Scene,
  type Step,
  type TableLearner,
  type TableLesson,
  unlinkedWords,
} from "@denotate/neural-parser";
import type { Query } from "@denotate/worlds";
import type { TableSource } from "../spider-source.js";
import type { TableExample } from "./examples.js";
import { runQuery } from "./examples-cache.js";

type Sourced = TableLesson & {
  readonly source: TableExample["source"] | "generated";
  readonly group: string;
  readonly question: string;
};

/**
 * A lesson kept as bytes. Each step of training sets off a full garbage collection, which would otherwise have to
 * visit every word of every lesson, and take as long as the step.
 */
export interface PackedLesson extends Pick<Sourced, "source" | "group" | "question"> {
  /** About how many words and names the network sees. */
  readonly size: number;
  open(): TableLesson;
}

function pack({ source, group, question, ...lesson }: Sourced): PackedLesson {
  const size = lesson.scene.words.length + Math.min(lesson.scene.names.length, 25);
  return { source, group, question, size, open: deserialize.bind(undefined, serialize(lesson)) };
}

async function givesAnswer(query: Query | undefined, example: TableExample, source: TableSource): Promise<boolean> {
  const rows = await runQuery(query as Query, source, { timeoutMs: 200 });
  return typeof rows !== "string" && example.isRight(rows);
}

/** Where the question spells a value otherwise than its query does, the answer settles which words are meant. */
async function formsOf(example: TableExample, scene: Scene, source: TableSource): Promise<(readonly Step[])[]> {
  if (example.decline) return unlinkedWords(scene).map((word) => ["absent", word]);
  if (example.queries?.length) {
    const found = example.queries.flatMap((query) => groundings(scene, query).slice(0, 1));
    return found.filter(({ fit }) => fit !== "other").map(({ steps }) => steps);
  }
  const ways = example.query === undefined ? [] : groundings(scene, example.query);
  for (const { steps, fit } of ways) {
    if (fit === "same" || (example.verified && (await givesAnswer(queryOf(steps), example, source)))) return [steps];
  }
  return ways[0]?.fit === "like" ? [ways[0].steps] : [];
}

async function prepareGroup(
  learner: TableLearner,
  examples: readonly TableExample[],
  source: Sourced["source"],
  old: readonly Sourced[],
): Promise<Sourced[]> {
  const data = await examples[0].open();
  const shown = [];
  for (const example of examples) {
    const { question, group, now } = example;
    const scene = learner.read(question, data.world, now === undefined ? undefined : new Date(now));
    const forms = await formsOf(example, scene, data);
    if (forms.length > 0) shown.push({ scene, forms, source, group, question });
  }
  const states = new Map(old.map(({ question, states }) => [question, states]));
  const fresh = shown.filter(({ question }) => !states.has(question));
  for (const [i, lesson] of (await learner.prepare(fresh)).entries()) states.set(fresh[i].question, lesson.states);
  return shown.map((one) => ({ ...one, states: states.get(one.question) ?? [] }));
}

export function byGroup<Item extends { readonly group: string }>(items: readonly Item[]): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    if (groups.has(item.group)) groups.get(item.group)?.push(item);
    else groups.set(item.group, [item]);
  }
  return [...groups.values()];
}

const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 20);

/** The examples whose queries the model can write. Each group's are kept in `folder`, so a resumed run starts soon. */
export async function lessonsOf(
  learner: TableLearner,
  examples: readonly TableExample[],
  folder: string,
  kind?: "generated",
): Promise<PackedLesson[]> {
  mkdirSync(folder, { recursive: true });
  const lessons: PackedLesson[] = [];
  for (const group of byGroup(examples)) {
    const source = kind ?? group[0].source;
    const path = join(folder, digest([source, group[0].group]));
    const key = digest(group.map(({ question, query, queries, verified }) => [question, query, queries, verified]));
    let kept: { key: string; lessons: Sourced[] } = existsSync(path)
      ? deserialize(readFileSync(path))
      : { lessons: [] };
    if (kept.key !== key) {
      kept = { key, lessons: await prepareGroup(learner, group, source, kept.lessons) };
      writeFileSync(`${path}.partial`, serialize(kept));
      renameSync(`${path}.partial`, path);
    }
    lessons.push(...kept.lessons.map(pack));
  }
  return lessons;
}
