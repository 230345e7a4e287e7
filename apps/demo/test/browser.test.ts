import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { BrowserContextOptions, Page } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { domainPageTests } from "./pages/domain.js";
import { picturesPageTests } from "./pages/pictures.js";
import { proofsPageTests } from "./pages/proofs.js";
import { scenesPageTests } from "./pages/scenes.js";
import { vectorsPageTests } from "./pages/vectors.js";
import { walkPageTests } from "./pages/walk.js";
import { CHROMIUM, type Site, startSite } from "./site.js";
import { button, expectUsable, PATIENCE, region, textOf, visitSite } from "./visitor.js";

const LEXICON = "?parser=lexicon";
const STAFF = `Name,Team,Salary,Badge,Started
Ann Lee,Sales,$50000,007,01/02/2021
Bob Ray,Sales,$40000,012,03/04/2022
=1+1,Design,$65000,020,05/06/2023
<b>Di</b>,Design,$45000,031,07/08/2023
`;

let site: Site;

async function visit(path = LEXICON, options: BrowserContextOptions = {}) {
  const visitor = await visitSite(site, path, options);
  return { ...visitor, answer: region(visitor.page, "Answer"), data: region(visitor.page, "Data") };
}

async function upload(page: Page, name: string, data: string | Uint8Array) {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(data) });
}

async function ask(page: Page, question: string) {
  await page.getByRole("combobox", { name: "Question" }).fill(question);
  await page.keyboard.press("Enter");
}

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

describe.skipIf(CHROMIUM === undefined)("the demo in Chromium", { timeout: 180_000 }, () => {
  beforeAll(async () => {
    site = await startSite();
    return site.close;
  }, 180_000);

  test("a CSV is asked by keyboard, and the answer can be checked and exported", async () => {
    const { page, answer, data, requests } = await visit();
    await upload(page, "staff.csv", STAFF);
    await page.locator("input[role=combobox]:focus").waitFor();
    await page.keyboard.type("total salary in Des");
    await page.getByRole("option", { name: /^Design/ }).waitFor();
    for (const key of ["ArrowDown", "Enter", "Enter"]) await page.keyboard.press(key);
    await textOf(answer.locator(".figures")).toBe("$110,000");
    expect(await answer.locator(".linked").allTextContents()).toEqual(["salarycolumn", "Designin Team"]);
    await textOf(data).toContain("2 of 4 rows behind this answer");
    await textOf(data.locator(".supports").last()).toContain("<b>Di</b>");

    await button(page, "Form").click();
    await textOf(region(page, "Form")).toContain('"Design"');
    await button(page, "SQL").click();
    await textOf(region(page, "SQL")).toMatch(/select[\s\S]*'Design'/i);

    await ask(page, "name and badge of staff with salary over 48000");
    await textOf(region(page, "Rows of the answer")).toContain("=1+1");
    expect(await saved(page, "Export CSV")).toBe(`\ufeff"Name","Badge"\r\n"Ann Lee","'007"\r\n"'=1+1","'020"\r\n`);
    expect(JSON.parse(await saved(page, "Export JSON")).rows[1]).toEqual(["=1+1", "020"]);

    await page.getByRole("list", { name: "Suggested questions" }).getByRole("button").first().click();
    await textOf(region(page, "Earlier questions")).toContain("name and badge");
    await textOf(answer.locator(".badge")).toBe("Answered");
    expect(requests.filter((url) => /logic-|\.onnx|\.wasm/.test(url))).toEqual([]);
  });

  test("types and dates are corrected, and bad files are explained", async () => {
    const { page, answer } = await visit();
    await upload(page, "empty.csv", "");
    await textOf(page.getByRole("alert")).toContain("empty.csv is empty");
    await upload(page, "staff.csv", Buffer.from(STAFF.replace("Ann", "Zoë"), "latin1"));
    await page.getByRole("combobox", { name: "Encoding" }).selectOption("windows-1252");

    await ask(page, "who started in February");
    await textOf(answer).toContain("could be day first or month first. Set “Date order”");
    await page.getByRole("combobox", { name: "Date order" }).selectOption("dmy");
    await textOf(answer.locator(".figures")).toBe("Zoë Lee");

    await page.getByLabel("Type of Badge").selectOption("number");
    await textOf(region(page, "Tables and columns")).toContain("7 to 31");
    await page.getByLabel("Type of Team").selectOption("date");
    await textOf(page.getByRole("alert")).toContain('"Team" cannot be read as dates');
    expect(await page.getByLabel("Type of Team").inputValue()).toBe("text");
  });

  test("dropped files and workbooks join by their keys", async () => {
    const { page, answer } = await visit();
    await upload(page, "customers.xlsx", readFileSync(new URL("fixtures/customers.xlsx", import.meta.url)));
    await region(page, "Tables and columns").waitFor();
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["Order ID,Customer ID,Total\n1,11,5\n2,12,7\n3,11,20"], "orders.csv"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await textOf(page.locator(".key")).toContain("customers · Customer ID");
    await ask(page, "sum of total for orders of customers in Leeds");
    await textOf(answer.locator(".figures")).toBe("25");
  });

  test("a doubt offers readings, and a refusal offers near names", async () => {
    const { page, answer } = await visit();
    await button(page, /Coffee roaster/).click();
    await textOf(answer.locator(".bars dt").first()).toBe("Portland");

    await ask(page, "which city is the biggest");
    await textOf(answer.locator(".badge")).toBe("Best guess");
    const rival = answer.locator(".readings label").nth(1);
    await rival.click();
    await textOf(answer.locator(".badge")).toBe("Your reading");
    await textOf(answer.locator(".read-as")).toContain(await rival.locator(".sentence").textContent());
    await expectUsable(page);

    await ask(page, "total revenue for Atlantis");
    await textOf(answer.locator(".unplaced")).toContain("Atlantis");
    await answer.getByRole("button", { name: "Atlanta" }).click();
    await textOf(answer.locator(".read-as")).toContain('City is "Atlanta"');
  });

  test("a word is asked about once, a term is defined, and a question is followed up", async () => {
    const { page, answer } = await visit();
    await upload(page, "sales.csv", "City,Price,Quantity\nLeeds,2,3\nYork,5,4\nLeeds,1,1");
    await ask(page, "total zorbs");
    await answer.getByRole("button", { name: "Quantity" }).click();
    await textOf(answer.locator(".figures")).toBe("8");
    await ask(page, "define loot as price times quantity");
    await textOf(page.getByRole("alert")).toContain('"loot" means');
    await ask(page, "total loot");
    await textOf(answer.locator(".figures")).toBe("27");
    await ask(page, "now only Leeds");
    await textOf(answer.locator(".figures")).toBe("7");
    await textOf(answer).toContain("Follow-up");
  });

  test("100,000 rows scroll to the end with few of them drawn", async () => {
    const { page, answer, data } = await visit();
    await button(page, /Bike share/).click();
    await answer.getByRole("img", { name: /Line chart/ }).waitFor();
    await textOf(data).toContain("All 100,000 rows");
    await region(page, "Rows of trips").press("End");
    await textOf(data.locator('[aria-rowindex="100001"]')).toContain("2025-12-31");
    expect(await data.locator("tr").count()).toBeLessThan(40);

    await ask(page, "how many trips have a distance over 11");
    await data.getByLabel("Only these").check();
    const count = Number((await answer.locator(".figures").textContent())?.replace(",", ""));
    expect(await data.locator("table").getAttribute("aria-rowcount")).toBe(String(count + 1));
  });

  test("the lexicon parser answers until the model arrives, and then the parsers can be compared", async () => {
    const { page, answer } = await visit("");
    await page.context().route("**/*.onnx", (route) => route.fulfill({ status: 503 }));
    await upload(page, "staff.csv", STAFF);
    await ask(page, "What is the average salary?");
    await textOf(answer).toMatch(/\$50,000.*lexicon parser/);
    await textOf(page.locator(".model-status")).toContain("The model did not load");

    await page.context().unrouteAll();
    await button(page, "Try again").click();
    await page.getByText("Model ready").waitFor({ timeout: 3 * PATIENCE });
    await page.getByRole("radio", { name: "Neural" }).check();
    await textOf(answer).toMatch(/\$50,000.*neural parser/);
    await button(page, /^Compare$/).click();
    const compared = region(page, "Parsers compared");
    await compared.locator(".timing").nth(2).waitFor();
    expect(await compared.locator(".gist").allTextContents()).toEqual(["$50,000", "$50,000", "$50,000"]);
  });

  test("a sentence is read and checked in a world that can be edited", async () => {
    const { page } = await visit("#/logic");
    const readings = region(page, "Readings");
    const verdicts = expect.poll(() => readings.locator(".badge").allTextContents(), { timeout: PATIENCE });
    await verdicts.toEqual(["True", "False"]);
    await textOf(region(page, "Derivation")).toContain("λP.∀x.(student(x) → P(x))");
    expect(await page.locator(".arrow.settles title").allTextContents()).toContain("likes(Sam, Kim)");

    const world = page.getByRole("textbox", { name: "World" });
    await world.fill((await world.inputValue()).replace("(Sam, Kim)", "(Sam, Lou)"));
    await verdicts.toEqual(["True", "True"]);
    await page.getByRole("textbox", { name: "Lexicon" }).fill("lexicon 1\nextends english\nadores := verb : lieks");
    await textOf(page.getByRole("alert")).toContain('Did you mean "likes"?');

    await page.getByRole("link", { name: "Ask" }).click();
    await button(page, "Choose files").waitFor();
    await page.goBack();
    expect(await world.inputValue()).toContain("(Sam, Lou)");
  });

  test("each page fits a phone, in the dark, with no fault in accessibility", async () => {
    const { page, answer } = await visit(LEXICON, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
    await button(page, /Town library/).waitFor();
    await expectUsable(page);
    await button(page, /Town library/).click();
    await answer.waitFor();
    await expectUsable(page);
    await page.getByRole("link", { name: "Logic" }).click();
    await region(page, "Derivation").waitFor();
    await expectUsable(page);

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe("rgb(18, 21, 21)");
    await button(page, /light and dark/).click();
    expect(await background()).toBe("rgb(247, 246, 242)");
  });

  test("neither the page nor its worker may reach another origin", async () => {
    let hits = 0;
    const other = createServer((_, response) => response.end(String(++hits))).listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    const { page, faults, requests } = await visit();
    await expect.poll(() => page.workers().length, { timeout: PATIENCE }).toBe(1);
    const url = `http://127.0.0.1:${(other.address() as AddressInfo).port}/`;
    const reach = `fetch("${url}", { mode: "no-cors" }).then(() => "reached", () => "refused")`;
    expect([await page.evaluate(reach), await page.workers()[0].evaluate(reach), hits]).toEqual([
      "refused",
      "refused",
      0,
    ]);
    // These two refusals were meant.
    await page.close();
    faults.length = requests.length = 0;
  });

  const others = [
    domainPageTests,
    picturesPageTests,
    proofsPageTests,
    scenesPageTests,
    vectorsPageTests,
    walkPageTests,
  ];
  for (const pageTests of others) pageTests(() => site);
});
