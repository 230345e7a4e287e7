import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type Browser, chromium } from "playwright-core";
import { preview } from "vite";

const DEMO = fileURLToPath(new URL("..", import.meta.url));

/** `DENOTATE_CHROMIUM`, or else the first on the path. */
export const CHROMIUM: string | undefined =
  process.env.DENOTATE_CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export interface Site {
  readonly url: string;
  /** Where the built files are. */
  readonly folder: string;
  readonly browser: Browser;
  close(): Promise<void>;
}

/** Builds the demo and serves it. */
export async function startSite(): Promise<Site> {
  const folder = await mkdtemp(join(tmpdir(), "denotate-demo-"));
  const build = [join(DEMO, "node_modules/vite/bin/vite.js"), "build", "--outDir", folder, "--emptyOutDir"];
  // A test runner's own NODE_ENV would give React's development build.
  await promisify(execFile)(process.execPath, build, { cwd: DEMO, env: { ...process.env, NODE_ENV: "production" } });
  const site = await serveSite(folder);
  return { ...site, close: () => site.close().then(() => rm(folder, { recursive: true })) };
}

/** Serves a folder on loopback from a sub-path, and starts a browser. */
export async function serveSite(folder: string): Promise<Site> {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: "/some/folder/",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  return {
    url: server.resolvedUrls?.local[0] as string,
    folder,
    browser,
    async close(): Promise<void> {
      await browser.close();
      await server.close();
    },
  };
}
