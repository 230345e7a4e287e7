import { timed } from "../harness/clock.js";
import { type Request, serve } from "./embedded.js";

process.on("message", async (request: Request) => {
  process.send?.(await timed(() => serve(request)).catch((error: Error) => ({ error: error.message })));
});
process.on("disconnect", () => process.exit());
