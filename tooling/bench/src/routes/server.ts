import { once } from "node:events";
import { Agent, request } from "node:http";
import { json, text } from "node:stream/consumers";
import type { AnswerJson } from "denotate";
import type { Rows } from "../harness/case.js";
import { timed } from "../harness/clock.js";
import type { Route } from "../harness/route.js";
import { sample } from "../harness/sample.js";
import { startCommand, type Usage } from "./command.js";

export interface Server {
  call<Reply>(path: string, body?: object): Promise<Reply>;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

/** Starts `denotate serve` on a free port of loopback. */
export async function startServer(args: readonly string[], cwd: string, signal?: AbortSignal): Promise<Server> {
  const server = startCommand(["serve", ...args, "--port", "0"], cwd, signal);
  const complaint = text(server.stderr);
  const exited = once(server, "exit").catch(() => []);
  const [line] = await Promise.race([once(server.stdout, "data"), exited]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (url === undefined) throw new Error((await complaint) || "The server did not start.");
  // The probe's report on that line.
  await once(server, "message");
  const agent = new Agent({ keepAlive: true });
  return {
    async call<Reply>(path: string, body?: object): Promise<Reply> {
      const sent = request(url + path, {
        agent,
        method: body ? "POST" : "GET",
        headers: { "Content-Type": "application/json" },
      });
      const [response] = await once(sent.end(JSON.stringify(body)), "response");
      const reply = await json(response);
      if (response.statusCode !== 200) throw new Error(JSON.stringify(reply));
      return reply as Reply;
    },
    async usage(): Promise<Usage> {
      server.send("usage");
      return (await once(server, "message", { signal }))[0];
    },
    async stop(): Promise<void> {
      agent.destroy();
      server.kill();
      await exited;
    },
  };
}

/** A request's round trip, with one client and one worker. From files, the server's start counts too. */
export const serverRoute: Route = {
  offers: ({ server }) => server !== undefined,
  gauge: ({ server: options = [], fromFiles }) => ({
    async measure({ folder, sources, rounds }, signal) {
      const started = await timed(() => startServer([...sources, ...options, "--workers", "1"], folder, signal));
      const server = started.result;
      try {
        const cost = await sample(fromFiles ? rounds.slice(0, 1) : rounds, async (tasks) => {
          const usedBefore = fromFiles ? 0 : (await server.usage()).cpuMs;
          const [result, sent]: [Rows[], number] = [[], performance.now()];
          for (const task of tasks) result.push((await server.call<AnswerJson>("/ask", { question: task.text })).rows);
          const ms = performance.now() - sent + (fromFiles ? started.ms : 0);
          return { result, ms, cpuMs: (await server.usage()).cpuMs - usedBefore };
        });
        return { ...cost, peakMb: (await server.usage()).peakMb };
      } finally {
        await server.stop();
      }
    },
  }),
};
