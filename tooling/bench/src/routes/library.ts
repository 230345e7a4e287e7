import { fork } from "node:child_process";
import { once } from "node:events";
import type { Route } from "../harness/route.js";
import type { Host } from "./embedded-gauge.js";
import { embeddedGauge } from "./embedded-gauge.js";

/** A process for each row of the table, so that no case warms up another, and one that hangs can be ended. */
function processHost(): Host {
  const child = fork(new URL("library-process.ts", import.meta.url), { stdio: ["ignore", 2, 2, "ipc"] });
  const ended = once(child, "exit").then(([code, signal]) => [{ error: `The process ended with ${code ?? signal}.` }]);
  return {
    async call(request, signal) {
      if (child.connected) child.send(request);
      const [reply] = await Promise.race([once(child, "message", { signal }), ended]);
      if (reply.error !== undefined) throw new Error(reply.error);
      return reply;
    },
    async close() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}

export function libraryRoute(side: "library" | "duckdb"): Route {
  return { offers: (item) => item[side] !== undefined, gauge: (item) => embeddedGauge(item, side, processHost()) };
}
