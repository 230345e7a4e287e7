export { tableFromRecords } from "./formats/records.js";
export type { LoadedTable } from "./layout/sheet.js";
export { LIMITS } from "./limits.js";
export type { ColumnType, ParseOptions, ReadOptions } from "./options.js";
export { parseRows, parseTables, type TextRow } from "./parse-tables.js";
