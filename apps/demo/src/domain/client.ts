import { startWorker } from "../shell/worker.js";
import address from "./domain-worker.ts?worker&url";
import type { DomainService } from "./service.js";

export const worker = startWorker<DomainService>(address);
