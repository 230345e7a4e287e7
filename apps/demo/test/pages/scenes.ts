import { test } from "vitest";
import type { Site } from "../site.js";
import { button, expectUsable, region, textOf, visitSite } from "../visitor.js";

export function scenesPageTests(site: () => Site): void {
  test("a sentence is tested on a scene, and again as the scene is edited", async () => {
    const { page } = await visitSite(site(), "#/scenes");
    const verdict = region(page, "Verdict");
    await textOf(verdict).toMatch(/^True.*small yellow item that is not touching a wall/);
    await textOf(verdict.getByRole("listitem").filter({ hasText: /^yellow\(x\)\d/ })).toContain("3 items");
    await expectUsable(page);

    await button(page, /^small yellow circle/).focus();
    for (let step = 0; step < 3; step++) await page.keyboard.press("Shift+ArrowUp");
    await textOf(verdict).toMatch(/^False/);
    await button(page, "Add to box 2").click();
    await page.getByRole("radio", { name: "small" }).check();
    await textOf(verdict).toMatch(/^True/);

    await page.getByRole("textbox", { name: "Sentence" }).fill("There is a red circle");
    await textOf(verdict).toContain('I do not know "red".');
  });
}
