import { lazy } from "@denotate/logic/internal";
import { type Scene, type ScenePart, sceneParts, sceneSource } from "@denotate/worlds/scenes";
import { createEngine, loadSceneParser, type Status } from "denotate";

export interface Judgement {
  readonly status: Status;
  /** Absent if the sentence was declined. */
  readonly truth?: boolean;
  readonly reading: string | null;
  readonly form: string | null;
  readonly reason: string | null;
  readonly parts: readonly ScenePart[];
  readonly ms: number;
}

const parser = lazy(loadSceneParser);

/** Reads a sentence and tests it on a scene. */
export async function judge(sentence: string, scene: Scene): Promise<Judgement> {
  const source = sceneSource(scene);
  const { status, rows, reading, form, reason, term, ms } = await createEngine({
    ...source,
    parsers: [await parser()],
  }).ask(sentence);
  const parts = term && status !== "declined" ? sceneParts(term, source.situation) : [];
  return { status, truth: rows[0]?.[0] as boolean | undefined, reading, form, reason, parts, ms };
}
