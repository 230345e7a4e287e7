import { test } from "vitest";
import type { Site } from "../site.js";
import { button, expectUsable, region, textOf, visitSite } from "../visitor.js";

export function vectorsPageTests(site: () => Site): void {
  test("Vectors draws a sentence's contraction, and follows a word's neighbours", async () => {
    const { page } = await visitSite(site(), "#/vectors");
    await page.getByRole("img", { name: "Contraction of man in N, bites in N⊗S⊗N, dog in N" }).waitFor();
    await textOf(region(page, "Similarity")).toMatch(/among the words0\.\d\d.*Addition1\.00/);
    await button(page, "drum").click();
    await textOf(region(page, "Neighbours")).toContain("cymbal");
    await expectUsable(page);
  });
}
