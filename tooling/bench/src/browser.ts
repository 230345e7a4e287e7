// Bundle sizes, the time to a first answer, and scrolling, in headless Chromium. Usage: browser.ts [RUNS]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Site, startSite } from "../../../apps/demo/test/site.js";
import { libraryBundle } from "./browser-bundle.js";
import { median } from "./timing.js";

const CSV = fileURLToPath(new URL("../../../examples/sales.csv", import.meta.url));
const QUESTION = "total revenue by region";
const runs = Number(process.argv[2] ?? 5);

interface Visit {
  readonly ms: number;
  /** The scripts that the page and its worker had asked for by the time of the answer. */
  readonly scripts: readonly string[];
}

/** From the start of navigation, with an empty cache, until the answer is on the page. A robot picks the file and types. */
async function firstAnswer({ browser, url }: Site, parser: string): Promise<Visit> {
  const context = await browser.newContext();
  const scripts: string[] = [];
  context.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url().slice(url.length)));
  const page = await context.newPage();
  // The robot lives in the page, since round trips to a driver would be most of the time.
  await page.addInitScript(`
    const until = (selector) => new Promise((resolve) => {
      const look = () => { const found = document.querySelector(selector); if (found) resolve(found); };
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
      look();
    });
    globalThis.answered = (async () => {
      const picker = await until("input[type=file]");
      const files = new DataTransfer();
      files.items.add(new File([${JSON.stringify(readFileSync(CSV, "utf8"))}], "sales.csv"));
      picker.files = files.files;
      picker.dispatchEvent(new Event("change", { bubbles: true }));
      const box = await until("input[role=combobox]");
      box.focus();
      document.execCommand("insertText", false, ${JSON.stringify(QUESTION)});
      await null;
      box.form.requestSubmit();
      await until(".answer");
      return performance.now();
    })();`);
  await page.goto(`${url}?parser=${parser}`, { waitUntil: "commit" });
  const visit = { ms: await page.evaluate<number>("answered"), scripts: [...scripts] };
  await context.close();
  return visit;
}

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
  for (const parser of ["lexicon", "both", "neural"]) {
    const visits: Visit[] = [];
    for (let run = 0; run < runs; run++) visits.push(await firstAnswer(site, parser));
    console.log(`first answer, ${parser}: ${median(visits.map(({ ms }) => ms)).toFixed(0)} ms`);
    if (parser !== "lexicon") continue;
    const sizes = visits[0].scripts.map(
      (file) => [file, gzipSync(readFileSync(join(site.folder, file))).length] as const,
    );
    console.log(`demo up to that answer, gzipped: ${kilobytes(sizes.reduce((sum, [, bytes]) => sum + bytes, 0))}`);
    for (const [file, bytes] of sizes) console.log(`  ${kilobytes(bytes)} ${file}`);
  }
  const frames = (await frameTimes(site)).sort((a, b) => a - b);
  console.log(
    `scrolling: ${median(frames).toFixed(1)} ms a frame, ${frames[Math.floor(0.95 * frames.length)].toFixed(1)} at p95`,
  );
} finally {
  await site.close();
}
