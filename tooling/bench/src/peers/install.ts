// Peers are installed under the user's cache, once, and never into the workspace.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Missing } from "../harness/route.js";

const PEERS = join(process.env.DENOTATE_CACHE || join(homedir(), ".cache", "denotate"), "peers");
const LLAMA_VERSION = "3.22.3";

function run(command: string, ...args: string[]): void {
  // Standard output is the table's, so an installer talks on standard error.
  const { status } = spawnSync(command, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Missing(`it could not be installed, as this failed: ${command} ${args.join(" ")}`);
}

function installOnce(name: string, install: (folder: string) => void): string {
  const folder = peerFile(name);
  const mark = join(folder, "installed");
  if (existsSync(mark)) return folder;
  console.error(`Installing ${name} in ${folder}`);
  mkdirSync(folder, { recursive: true });
  install(folder);
  writeFileSync(mark, "");
  return folder;
}

/** The path of a Python that has these packages. */
export function pythonWith(...packages: string[]): string {
  const python = (folder: string): string => join(folder, "bin", "python");
  return python(
    installOnce(packages[0].replace("==", "-"), (folder) => {
      run("python3", "-m", "venv", folder);
      run(python(folder), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...packages);
    }),
  );
}

export function peerFile(name: string): string {
  return join(PEERS, name);
}

export function peerScript(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

/** The entry of node-llama-cpp, which picks the fastest build of llama.cpp for this CPU. Its GPU builds are left out. */
export function llamaEntry(): string {
  const platform = process.platform === "darwin" ? "mac" : process.platform;
  const build = `${platform}-${process.arch}`.replace("mac-arm64", "mac-arm64-metal");
  const packages = ["node-llama-cpp", `@node-llama-cpp/${build}`].map((name) => `${name}@${LLAMA_VERSION}`);
  const folder = installOnce(`node-llama-cpp-${LLAMA_VERSION}`, (prefix) =>
    run("npm", "install", "--prefix", prefix, "--ignore-scripts", "--omit=optional", ...packages),
  );
  return join(folder, "node_modules", "node-llama-cpp", "dist", "index.js");
}

/** A GGUF file as it is, or a Hugging Face model by name, fetched and converted. */
export function modelFile(model: string): string {
  if (model.endsWith(".gguf")) return model;
  const file = peerFile(`${model.replace("/", "--")}.gguf`);
  if (existsSync(file)) return file;
  const python = pythonWith("gguf==0.19.0", "huggingface_hub", "ml_dtypes", "safetensors");
  run(python, peerScript("to-gguf.py"), model, `${file}.partial`);
  renameSync(`${file}.partial`, file);
  return file;
}
