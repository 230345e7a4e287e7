import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { hasDocComment } from "./declarations.js";
import type { Entry, Surface } from "./surface.js";

/** The names in a README's inline code. Its prose and examples could hold a name by chance. */
function namesIn(readme: string): Set<string> {
  const spans = readme.replace(/```[\s\S]*?```/g, "").match(/`[^`]+`/g) ?? [];
  return new Set(spans.join(" ").match(/\w+/g));
}

/** A Node entry may pass on its browser twin whole. Any other star would export whatever a file gains. */
function hasStar({ file }: Entry): boolean {
  return file.statements.some(
    (one) => ts.isExportDeclaration(one) && !one.exportClause && one.moduleSpecifier?.getText() !== '"./browser.js"',
  );
}

/** Each way in which a package exports more than it explains, as a sentence. */
export function exportFaults({ packages }: Surface): string[] {
  return packages.flatMap(({ folder, entries }) => {
    const shown = namesIn(readFileSync(join(folder, "README.md"), "utf8"));
    return entries.flatMap((entry) => {
      const values = entry.exports.filter(({ isValue }) => isValue);
      const faults = [
        ...(hasStar(entry) ? ["has an `export *`"] : []),
        ...values.filter(({ name }) => !shown.has(name)).map(({ name }) => `exports ${name}, which its README lacks`),
        ...values
          .filter(({ symbol }) => !hasDocComment(symbol))
          .map(({ name }) => `exports ${name} with no doc comment`),
      ];
      return faults.map((fault) => `${entry.specifier} ${fault}.`);
    });
  });
}
