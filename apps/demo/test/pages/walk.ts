import { expect, test } from "vitest";
import type { Site } from "../site.js";
import { button, expectUsable, PATIENCE, region, textOf, visitSite } from "../visitor.js";

export function walkPageTests(site: () => Site): void {
  test("a walk is animated, an unknown name is declined, and an edited map brings its own words", async () => {
    const { page } = await visitSite(site(), "#/walk");
    const [reading, instructions] = [region(page, "Reading"), page.getByRole("textbox", { name: "Instructions" })];
    const walker = () =>
      expect.poll(() => region(page, "The walk").getByRole("img").getAttribute("aria-label"), { timeout: PATIENCE });
    await textOf(reading).toContain("to(x,ιy.chair(y))");
    await walker().toContain("(4, 0), facing north");
    await button(page, /^left$/).click();
    await walker().toContain("(4, 4), facing north");
    await expectUsable(page);

    await instructions.fill("Walk to the dragon.");
    await textOf(reading).toContain('This map has nothing called "dragon".');
    const map = page.getByRole("textbox", { name: "Map", exact: true });
    await map.fill((await map.inputValue()).replace('"chair"', '"dragon"'));
    await textOf(reading).toContain("Followed");
    await walker().toContain("(2, 4), facing east");
  });
}
