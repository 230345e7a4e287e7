import axe from "axe-core";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import type { Site } from "./site.js";

export const PATIENCE = 30_000;

/** A fresh visitor. The test fails on any error in the page, or any request that leaves the site's folder. */
export async function visitSite(site: Site, path: string, options: BrowserContextOptions = {}) {
  const context = await site.browser.newContext({ viewport: { width: 1280, height: 1000 }, ...options });
  context.setDefaultTimeout(PATIENCE);
  const faults: string[] = [];
  const requests: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => requests.push(request.url()));
  const page = await context.newPage();
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(site.url) && !url.startsWith("blob:"))).toEqual([]);
  });
  await page.goto(site.url + path);
  return { page, requests, faults };
}

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
export const textOf = (locator: Locator) => expect.poll(() => locator.textContent(), { timeout: PATIENCE });

/** No accessibility fault, and nothing wider than the window. */
export async function expectUsable(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}
