export { type MapSituation, mapExecutor, mapSource, type Route } from "./executor.js";
export { whyNot } from "./explain.js";
export { sequenceOf } from "./forms.js";
export type { Leg } from "./legs.js";
export {
  createMap,
  HEADINGS,
  type Heading,
  type MapSpec,
  type Passage,
  type Place,
  type Point,
  type Pose,
  pointText,
  poseText,
  type RouteMap,
  type Start,
} from "./map.js";
export { type ParseMapOptions, parseMap, parseStart } from "./read-map.js";
export { COMPASS, type Landmark, mapSignature, routeSignature } from "./vocabulary.js";
export { type Action, type Walk, Walker } from "./walker.js";
