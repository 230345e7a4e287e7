import { createRequire } from "node:module";

/** This file and what is built from it both lie one folder below the manifest. */
export function version(): string {
  return createRequire(import.meta.url)("../package.json").version;
}
