export { type MapSituation, mapExecutor, mapSource, type Route } from "./executor.js";
export type { Leg } from "./legs.js";
export {
  createMap,
  type Heading,
  type MapSpec,
  type Passage,
  type Place,
  type Point,
  type Pose,
  type RouteMap,
  type Start,
} from "./map.js";
export { type ParseMapOptions, parseMap, parseStart } from "./read-map.js";
export type { Landmark } from "./vocabulary.js";
export { type Action, type Walk, Walker } from "./walker.js";
