import { existsSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import ts from "typescript";
import { type ExportTarget, filesUnder, type Package, readPackages } from "./workspace.js";

/** From the ground up. A package imports only from floors below its own. */
const FLOORS: readonly RegExp[] = [
  /^(logic|onnx)$/,
  /^core$/,
  /^english$/,
  /^worlds$/,
  /^learning$/,
  /^((lexicon|neural|paraphrase)-parser|tables|sql|module-networks|inference|pragmatics|datasets|model-.+)$/,
  /^(discourse|vectors)$/,
  /^(denotate|entailment)$/,
  /^tasks$/,
  /^(cli|demo)$/,
];

/** Their whole job is reading and writing files, so they have no browser entry. */
const NODE_ONLY = ["@denotate/datasets", "@denotate/tasks"];

function floorOf(name: string): number {
  return FLOORS.findIndex((floor) => floor.test(name.replace("@denotate/", ""))) + 1;
}

function importsOf(file: string): string[] {
  return ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName);
}

function packageNameOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

function dependencyFaults({ name, dependencies }: Package, packages: readonly Package[]): string[] {
  if (floorOf(name) === 0) return [`${name} has no floor. Add it to FLOORS.`];
  if (name === "@denotate/logic") return dependencies.map((other) => `${name} must not depend on ${other}.`);
  return dependencies
    .filter((other) => packages.some((known) => known.name === other) && floorOf(other) >= floorOf(name))
    .map((other) => `${name} (floor ${floorOf(name)}) depends on ${other} (floor ${floorOf(other)}).`);
}

/** An import must stay in its package or be a declared dependency, so the floors hold of real imports too. */
function importFaults({ folder, dependencies }: Package, root: string): string[] {
  return filesUnder(join(folder, "src"), /\.tsx?$/).flatMap((file) =>
    importsOf(file)
      // The demo shows files from examples/ as text, which is no code.
      .filter((specifier) => !specifier.endsWith("?raw"))
      .filter((specifier) =>
        specifier.startsWith(".")
          ? !join(dirname(file), specifier).startsWith(folder + sep)
          : !isBuiltin(specifier) && !dependencies.includes(packageNameOf(specifier)),
      )
      .map((specifier) => `${relative(root, file)} imports ${specifier}, which is not a dependency.`),
  );
}

function browserSource(target: ExportTarget | undefined): string | undefined {
  return typeof target === "object" ? browserSource(target.browser ?? target["@denotate/source"]) : target;
}

/** The source file that a browser bundler would take for an import, if it is one of ours. */
function resolveImport(specifier: string, from: string, packages: readonly Package[]): string | undefined {
  if (specifier.startsWith(".")) return join(dirname(from), specifier.replace(/\.js$/, ".ts"));
  const owner = packages.find(({ name }) => name === packageNameOf(specifier));
  const source = owner && browserSource(owner.exports?.[`.${specifier.slice(owner.name.length)}`]);
  return owner && source && join(owner.folder, source);
}

function browserFaults(packages: readonly Package[], root: string): string[] {
  const reached = new Map<string, string>();
  for (const { name, exports = {} } of packages.filter(({ name }) => !NODE_ONLY.includes(name))) {
    for (const subpath of Object.keys(exports).filter((path) => path !== "./node")) {
      const entry = name + subpath.slice(1);
      const file = resolveImport(entry, root, packages);
      if (file !== undefined) reached.set(file, entry);
    }
  }
  const faults: string[] = [];
  // The map grows while it is walked.
  for (const [file, entry] of reached) {
    for (const specifier of importsOf(file)) {
      if (isBuiltin(specifier)) faults.push(`${relative(root, file)} imports ${specifier}, and ${entry} reaches it.`);
      const next = resolveImport(specifier, file, packages);
      if (next !== undefined && existsSync(next) && !reached.has(next)) reached.set(next, entry);
    }
  }
  return faults;
}

/** Every breach of the import rules in a workspace, as a sentence. */
export function floorFaults(root: string): string[] {
  const packages = readPackages(root);
  return [
    ...packages.flatMap((one) => [...dependencyFaults(one, packages), ...importFaults(one, root)]),
    ...browserFaults(packages, root),
  ];
}
