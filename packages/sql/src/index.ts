export { toSql } from "./compile/compile.js";
export type { DialectName } from "./dialects/dialect.js";
export type { SqlSchema } from "./schema.js";
