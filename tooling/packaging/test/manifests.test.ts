import { expect, test } from "vitest";
import { publishedPackages, ROOT, readManifest } from "../src/manifests.js";
import { rootNeeds } from "../src/root-needs.js";

test("the root asks for just what its packages need (if not: npm run sync-root)", () => {
  const { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } = readManifest(ROOT);
  expect({ dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta }).toEqual(
    rootNeeds(publishedPackages(ROOT)),
  );
});

test("the root names no range that npm cannot read", () => {
  expect(JSON.stringify(readManifest(ROOT))).not.toMatch(/"(?:workspace|link|catalog):/);
});

test("two ranges for one dependency are refused", () => {
  const needing = (name, range) => ({ folder: "", manifest: { name, version: "1.0.0", dependencies: { n3: range } } });
  expect(() => rootNeeds([needing("denotate", "^1"), needing("@denotate/cli", "^2")])).toThrow(/n3 as both/);
});
