export type { ParseOptions, ReadOptions } from "./options.js";
export { parseTables } from "./parse-tables.js";
