import { defineCommand, usageError, wholeNumber } from "../command.js";
import { amount, print } from "../output/terminal.js";
import { ACCESS_OPTIONS, readAccess } from "../server/access.js";
import { createApp } from "../server/app.js";
import { listen } from "../server/listen.js";
import { ENGINE_OPTIONS, timeoutOf, whenInterrupted } from "../server/options.js";
import { Pool } from "../server/pool.js";

const MAX_ANSWER_BYTES = 8 * 2 ** 20;
const DEFAULT_MAX_ROWS = 10_000;
const DEFAULT_QUEUE = 256;
const CLIENT_MS = 10_000;
/** Beyond those with a question in the queue. */
const SPARE_CONNECTIONS = 1024;

export const command = defineCommand({
  usage: ["SOURCE... [--port N] [options]"],
  options: {
    port: { value: "N", help: "The port. The default is 4280, and 0 takes any that is free." },
    ...ACCESS_OPTIONS,
    workers: { value: "N", help: "Threads, each with a copy of the data. The default follows the cores and memory." },
    queue: { value: "N", help: "The most questions that may wait for a worker. The default is 256." },
    "max-rows": { value: "N", help: "The most rows in one response. The default is 10000." },
    ...ENGINE_OPTIONS,
  },
  async run(paths, values) {
    if (paths.length === 0) throw usageError("Name what to serve: denotate serve sales.csv");
    const port = wholeNumber("port", values.port, 0, 65_535) ?? 4280;
    const workers = wholeNumber("workers", values.workers, 1, 256);
    const queue = wholeNumber("queue", values.queue, 1, 100_000) ?? DEFAULT_QUEUE;
    const bounds = {
      rows: wholeNumber("max-rows", values["max-rows"], 1, 1_000_000) ?? DEFAULT_MAX_ROWS,
      bytes: MAX_ANSWER_BYTES,
    };
    const timeoutMs = timeoutOf(values);
    const access = await readAccess(values, process.env.DENOTATE_TOKEN);

    const pool = await Pool.open({ paths, values, bounds, workers, queue, timeoutMs });
    const place = { address: access.address, port, maxConnections: queue + SPARE_CONNECTIONS, clientMs: CLIENT_MS };
    const listener = await listen(createApp(pool, access), place).catch(async (error: unknown) => {
      await pool.close();
      throw error;
    });
    const interrupted = whenInterrupted();
    await print(`Listening on ${listener.url} with ${amount(pool.load.workers, "worker")}.`);
    await interrupted;
    await listener.close(pool.close());
    return 0;
  },
});
