export * from "./relational/database.js";
export type * from "./relational/table.js";
