import { fileURLToPath } from "node:url";
import { test } from "vitest";
import type { Site } from "../site.js";
import { expectUsable, region, textOf, visitSite } from "../visitor.js";

const example = (name: string) => fileURLToPath(new URL(`../../../../examples/${name}`, import.meta.url));

export function picturesPageTests(site: () => Site): void {
  test("a picture is asked, and each step lights up its regions", async () => {
    const { page } = await visitSite(site(), "#/pictures");
    const [answer, file] = [region(page, "Answer"), page.locator("input[type=file]")];
    const question = page.getByRole("textbox", { name: "Question" });
    await file.setInputFiles(example("shapes.png"));
    await question.fill("How many blue shapes are there?");
    await textOf(answer.locator("strong")).toBe("3");
    await page.getByRole("img", { name: "The picture, with 3 of 9 regions lit" }).waitFor();

    await file.setInputFiles(example("boxes.png"));
    await page.getByRole("radio", { name: "Boxes", checked: true }).waitFor();
    await question.fill("There is a black triangle");
    await page.getByRole("radio", { name: /\d\. triangle$/ }).check();
    await page.getByRole("img", { name: "The picture, with 2 of 15 regions lit" }).waitFor();
    await textOf(answer.locator("strong")).toBe("Yes");

    await file.setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("no pixels") });
    await textOf(page.getByRole("alert")).toContain("notes.png is not a PNG or JPEG picture.");
    await expectUsable(page);
  });
}
