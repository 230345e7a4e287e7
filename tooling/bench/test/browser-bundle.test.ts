import { expect, test } from "vitest";
import { BUNDLE_FLOOR, libraryBundle } from "../src/browser/bundle.js";

test("asking a CSV with the lexicon parser takes a small bundle, with no ONNX in it", async () => {
  const { bytes, modules } = await libraryBundle();
  expect(bytes).toBeLessThanOrEqual(BUNDLE_FLOOR);
  expect(modules).toContainEqual(expect.stringContaining("papaparse"));
  expect(modules.filter((id) => /onnx/.test(id))).toEqual([]);
});
