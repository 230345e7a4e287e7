// Runs a command beside throwaway servers, whose addresses it gets as DENOTATE_TEST_POSTGRES and DENOTATE_TEST_TRINO:
//   node tooling/servers/with.js postgres trino -- npx vitest run packages/sql
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPostgres } from "./postgres.js";
import { startTrino } from "./trino.js";

const STARTERS = { postgres: startPostgres, trino: startTrino };
const split = process.argv.indexOf("--");
const [names, [command, ...args]] = [process.argv.slice(2, split), process.argv.slice(split + 1)];
if (split < 0 || command === undefined || !names.every((name) => Object.hasOwn(STARTERS, name))) {
  console.error("Usage: node tooling/servers/with.js [postgres] [trino] -- COMMAND...");
  process.exit(2);
}

async function run(cleanUps) {
  const env = { ...process.env };
  for (const name of names) {
    const folder = mkdtempSync(join(tmpdir(), `denotate-${name}-`));
    cleanUps.unshift(() => rmSync(folder, { recursive: true, force: true }));
    const { url, ready, stop } = await STARTERS[name](folder);
    cleanUps.unshift(stop);
    await ready;
    env[`DENOTATE_TEST_${name.toUpperCase()}`] = url;
  }
  const child = spawn(command, args, { env, stdio: "inherit" });
  cleanUps.unshift(() => child.kill());
  return (await once(child, "exit"))[0] ?? 1;
}

const cleanUps = [];
const interrupted = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal))).then(() => 130);
const code = await Promise.race([run(cleanUps), interrupted]).catch((error) => {
  console.error(error.message);
  return 1;
});
for (const cleanUp of cleanUps) await cleanUp();
process.exit(code);
