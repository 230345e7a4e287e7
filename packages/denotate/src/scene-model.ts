import type { Parser, World } from "@denotate/core";
import { fetchReader, type ReadFile } from "@denotate/core/folder";
import { lazy } from "@denotate/logic/internal";
import type { AbstractNeuralOptions } from "@denotate/neural-parser";
import type { SceneWorld } from "@denotate/worlds/scenes";

export type SceneParserOptions = AbstractNeuralOptions;

/** The re-ranker hardly ever chooses a form beyond these. */
const SEARCH: SceneParserOptions = { margin: 5, spread: 5 };

/** Whether a world is a scene's. `world.scene` is then the scene. */
export function isSceneWorld(world: World): world is SceneWorld {
  return "scene" in world;
}

/** The packages are imported here, so that asking anything else never pays for them. */
export async function openSceneParser(
  read: ReadFile,
  { threads = 1, ...options }: SceneParserOptions,
): Promise<Parser> {
  const [{ abstractNeuralParser, readAbstractModel }, { sceneWorld }] = await Promise.all([
    import("@denotate/neural-parser"),
    import("@denotate/worlds/scenes"),
  ]);
  return abstractNeuralParser(await readAbstractModel(read), sceneWorld(), { ...SEARCH, ...options, threads });
}

/** A parser that is loaded by the first sentence. */
export function lazySceneParser(load: () => Promise<Parser>): Parser {
  const loaded = lazy(load);
  return { name: "neural", parse: async (...sentence) => (await loaded()).parse(...sentence) };
}

/** Fetches the shipped parser of sentences about scenes from beside the page's own scripts. */
export async function loadSceneParser(options: SceneParserOptions = {}): Promise<Parser> {
  return openSceneParser(fetchReader((await import("@denotate/model-scenes")).modelFileUrl), options);
}
