import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { lazy } from "@denotate/logic/internal";
import { build } from "vite";
import { CHROMIUM, type Site, serveSite } from "../../../../apps/demo/test/site.js";
import { Missing, type Route } from "../harness/route.js";
import type { Lap } from "../harness/sample.js";
import { embeddedGauge } from "./embedded-gauge.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export function needChromium(): void {
  if (CHROMIUM === undefined)
    throw new Missing("the browser and the demo need Chromium on the path, or $DENOTATE_CHROMIUM.");
}

/** The cases bundled as a user's app would be, and served from `folder`, where their inputs are too. */
export function browserRoute(folder: string): Route {
  let site: Site | undefined;
  const start = lazy(async () => {
    await build({
      configFile: false,
      logLevel: "error",
      root: here("page"),
      base: "./",
      resolve: {
        alias: [
          { find: /^.*\/platform\.js$/, replacement: here("page/platform.ts") },
          { find: /^onnxruntime-web$/, replacement: "onnxruntime-web/wasm" },
        ],
      },
      build: {
        outDir: folder,
        emptyOutDir: false,
        assetsInlineLimit: 0,
        reportCompressedSize: false,
        // Only cases that never run in a page import these.
        rolldownOptions: { external: [/^node:/, /^@duckdb\//, /^@photostructure\//] },
      },
    });
    return serveSite(folder);
  });
  return {
    offers: ({ browser }) => browser === true,
    async gauge(item) {
      needChromium();
      site = await start();
      const page = await site.browser.newPage();
      await page.goto(site.url);
      const session = await page.context().newCDPSession(page);
      await session.send("Performance.enable");
      // The whole process is only timed to 10 ms, so this is the page's own thread.
      const usedMs = async (): Promise<number> => {
        const { metrics } = await session.send("Performance.getMetrics");
        return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
      };
      return embeddedGauge(item, "library", {
        async call({ open, ...request }, signal) {
          const stop = (): Promise<void> => page.close();
          signal.addEventListener("abort", stop);
          const sent = { ...request, open: open && { ...open, folder: basename(open.folder) } };
          try {
            const usedBefore = await usedMs();
            const lap = await page.evaluate<Lap>(`lap(${JSON.stringify(sent)})`);
            return { ...lap, cpuMs: (await usedMs()) - usedBefore };
          } finally {
            signal.removeEventListener("abort", stop);
          }
        },
        close: () => page.close(),
      });
    },
    close: async () => site?.close(),
  };
}
