// Takes docs/images/demo.png. The picture shows a real timing, so run it on a quiet machine.
import { fileURLToPath } from "node:url";
import { startSite } from "../../../../apps/demo/test/site.js";

const site = await startSite();
try {
  const page = await site.browser.newPage({ viewport: { width: 1440, height: 1074 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(300_000);
  await page.goto(`${site.url}?parser=lexicon`);
  await page.getByRole("button", { name: "Coffee roaster" }).click();
  await page.locator(".chips li").first().waitFor();
  // Asked again, so that the timing is that of a warm engine.
  await page.getByRole("combobox", { name: "Question" }).press("Enter");
  await page.locator('.answer[aria-busy="false"]').waitFor();
  await page.getByRole("combobox", { name: "Question" }).blur();
  await page.mouse.move(700, 5);
  await page.waitForTimeout(2000);
  await page.screenshot({ path: fileURLToPath(new URL("../../../../docs/images/demo.png", import.meta.url)) });
} finally {
  await site.close();
}
