export { copyToDatabase, type DatabaseSource, openDatabase, readDatabase } from "./open.js";
export type { DatabaseOptions } from "./source/options.js";
