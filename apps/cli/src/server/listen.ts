import { once } from "node:events";
import { createServer, type Server, STATUS_CODES } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { usageError } from "../command.js";
import { printError } from "../output/terminal.js";
import { ServerError, type ServerErrorCode } from "./errors.js";

export interface Place {
  readonly address: string;
  readonly port: number;
  readonly maxConnections: number;
  /** How long a client has to send its request. It has three times that to read the response. */
  readonly clientMs: number;
}

export interface Listener {
  readonly url: string;
  /** Takes no new connections, and ends the rest once `finishing` has given them their answers. */
  close(finishing: Promise<void>): Promise<void>;
}

const LAST_WRITES_MS = 1000;

const CLIENT_ERRORS: ReadonlyMap<string | undefined, ServerErrorCode> = new Map([
  ["ERR_HTTP_REQUEST_TIMEOUT", "slow_request"],
  ["HPE_HEADER_OVERFLOW", "request_too_large"],
]);

/** What Node refuses before there is a request is told in JSON too. */
function refuseConnection(cause: NodeJS.ErrnoException, socket: Duplex): void {
  const error = new ServerError(CLIENT_ERRORS.get(cause.code) ?? "bad_request");
  const body = JSON.stringify(error);
  const head = `HTTP/1.1 ${error.status} ${STATUS_CODES[error.status]}\r\nConnection: close\r\n`;
  if (socket.writable && socket.writableLength === 0)
    socket.write(`${head}Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
  socket.destroy();
}

async function bind(server: Server, { address, port }: Place): Promise<void> {
  try {
    await once(server.listen(port, address), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE") throw usageError(`Cannot listen on ${address}, port ${port}: ${message}.`);
    throw usageError(`Port ${port} is in use. Choose another with --port, or --port 0 for any that is free.`);
  }
}

export async function listen(app: Hono, place: Place): Promise<Listener> {
  const { address, clientMs } = place;
  const handle = getRequestListener(app.fetch, {
    errorHandler: () =>
      Response.json(new ServerError("bad_request", "The Host or the path is not valid."), { status: 400 }),
  });
  const limits = { headersTimeout: clientMs, requestTimeout: clientMs, connectionsCheckingInterval: clientMs / 10 };
  const server = createServer({ ...limits, requireHostHeader: false }, async (request, response) => {
    await handle(request, response);
    if (response.writableFinished || response.destroyed) return;
    const timer = setTimeout(() => response.destroy(), 3 * clientMs).unref();
    response.once("close", () => clearTimeout(timer));
  });
  server.maxConnections = place.maxConnections;
  server.on("clientError", refuseConnection);
  await bind(server, place);
  server.on("error", (error) => printError(`Cannot take a connection: ${error.message}`));

  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${(server.address() as AddressInfo).port}`,
    async close(finishing: Promise<void>): Promise<void> {
      const closed = once(server.close(), "close");
      await finishing;
      server.closeIdleConnections();
      const timer = setTimeout(() => server.closeAllConnections(), LAST_WRITES_MS);
      await closed;
      clearTimeout(timer);
    },
  };
}
