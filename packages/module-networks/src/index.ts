export type { Chance, InspectedStep, PictureDenotation, Soft } from "./denotation.js";
export { type ModuleNetwork, moduleNetwork, type Perceived } from "./executor.js";
export {
  type Design,
  jointParserReader,
  type PictureModel,
  type Proviso,
  pictureModelFiles,
  pictureWorld,
  readPictureModel,
} from "./model.js";
export type { Value, Vocabulary } from "./modules.js";
export { variedSight } from "./training/augment.js";
export type { Course } from "./training/course.js";
export { type Exercise, trainJointly } from "./training/joint.js";
export {
  type Answered,
  type LearnerOptions,
  type ModuleLearner,
  moduleLearner,
  type Trial,
} from "./training/learner.js";
export { unpractisedIn } from "./training/practice.js";
export { type Lesson, trainModules } from "./training/train.js";
export { decodePicture } from "./vision/decode.js";
export type { Position } from "./vision/geometry.js";
export { paletteOf } from "./vision/palette.js";
export type { Box, Picture } from "./vision/picture.js";
export { segment } from "./vision/segment.js";
export { fitsFrame, type Regions, type Shown, type Sight, see, type Vision } from "./vision/sight.js";
