import { fetchReader } from "@denotate/core/folder";
import type { Follower } from "@denotate/lexicon-parser/instructions";
import { modelFileUrl } from "@denotate/model-instructions";
import { shippedFollower } from "./shipped.js";

// By name, because the bundler drops a star export of another package that index.ts passes on.
export {
  type Demonstration,
  type FollowedSentence,
  type Follower,
  type Following,
  type FollowOptions,
  INSTRUCTION_SEED,
  instructionFollower,
  type LearnOptions,
  learnInstructions,
} from "@denotate/lexicon-parser/instructions";
export {
  type Action,
  createMap,
  type Heading,
  type MapSpec,
  type Place,
  type Pose,
  parseMap,
  parseStart,
  type RouteMap,
  type Start,
} from "@denotate/worlds/maps";

/** Fetches the shipped lexicon from beside the page's own scripts. */
export function loadFollower(): Promise<Follower> {
  return shippedFollower(fetchReader(modelFileUrl));
}
