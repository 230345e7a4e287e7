export { compileSceneForm } from "./compile.js";
export { sceneEnglish } from "./describe.js";
export { type SceneFacts, sceneFacts } from "./facts.js";
export { type ScenePart, sceneParts } from "./parts.js";
export { parseScene, readScene } from "./read-scene.js";
export type { Scene, SceneItem } from "./scene.js";
export { type SceneWorld, sceneModel, sceneSource, sceneWorld } from "./scene-source.js";
export { sceneSvg } from "./svg.js";
