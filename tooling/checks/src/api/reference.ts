import { basename, relative, sep } from "node:path";
import type ts from "typescript";
import { type Shown, showDeclaration } from "./declarations.js";
import type { Entry, Surface } from "./surface.js";

type Library = Surface["packages"][number];

/** A source file, with those of its declarations that users can meet. */
interface Section {
  readonly library: Library;
  /** From the package's `src`. */
  readonly path: string;
  readonly declarations: Map<ts.Declaration, Shown>;
}

const NOTICE = "<!-- Written by `npm run api` from the types. Do not edit. -->";

const pageOf = ({ folder }: Library): string => `${basename(folder)}.md`;
const homeOf = ({ folder }: Library): string => `../../packages/${basename(folder)}`;

/** The section of each export, and of each of our types that one names, however indirectly. */
function sectionsOf({ packages, checker }: Surface): Map<ts.Symbol, Section> {
  const byFile = new Map<string, Section>();
  const bySymbol = new Map<ts.Symbol, Section>();
  const exported = packages.flatMap(({ entries }) => entries.flatMap(({ exports }) => exports));
  const reached = new Set(exported.map(({ symbol }) => symbol));
  // The set grows while it is walked.
  for (const symbol of reached) {
    for (const declaration of symbol.declarations ?? []) {
      const { fileName } = declaration.getSourceFile();
      const pathIn = ({ folder }: Library): string => relative(`${folder}/src`, fileName).replaceAll(sep, "/");
      const library = packages.find((one) => !pathIn(one).startsWith(".."));
      if (library === undefined) continue;
      const section = byFile.get(fileName) ?? { library, path: pathIn(library), declarations: new Map() };
      const shown = showDeclaration(declaration, checker);
      section.declarations.set(declaration, shown);
      byFile.set(fileName, section);
      bySymbol.set(symbol, section);
      for (const used of shown.uses) reached.add(used);
    }
  }
  return bySymbol;
}

function packagePage(library: Library, sections: ReadonlyMap<ts.Symbol, Section>): string {
  function link(name: string, symbol: ts.Symbol): string {
    const section = sections.get(symbol) as Section;
    const page = section.library === library ? "" : pageOf(section.library);
    return `[${name}](${page}#${section.path.toLowerCase().replace(/[^\w-]/g, "")})`;
  }
  const list = (title: string, links: readonly string[]): string[] =>
    links.length === 0 ? [] : [`${title}: ${links.join(", ")}.`];

  function contents({ specifier, exports }: Entry): string[] {
    const links = (values: boolean): string[] =>
      exports.filter(({ isValue }) => isValue === values).map(({ name, symbol }) => link(name, symbol));
    return [`## \`${specifier}\``, ...list("Values", links(true)), ...list("Types", links(false))];
  }

  function body(section: Section): string[] {
    const shown = [...section.declarations].sort(([a], [b]) => a.pos - b.pos).map(([, one]) => one);
    const elsewhere = [...new Set(shown.flatMap(({ uses }) => [...uses]))].filter(
      (used) => (sections.get(used) ?? section) !== section,
    );
    return [
      `### [${section.path}](${homeOf(library)}/src/${section.path})`,
      // Not "ts", which marks an example to run.
      ["```typescript", ...shown.map(({ text }) => text), "```"].join("\n"),
      ...list("Uses", elsewhere.map((used) => link(used.name, used)).sort()),
    ];
  }

  const own = [...new Set(sections.values())].filter((section) => section.library === library);
  return [
    `# ${library.name}`,
    `${library.description} See [its README](${homeOf(library)}/README.md), or [all packages](README.md).`,
    ...library.entries.flatMap(contents),
    "## Declarations",
    ...own.sort((a, b) => a.path.localeCompare(b.path, "en")).flatMap(body),
  ].join("\n\n");
}

function indexPage(packages: readonly Library[]): string {
  return [
    "# API reference",
    "",
    "Each page lists what a package exports, and then gives the signatures and doc comments by source file. A type that is",
    "declared there but not listed cannot be imported. An `/internal` entry is for Denotate's own packages, and is left out.",
    "",
    "| package | what it is |",
    "| --- | --- |",
    ...packages.map((one) => `| [\`${one.name}\`](${pageOf(one)}) | ${one.description} |`),
  ].join("\n");
}

/** The text of each file of docs/api, by its name. */
export function referencePages(surface: Surface): Map<string, string> {
  const sections = sectionsOf(surface);
  const pages = surface.packages.map((one) => [pageOf(one), packagePage(one, sections)]);
  return new Map(
    [["README.md", indexPage(surface.packages)], ...pages].map(([name, text]) => [name, `${NOTICE}\n\n${text}\n`]),
  );
}
