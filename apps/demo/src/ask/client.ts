import { startWorker } from "../shell/worker.js";
import address from "./engine/ask-worker.ts?worker&url";
import type { AskService } from "./engine/service.js";

export const { api: service, failure: serviceFailure } = startWorker<AskService>(address);
