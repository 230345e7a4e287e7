import { expect, test } from "vitest";
import type { Site } from "../site.js";
import { button, expectUsable, region, textOf, visitSite } from "../visitor.js";

const SALES = "Region,Quantity,Revenue\nNorth,3,120.5\nNorth,5,310\nSouth,2,75.25\nSouth,9,400\n";

export function domainPageTests(site: () => Site): void {
  test("a domain file is edited, a row is reworded, and a question is taught", async () => {
    const { page } = await visitSite(site(), "#/domain");
    const [answer, file] = [region(page, "Answer"), page.getByRole("textbox", { name: "Domain file" })];
    const ask = async (question: string) => {
      await page.getByRole("textbox", { name: "Question", exact: true }).fill(question);
      await page.keyboard.press("Enter");
    };
    await textOf(answer).toContain("the length of Beacon Ridge");

    const text = await file.inputValue();
    await file.fill(text.replace("  mgr:", "  mngr:"));
    await textOf(region(page, "The domain")).toMatch(/line \d+: The data has no property "mngr". Did you mean "mgr"\?/);
    await file.fill(text.replace("len: length", "len: total length, length"));
    await textOf(answer).toContain("the total length of Beacon Ridge");

    await page
      .getByRole("textbox", { name: /^Your words for “the total length of [A-Z]/ })
      .first()
      .fill("how far is it");
    await page.keyboard.press("Enter");
    await textOf(region(page, "Rewording")).toContain("was dropped");

    await ask("Where can I sleep on Larch Walk?");
    await textOf(answer).not.toContain("Beacon Ridge");
    await button(page, "Teach it").click();
    await page.getByRole("radio", { name: "Give the answer" }).check();
    await page.getByRole("textbox", { name: "The right answer" }).fill("Old Mill, Otter Lodge");
    await page.keyboard.press("Enter");
    await textOf(answer).toContain("Old Mill, Otter Lodge");
    await expectUsable(page);
  });

  test("the Ask page learns a picked reading, carries it over, and forgets it", async () => {
    const { page } = await visitSite(site(), "?parser=lexicon");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "sales.csv", mimeType: "text/plain", buffer: Buffer.from(SALES) });
    const answer = region(page, "Answer");
    const ask = async (question: string) => {
      await page.getByRole("combobox", { name: "Question" }).fill(question);
      await page.keyboard.press("Enter");
    };
    await ask("What was the haul in the South?");
    await button(page, "Teach it").click();
    await button(page, /^the total Revenue/i).click();
    await textOf(answer).toContain("475.25");
    await ask("What was the haul in the North?");
    await textOf(answer).toContain("430.5");
    await page.getByText("1 lesson").click();
    await button(page, /^Forget/).click();
    await textOf(answer).toContain("Can’t answer");
    expect(await page.getByText("1 lesson").count()).toBe(0);
  });
}
