import { closureOf, declaredBy, ENTRY, type Manifest, NEEDS, type Package, readManifest } from "./manifests.js";

type Needs = Pick<Manifest, (typeof NEEDS)[number] | "peerDependenciesMeta">;

/** Our packages that an install from git carries inside it. */
export function carriedPackages(packages: readonly Package[]): Package[] {
  const names = closureOf(declaredBy(readManifest(ENTRY)), packages);
  return packages.filter(({ manifest }) => names.has(manifest.name));
}

function sortedRecord<Value>(entries: Iterable<[string, Value]>): Record<string, Value> {
  return Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * What the root manifest must declare: the third-party needs of the packages that it carries.
 * npm reads them from the commit, before anything is built, so they cannot be filled in at install time.
 */
export function rootNeeds(packages: readonly Package[]): Needs {
  const manifests = carriedPackages(packages).map(({ manifest }) => manifest);
  const rangesIn = (field: (typeof NEEDS)[number]): Record<string, string> => {
    const ranges = new Map<string, string>();
    for (const [name, range] of manifests.flatMap((manifest) => Object.entries(manifest[field] ?? {}))) {
      if (range.startsWith("workspace:")) continue;
      const other = ranges.get(name) ?? range;
      if (other !== range) throw new Error(`The packages ask for ${name} as both ${other} and ${range}. Choose one.`);
      ranges.set(name, range);
    }
    return sortedRecord(ranges);
  };
  const peers = manifests.flatMap((manifest) => Object.entries(manifest.peerDependenciesMeta ?? {}));
  return {
    ...Object.fromEntries(NEEDS.map((field) => [field, rangesIn(field)])),
    peerDependenciesMeta: sortedRecord(peers),
  };
}
