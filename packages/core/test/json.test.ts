import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../src/json.js";

test.each([
  ['{\n"a": [1 2]}', 'f, line 2, is not valid JSON. Expected "," or "]".\n"a": [1 2]}\n        ^'],
  ["[\n1,\n]", "line 3, is not valid JSON. Expected a value."],
  ["{'a': 1}", "Expected a name in double quotes or"],
  ['{"a" 1}', 'Expected ":".'],
  ['{"a": "\\x"}', "Expected a closed string"],
  ['{"a": 1}\n\n}', "line 3, is not valid JSON. Expected nothing more."],
  ["", "line 1, is not valid JSON. Expected a value."],
])("a fault is shown at its place: %j", (text, message) => {
  expect(() => parseJson(text, "f")).toThrow(message);
});

test("a stray character is found on its own line, after any JSON that is right", () => {
  const property = fc.property(fc.jsonValue(), fc.nat(), (value, pick) => {
    const lines = JSON.stringify(value, null, 1).split("\n");
    expect(parseJson(lines.join("\n"))).toEqual(JSON.parse(lines.join("\n")));
    lines[pick % lines.length] += " ?";
    expect(() => parseJson(lines.join("\n"), "f", 10)).toThrow(`f, line ${10 + (pick % lines.length)},`);
  });
  fc.assert(property, { seed: 1 });
});
