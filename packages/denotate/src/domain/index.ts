// Bundlers for the web take browser.ts instead, which is this without the file system.
export * from "./browser.js";
export { readDomain, type StoredDomain } from "./node-domain.js";
export { exportSheet, type InitReport, importSheet, initDomain, trainStoredDomain } from "./node-workflow.js";
