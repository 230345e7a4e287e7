import { execFileSync, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, HOST, stopAll, waitFor } from "./common.js";

const DEBIAN = "/usr/lib/postgresql";

/** Debian keeps the server's programs off the PATH. */
function program(name) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  return versions.map((version) => join(DEBIAN, version, "bin", name)).find(existsSync) ?? name;
}

/** A new cluster in `folder`, on loopback, with a password. It orders text by English rules, as most real ones do. */
export async function startPostgres(folder) {
  // PostgreSQL refuses to run as root.
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  const user = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : {};
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid);
  const [data, passwordFile, password, port] = [
    join(folder, "data"),
    join(folder, "password"),
    randomUUID(),
    await freePort(),
  ];
  writeFileSync(passwordFile, password);
  const locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"];
  const login = ["--username=denotate", "--auth=scram-sha-256", `--pwfile=${passwordFile}`];
  execFileSync(program("initdb"), ["-D", data, "--no-sync", ...login, ...locale], { ...user, cwd: folder });
  const settings = [`listen_addresses=${HOST}`, `port=${port}`, "unix_socket_directories=", "fsync=off", "jit=off"];
  const args = ["-D", data, ...settings.flatMap((setting) => ["-c", setting])];
  const server = spawn(program("postgres"), args, { ...user, cwd: folder, stdio: "ignore" });
  const stop = () => stopAll([server], "SIGINT");
  const isReady = async () => spawnSync(program("pg_isready"), ["-h", HOST, "-p", String(port)]).status === 0;
  const ready = waitFor("PostgreSQL", isReady, [server], 60);
  return { url: `postgres://denotate:${password}@${HOST}:${port}/postgres`, ready, stop };
}
