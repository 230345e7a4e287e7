import { join } from "node:path";
import { type Site, startSite } from "../../../../apps/demo/test/site.js";
import type { Route } from "../harness/route.js";
import { sample } from "../harness/sample.js";
import { needChromium } from "./browser.js";

export interface Visit {
  readonly ms: number;
  /** The answer's figure. */
  readonly shown: string;
  /** The scripts that the page and its worker had asked for by the time of the answer. */
  readonly scripts: readonly string[];
}

/** From the start of navigation, with an empty cache, until the answer is on the page. */
export async function firstAnswer(
  { browser, url }: Site,
  parser: string,
  path: string,
  question: string,
): Promise<Visit> {
  const context = await browser.newContext();
  const scripts: string[] = [];
  context.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url().slice(url.length)));
  const page = await context.newPage();
  // The robot that types lives in the page, since round trips to a driver would be most of the time.
  await page.addInitScript(`
    const until = (selector) => new Promise((resolve, reject) => {
      const look = () => { const found = document.querySelector(selector); if (found) resolve(found); };
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
      setTimeout(() => reject(new Error("The page never showed " + selector)), 60000);
      look();
    });
    globalThis.answered = (async () => {
      const box = await until("input[role=combobox]");
      box.focus();
      document.execCommand("insertText", false, ${JSON.stringify(question)});
      await null;
      box.form.requestSubmit();
      const answer = await until(".answer");
      return { ms: performance.now(), shown: answer.querySelector(".figures strong")?.title ?? "" };
    })();`);
  try {
    await page.goto(`${url}?parser=${parser}`, { waitUntil: "commit" });
    await page.locator("input[type=file]").first().setInputFiles(path);
    return { ...(await page.evaluate<Omit<Visit, "scripts">>("answered")), scripts: [...scripts] };
  } finally {
    await context.close();
  }
}

/** The web app itself, for a case with one file and a number as its answer. */
export function demoRoute(): Route {
  let site: Site | undefined;
  return {
    offers: ({ demo }) => demo !== undefined,
    async gauge({ demo: parser = "both" }) {
      needChromium();
      site ??= await startSite();
      return {
        measure: ({ folder, sources, rounds }) =>
          sample(
            rounds.map((round) => round.slice(0, 1)),
            async ([{ text }]) => {
              const { ms, shown } = await firstAnswer(site as Site, parser, join(folder, sources[0]), text);
              return { ms, result: [[[Number.parseFloat(shown)]]] };
            },
            1,
          ),
      };
    },
    close: async () => site?.close(),
  };
}
