import { finished } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { defineCommand, usageError } from "../command.js";
import { printError } from "../output/terminal.js";
import { ENGINE_OPTIONS, timeoutOf, whenInterrupted } from "../server/options.js";
import { Pool } from "../server/pool.js";
import { createTools, TOOL_BOUNDS } from "../server/tools.js";

export const command = defineCommand({
  usage: ["SOURCE... [options]"],
  options: ENGINE_OPTIONS,
  async run(paths, values) {
    if (paths.length === 0) throw usageError("Name what to offer: denotate mcp sales.csv");
    const timeoutMs = timeoutOf(values);
    // One assistant asks one thing at a time, so a second copy of the data would be wasted.
    const pool = await Pool.open({ paths, values, bounds: TOOL_BOUNDS, workers: 1, queue: 256, timeoutMs });
    const tools = createTools(pool);
    tools.server.onerror = (error) => printError(`A message could not be handled: ${error.message}`);
    const done = Promise.race([whenInterrupted(), finished(process.stdin, { writable: false }).catch(() => undefined)]);
    await tools.connect(new StdioServerTransport());
    await done;
    // The last calls must reach the pool before it closes, and their results must leave before the transport does.
    await nextTurn();
    await pool.close();
    await tools.close();
    return 0;
  },
});
