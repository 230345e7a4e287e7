import { test } from "vitest";
import type { Site } from "../site.js";
import { button, expectUsable, region, textOf, visitSite } from "../visitor.js";

export function proofsPageTests(site: () => Site): void {
  test("Proofs cites the facts that it uses, and completes a failed proof", async () => {
    const { page } = await visitSite(site(), "#/proofs");
    const verdict = region(page, "Verdict");
    await verdict.getByText("It follows").waitFor();
    await textOf(verdict).toMatch(/Proved.*Paris is in France/);
    await textOf(verdict).not.toContain("Rome");
    await textOf(region(page, "Reading of the premises")).toContain("hang");

    await button(page, "A missing fact").click();
    await textOf(verdict).toMatch(/It does not follow.*Every poodle is a dog/);
    await expectUsable(page);
    await button(page, "Add to knowledge").first().click();
    await textOf(verdict).toContain("It follows");
  });
}
