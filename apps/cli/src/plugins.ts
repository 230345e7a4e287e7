import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Executor, isDenotateError, type Parser, type Source } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { type Lexicon, lexiconParser } from "denotate";

export const PARSER_OPTIONS = {
  parser: {
    value: "NAME",
    multiple: true,
    help: '"lexicon" (the default), "neural", or the package or path of a plugin. May be repeated.',
  },
  model: { value: "DIR", help: "The folder of a trained model, for a parser that takes one." },
} as const;

/** What a plugin's factory is given. */
export interface PluginSettings {
  readonly model?: string;
  readonly lexicon?: Lexicon;
  readonly source?: Source;
}

const PARSERS: Readonly<Record<string, (settings: PluginSettings) => Parser | Promise<Parser>>> = {
  lexicon: ({ lexicon }) => lexiconParser({ lexicon }),
  // Imported here, so that no other command pays for ONNX.
  async neural({ model }) {
    if (model === undefined) {
      throw new DenotateError("usage", 'The neural parser needs --model DIR. "denotate train" makes a model.');
    }
    const { loadModel } = await import("@denotate/neural-parser/node");
    return (await import("@denotate/neural-parser")).neuralParser(await loadModel(model));
  },
};

export function isBuiltInParser(name: string): boolean {
  return Object.hasOwn(PARSERS, name);
}

/** Resolves from the user's folder, not from wherever this program is installed. */
async function locate(name: string): Promise<string> {
  const { resolve: resolveImport } = await import("import-meta-resolve");
  const from = pathToFileURL(join(process.cwd(), "index.js")).href;
  if (!name.startsWith(".") && !isAbsolute(name) && !/\.[cm]?js$/.test(name)) return resolveImport(name, from);
  const manifest = resolve(name, "package.json");
  const folder = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {};
  if (folder.name && folder.exports) return resolveImport(folder.name, pathToFileURL(manifest).href);
  return pathToFileURL(createRequire(from).resolve(resolve(name))).href;
}

/** A plugin is a module whose default export, or export named after its kind, is the plugin or makes it. */
async function loadPlugin<Plugin extends { readonly name: string }>(
  kind: "parser" | "executor",
  name: string,
  methods: readonly (keyof Plugin & string)[],
  builtIn: readonly string[],
  settings: PluginSettings,
): Promise<Plugin> {
  const url = await locate(name).catch((cause: unknown) => {
    const advice = `Give ${builtIn.join(", ")}, an installed package, or a path such as ./my-${kind}.js.`;
    throw new DenotateError("plugin", `There is no ${kind} "${name}". ${advice}`, { cause });
  });
  try {
    const module = await import(url);
    const exported = module[kind] ?? module.default;
    const plugin = typeof exported === "function" ? await exported(settings) : exported;
    if (methods.every((method) => typeof plugin?.[method] === "function")) return plugin;
    throw new Error(`its default export must be, or return, an object with the methods: ${methods.join(", ")}.`);
  } catch (cause) {
    if (isDenotateError(cause)) throw cause;
    throw new DenotateError("plugin", `Cannot load the ${kind} "${name}": ${(cause as Error)?.message ?? cause}`, {
      cause,
    });
  }
}

export async function loadParsers(
  names: readonly string[] = ["lexicon"],
  settings: PluginSettings = {},
): Promise<Parser[]> {
  if (settings.model !== undefined && names.every((name) => name === "lexicon")) {
    throw new DenotateError("usage", "The lexicon parser takes no --model. Name the model's parser with --parser.");
  }
  return Promise.all(
    names.map((name) =>
      isBuiltInParser(name)
        ? PARSERS[name](settings)
        : loadPlugin<Parser>("parser", name, ["parse"], Object.keys(PARSERS), settings),
    ),
  );
}

/** Someone else's executor is given the situation that the source was read into. */
export async function loadExecutor(name: string | undefined, source: Source): Promise<Source["executor"]> {
  if (name === undefined || name === source.executor.name) return source.executor;
  const methods = ["supports", "execute", "view"] as const;
  return loadPlugin<Executor<unknown, unknown>>("executor", name, methods, [source.executor.name], { source });
}
