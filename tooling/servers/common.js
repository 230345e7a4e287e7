import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const HOST = "127.0.0.1";

export async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Waits until `isReady` says so, and fails if one of the processes ends first or the time runs out. */
export async function waitFor(name, isReady, processes, seconds) {
  for (const deadline = Date.now() + seconds * 1000; !(await isReady().catch(() => false)); await sleep(250)) {
    if (processes.some(({ exitCode }) => exitCode !== null)) throw new Error(`${name} ended while starting.`);
    if (Date.now() > deadline) throw new Error(`${name} was not ready after ${seconds} s.`);
  }
}

export async function stopAll(processes, signal) {
  const running = processes.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null);
  await Promise.all(running.map((child) => child.kill(signal) && once(child, "exit")));
}
