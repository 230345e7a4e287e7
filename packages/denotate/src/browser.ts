export {
  type Alternative,
  type Answer,
  type AnswerJson,
  type Cell,
  DenotateError,
  type Engine,
  type Executor,
  isDenotateError,
  type Parser,
  type Ranker,
  type Source,
  type Status,
  type Support,
  type Thresholds,
  type World,
} from "@denotate/core";
export { describe, english } from "@denotate/english";
export { type Lexicon, lexiconParser, parseLexicon } from "@denotate/lexicon-parser";
export { parseDcs, parseTerm, printTerm, type Term } from "@denotate/logic";
export { parseTables } from "@denotate/tables";
export { type ModelSpec, modelSource, tableSource } from "@denotate/worlds";
export type { Choice, Clarification } from "./conversation/clarify.js";
export type { Conversation, Turn } from "./conversation/conversation.js";
export type { ConversationAnswer, ConversationEngine, ConversationOptions } from "./conversation/engine.js";
export type { Definition, Terms } from "./conversation/terms/glossary.js";
export { type Asker, createEngine, fromFiles, fromModel, fromRecords, type Options } from "./engines.js";
export type { DataFile } from "./file-kind.js";
export { isSceneWorld, loadSceneParser, type SceneParserOptions } from "./scene-model.js";
export type { LoadedSource, SourceOptions } from "./sources.js";
export { memoryStore, memoryStore as termsInMemory, type TextStore, type TextStore as TermStore } from "./store.js";
export { loadTableModel, type TableModel, type TableModelOptions } from "./table-model.js";
export type { Correction, Lesson, Lessons, Reading } from "./teaching/lessons.js";
