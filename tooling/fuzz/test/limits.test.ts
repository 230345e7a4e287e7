import { readdirSync, readFileSync } from "node:fs";
import { DenotateError } from "@denotate/logic";
import { expect, test } from "vitest";
import { repositoryPath } from "../src/texts.js";
import { LIMITS } from "./probes.js";

const read = (path) => readFileSync(repositoryPath(path), "utf8");
const rows = [...read("docs/limits.md").matchAll(/^\|[^|]*\| ([^|]+) \| ([\d,]+) \|/gm)].map(([, what, figure]) => ({
  what,
  limit: Number(figure.replaceAll(",", "")),
}));

/** `8 * 2 ** 20` */
const figureOf = (written) =>
  written
    .replaceAll("_", "")
    .split(" * ")
    .reduce((product, factor) => product * factor.split(" ** ").reduce((base, power) => base ** power), 1);

/** Each figure that the source gives a name, as "package NAME value", and those of them that a refusal quotes. */
const [declared, quoted] = [new Set(), new Set()];
for (const group of ["packages", "apps"]) {
  for (const name of readdirSync(repositoryPath(group))) {
    const folder = `${group}/${name}/src`;
    const files = readdirSync(repositoryPath(folder), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
    for (const text of files.map((file) => read(`${folder}/${file}`))) {
      for (const [, constant, written] of text.matchAll(/\b(\w+)(?: =|:) "?(\d[\d_]*(?: \*\*? \d+)*)/g)) {
        const figure = `${name} ${constant} ${figureOf(written)}`;
        declared.add(figure);
        if (constant.startsWith("MAX_") && new RegExp(`[ \`]\\$\\{${constant}[.}]`).test(text)) quoted.add(figure);
      }
    }
  }
}

/** Why input of this size is refused by the limit, if it is. */
async function refusal(probe, size, limit) {
  const namesLimit = (text) => typeof text === "string" && new RegExp(`\\b${limit}\\b`).test(text.replaceAll(",", ""));
  try {
    const reason = await probe(size);
    return namesLimit(reason) ? reason : undefined;
  } catch (error) {
    if (!(error instanceof DenotateError)) throw error;
    return error.code === "limit" || namesLimit(error.message) ? error.message : undefined;
  }
}

test("the table has the figures of the code, and every limit that a refusal quotes", () => {
  expect(rows.map(({ what }) => what)).toEqual(Object.keys(LIMITS));
  const tabled = rows.map(({ what, limit }) => `${LIMITS[what][0]} ${limit}`);
  expect(tabled.filter((figure) => !declared.has(figure))).toEqual([]);
  expect([...quoted].filter((figure) => !tabled.includes(figure))).toEqual([]);
});

test.each(rows.filter(({ what }) => LIMITS[what]?.[1]))("$what: $limit, and no more", async ({ what, limit }) => {
  const [, probe, only] = LIMITS[what];
  if (only !== "past") expect(await refusal(probe, limit, limit)).toBeUndefined();
  expect(await refusal(probe, limit + 1, limit)).toBeDefined();
});
