// Bundlers for the web take browser.ts instead, which is this without the file system.
export { readTables } from "@denotate/tables/node";
export * from "./browser.js";
export { isBuiltInExecutor, type OpenOptions } from "./databases.js";
export { open, readLexicon, readSource, readText } from "./node.js";
export { createEngine, fromFiles, fromRecords, loadSceneParser, loadTableModel } from "./node-model.js";
export { fileStore, fileStore as termsFile } from "./node-store.js";
