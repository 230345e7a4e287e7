export { DenotateError, type ErrorCode, type Span } from "@denotate/logic";
export type * from "./contracts.js";
