export { compileSceneForm } from "./compile.js";
export { sceneEnglish } from "./describe.js";
export { type SceneFacts, sceneFacts } from "./facts.js";
export { type ScenePart, sceneParts } from "./parts.js";
export { parseScene, readScene } from "./read-scene.js";
export * from "./scene.js";
export * from "./scene-source.js";
export * from "./svg.js";
