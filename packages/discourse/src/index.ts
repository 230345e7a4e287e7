export { drsToTerm, type LogicOptions, type LogicSymbol } from "./drs/logic.js";
export { parseDrs } from "./drs/notation.js";
export { layOut, printDrs } from "./drs/print.js";
export {
  accessibleFrom,
  argumentsIn,
  boxesOf,
  type Condition,
  type Count,
  conditionsIn,
  type Drs,
  type Duplex,
  type Equal,
  type Implies,
  mapCondition,
  type Named,
  type Not,
  type Or,
  type Place,
  type Predicate,
  type Proposition,
  type Referent,
  type ReferentKind,
  type WordClass,
} from "./drs/types.js";
export { openReader, Reader, type ReadOptions } from "./reader.js";
export type { DiscourseReading, Sentence, Word } from "./reading.js";
export type { Supertagger } from "./tagger/tagger.js";
