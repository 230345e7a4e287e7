// Times sentences about scenes: the warm median of an answer on CNLVR's dev set, and a form on small and large scenes.
import { createEngine } from "@denotate/core";
import { loadCnlvr } from "@denotate/datasets";
import { parseTerm } from "@denotate/logic";
import { createEvaluator } from "@denotate/worlds";
import { compileSceneForm, type Scene, sceneFacts, sceneModel, sceneSource, sceneWorld } from "@denotate/worlds/scenes";
import { loadSceneParser } from "denotate";
import { median, medianMs } from "./timing.js";

const dev = loadCnlvr("dev");
const sentences = [...new Map(dev.map((example) => [example.sentence, example])).values()];
const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

/** With `afresh`, no sentence reuses the search of another with the same abstract sentence. */
async function timeAnswers(afresh: boolean): Promise<{ ms: number; cpuMs: number }> {
  const [wall, cpu]: number[][] = [[], []];
  const parser = await loadSceneParser({ remember: afresh ? 0 : undefined });
  for (const { sentence, scene } of sentences) {
    const [started, used] = [performance.now(), cpuMs()];
    await createEngine({ ...sceneSource(scene), parsers: [parser] }).ask(sentence);
    wall.push(performance.now() - started);
    cpu.push(cpuMs() - used);
  }
  return { ms: median(wall), cpuMs: median(cpu) };
}

for (let pass = 0; pass < 2; pass++) await timeAnswers(true);
console.log("A sentence, searched afresh", await timeAnswers(true));
console.log("A sentence, sharing searches", await timeAnswers(false));

const form = parseTerm("all b.(count(λx.(inside(x,b) & exists y.(above(x,y) & color(x) = color(y)))) >= 0)", {
  signature: sceneWorld().signature,
});
const items = dev.flatMap(({ scene }) => scene.boxes.flat());
const large: Scene = { boxes: Array.from({ length: 20 }, (_, box) => items.slice(50 * box, 50 * (box + 1))) };
for (const [name, scene] of Object.entries({ small: dev[0].scene, large })) {
  const [model, facts, test] = [sceneModel(scene), sceneFacts(scene), compileSceneForm(form)];
  console.log(`A ${name} scene, in ms`, {
    load: await medianMs(() => sceneModel(scene), 3),
    planned: await medianMs(() => createEvaluator(model).evaluate(form), 11),
    compiled: await medianMs(() => test?.(facts), 11),
  });
}
