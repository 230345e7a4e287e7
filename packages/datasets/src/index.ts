export * from "./data-folder.js";
export * from "./everyday.js";
export { percent } from "./match-rows.js";
export * from "./spider.js";
