import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { printError } from "../output/terminal.js";
import { version } from "../version.js";
import { type Access, checkSite, checkToken } from "./access.js";
import { ServerError } from "./errors.js";
import { openApi } from "./openapi.js";
import type { Pool } from "./pool.js";
import { QUESTION, type Question } from "./shapes.js";

const MAX_BODY_BYTES = 64 * 1024;
const METHODS = { "/ask": "POST", "/schema": "GET", "/health": "GET", "/openapi.json": "GET" };
const EXAMPLE = 'Send JSON in UTF-8, such as {"question": "How many rows are there?"}.';

async function questionIn(c: Context): Promise<Question> {
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await c.req.arrayBuffer()));
  } catch {
    throw new ServerError("bad_request", `The body is not JSON. ${EXAMPLE}`);
  }
  const checked = QUESTION.safeParse(body);
  if (checked.success) return checked.data;
  const faults = checked.error.issues.map(({ path, message }) => `${path.join(".") || "The body"}: ${message}.`);
  throw new ServerError("bad_request", faults.join(" "));
}

function refuse(c: Context, error: ServerError): Response {
  if (error.status === 401) c.header("WWW-Authenticate", "Bearer");
  if (error.status === 503) c.header("Retry-After", "1");
  return c.json(error.toJSON(), error.status);
}

export function createApp(pool: Pick<Pool, "ask" | "schema" | "load">, access: Access): Hono {
  const app = new Hono();
  const description = openApi(version(), access.tokenDigest !== undefined);

  app.use((c, next) => {
    c.header("Cache-Control", "no-store");
    c.header("X-Content-Type-Options", "nosniff");
    checkSite(access, new URL(c.req.url), c.req.header("Origin"));
    return next();
  });
  if (access.origins.length > 0) {
    const allowed = { allowMethods: ["GET", "POST"], allowHeaders: ["Authorization", "Content-Type"], maxAge: 600 };
    app.use(cors({ origin: [...access.origins], exposeHeaders: ["Retry-After"], ...allowed }));
  }

  // Probes seldom carry a token, and this tells nothing of the data.
  app.get("/health", (c) => {
    if (pool.load.workers === 0) throw new ServerError("unavailable");
    return c.json({ status: "ok", ...pool.load, memory: process.memoryUsage.rss() });
  });
  app.use((c, next) => {
    checkToken(access, c.req.header("Authorization"));
    return next();
  });

  const tooLarge = (c: Context): Response =>
    refuse(c, new ServerError("request_too_large", `A body may have at most ${MAX_BODY_BYTES} bytes.`));
  app.post("/ask", bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }), async (c) => {
    const json = await pool.ask(await questionIn(c), c.req.raw.signal);
    return c.body(json, 200, { "Content-Type": "application/json" });
  });
  app.get("/schema", (c) => c.json(pool.schema));
  app.get("/openapi.json", (c) => c.json(description));

  for (const [path, method] of Object.entries(METHODS)) {
    app.all(path, (c) => {
      c.header("Allow", method);
      return refuse(c, new ServerError("wrong_method", `${path} takes ${method}.`));
    });
  }
  const routes = Object.entries(METHODS).map(([path, method]) => `${method} ${path}`);
  app.notFound((c) => refuse(c, new ServerError("not_found", `The routes are: ${routes.join(", ")}.`)));
  app.onError((error, c) => {
    if (error instanceof ServerError) return refuse(c, error);
    // A client that leaves in the middle of its body is no fault of ours.
    if ((error as NodeJS.ErrnoException).code !== "ECONNRESET") printError(`Unexpected failure. ${error.stack}`);
    return refuse(c, new ServerError("failed", "The server failed."));
  });
  return app;
}
