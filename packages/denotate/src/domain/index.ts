// Bundlers for the web take browser.ts instead, which is this without the file system.
export * from "./browser.js";
export { readDomain, type StoredDomain } from "./node-domain.js";
export { type InitReport, initDomain } from "./node-init.js";
export { exportSheet, importSheet, trainStoredDomain } from "./node-workflow.js";
