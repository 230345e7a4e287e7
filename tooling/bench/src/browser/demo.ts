// The sizes of the library's bundle and of the demo's scripts, and the smoothness of scrolling, in headless Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Site, startSite } from "../../../../apps/demo/test/site.js";
import { median } from "../harness/clock.js";
import { firstAnswer } from "../routes/demo.js";
import { libraryBundle } from "./bundle.js";

const CSV = fileURLToPath(new URL("../../../../examples/sales.csv", import.meta.url));
const QUESTION = "total revenue by region";

/** Milliseconds between frames, while 100,000 rows scroll by at six rows a frame. */
async function frameTimes({ browser, url }: Site): Promise<number[]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1200 } });
  page.setDefaultTimeout(300_000);
  await page.goto(`${url}?parser=lexicon`);
  await page.getByRole("button", { name: "Bike share" }).click();
  await page.getByText("All 100,000 rows").waitFor();
  await page.waitForTimeout(2000);
  return page.evaluate<number[]>(`(async () => {
    const grid = document.querySelector(".data-panel .grid");
    const times = [];
    for (let frame = 0; frame <= 300; frame++) {
      grid.scrollTop += 192;
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, at) => time - times[at]);
  })()`);
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

console.log(`library, gzipped: ${kilobytes((await libraryBundle()).bytes)}`);
const site = await startSite();
try {
  const { scripts } = await firstAnswer(site, "lexicon", CSV, QUESTION);
  const sizes = scripts.map((file) => [file, gzipSync(readFileSync(join(site.folder, file))).length] as const);
  console.log(`demo up to a first answer, gzipped: ${kilobytes(sizes.reduce((sum, [, bytes]) => sum + bytes, 0))}`);
  for (const [file, bytes] of sizes) console.log(`  ${kilobytes(bytes)} ${file}`);
  const frames = (await frameTimes(site)).sort((a, b) => a - b);
  console.log(
    `scrolling: ${median(frames).toFixed(1)} ms a frame, ${frames[Math.floor(0.95 * frames.length)].toFixed(1)} at p95`,
  );
} finally {
  await site.close();
}
