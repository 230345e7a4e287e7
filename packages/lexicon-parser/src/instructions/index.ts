export {
  type FollowedSentence,
  type Follower,
  type Following,
  type FollowOptions,
  instructionFollower,
} from "./follower.js";
export { type Demonstration, type LearnOptions, learnInstructions } from "./learn.js";
export { INSTRUCTION_SEED } from "./seed.js";
