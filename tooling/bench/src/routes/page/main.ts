import type { Lap } from "../../harness/sample.js";
import { type Request, serve } from "../embedded.js";

async function lap(request: Request): Promise<Lap> {
  const started = performance.now();
  const result = await serve(request);
  return { ms: performance.now() - started, result };
}

Object.assign(globalThis, { lap });
