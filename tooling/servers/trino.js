import { spawn } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { freePort, HOST, stopAll, waitFor } from "./common.js";

const WORKERS = 2;
const PLUGINS = ["tpch", "memory"];
/** Small and quick to start, as three of these share one machine. */
const JVM = ["-server", "-Xmx2G", "-XX:+UseG1GC", "-XX:TieredStopAtLevel=1", "-Djdk.attach.allowAttachSelf=true"];

function writeProperties(path, properties) {
  writeFileSync(
    path,
    Object.entries(properties)
      .map(([name, value]) => `${name}=${value}\n`)
      .join(""),
  );
}

/** A coordinator and two workers on loopback. `TRINO_PREFIX` names a conda environment that has `trino-server`. */
export async function startTrino(folder) {
  const prefix = process.env.TRINO_PREFIX ?? "";
  const home = join(prefix, "opt", "trino-server");
  if (!existsSync(home))
    throw new Error("Set TRINO_PREFIX to the DIR of: micromamba create -y -p DIR -c conda-forge trino-server");
  mkdirSync(join(folder, "plugins"));
  for (const plugin of PLUGINS) symlinkSync(join(home, "plugin", plugin), join(folder, "plugins", plugin));
  const ports = [];
  while (ports.length <= WORKERS) ports.push(await freePort());
  const origin = `http://${HOST}:${ports[0]}`;

  const nodes = ports.map((port, i) => {
    const [etc, data] = ["etc", "data"].map((name) => join(folder, `node${i}`, name));
    mkdirSync(join(etc, "catalog"), { recursive: true });
    writeFileSync(join(etc, "jvm.config"), JVM.join("\n"));
    for (const plugin of PLUGINS)
      writeProperties(join(etc, "catalog", `${plugin}.properties`), { "connector.name": plugin });
    writeProperties(join(etc, "node.properties"), {
      "node.environment": "test",
      "node.id": `node${i}`,
      "node.data-dir": data,
      "node.bind-ip": HOST,
      "node.internal-address": HOST,
      "plugin.dir": join(folder, "plugins"),
    });
    writeProperties(join(etc, "config.properties"), {
      coordinator: i === 0,
      "http-server.http.port": port,
      "discovery.uri": origin,
      ...(i === 0 ? { "node-scheduler.include-coordinator": false } : {}),
    });
    const env = {
      ...process.env,
      PATH: [join(prefix, "lib", "jvm", "bin"), join(prefix, "bin"), process.env.PATH].join(delimiter),
    };
    return spawn(join(home, "bin", "launcher"), ["run", "--etc-dir", etc, "--data-dir", data], {
      env,
      stdio: "ignore",
    });
  });

  async function isReady() {
    const headers = { "X-Trino-User": "denotate" };
    const body =
      "select count(*) from system.runtime.nodes where state = 'active' and (select count(*) from tpch.tiny.region) > 0";
    let reply = await (await fetch(`${origin}/v1/statement`, { method: "POST", headers, body })).json();
    let count = 0;
    while (reply.nextUri) {
      reply = await (await fetch(reply.nextUri, { headers })).json();
      count = reply.data?.[0][0] ?? count;
    }
    return count === nodes.length;
  }
  return {
    url: `trino://denotate@${HOST}:${ports[0]}`,
    ready: waitFor("Trino", isReady, nodes, 1800),
    stop: () => stopAll(nodes, "SIGKILL"),
  };
}
