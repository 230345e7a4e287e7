export { drsToTerm, type LogicOptions, type LogicSymbol } from "./drs/logic.js";
export { parseDrs } from "./drs/notation.js";
export { layOut, printDrs } from "./drs/print.js";
export * from "./drs/types.js";
export { openReader, Reader, type ReadOptions } from "./reader.js";
export type { DiscourseReading, Sentence, Word } from "./reading.js";
export type { Supertagger } from "./tagger/tagger.js";
