// npm run tarballs -- FOLDER [PACKAGE...]
import { resolve } from "node:path";
import { closureOf, publishedPackages, ROOT } from "../manifests.js";
import { pack } from "../pack.js";

const [folder, ...names] = process.argv.slice(2);
const packages = publishedPackages(ROOT);
const known = packages.map(({ manifest }) => manifest.name);
const unknown = names.find((name) => !known.includes(name));

if (folder === undefined || known.includes(folder) || unknown !== undefined) {
  const fault = unknown === undefined ? "Name a folder first." : `There is no package "${unknown}".`;
  console.error(`${fault}\nUsage: npm run tarballs -- FOLDER [PACKAGE...]\nThe packages are ${known.join(", ")}.`);
  process.exit(2);
}

const wanted = closureOf(names.length === 0 ? known : names, packages);
const chosen = packages.filter(({ manifest }) => wanted.has(manifest.name));
// npm runs scripts in the package's folder, and keeps the user's own in INIT_CWD.
for (const tarball of pack(ROOT, chosen, resolve(process.env.INIT_CWD ?? "", folder)).values()) console.log(tarball);
