// A worker does not inherit its parent's loader of TypeScript.
import { register } from "tsx/esm/api";

register();
await import("./serve.ts");
