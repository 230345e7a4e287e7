import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Executor, isDenotateError, type Parser, type Ranker, type Source } from "@denotate/core";
import { LEARNED_LEXICON } from "@denotate/lexicon-parser/internal";
import { DenotateError } from "@denotate/logic";
import { isTableWorld } from "@denotate/worlds";
import { isSceneWorld, type Lexicon, lexiconParser, loadSceneParser, loadTableModel, readLexicon } from "denotate";

export const PARSER_OPTIONS = {
  parser: {
    value: "NAME",
    multiple: true,
    help: '"lexicon", "neural", "paraphrase", or the package or path of a plugin. May be repeated. For tables the default is both.',
  },
  model: { value: "DIR", help: "The folder of a trained model, in place of the shipped one." },
} as const;

/** What a plugin's factory is given. */
export interface PluginSettings {
  readonly model?: string;
  readonly lexicon?: Lexicon;
  readonly source?: Source & { readonly parsers?: readonly Parser[] };
  /** How many threads a model should run on, if it is not to take every core. */
  readonly threads?: number;
}

const FOR_TABLES = ["lexicon", "neural"];
const BUILT_IN = [...FOR_TABLES, "paraphrase"];

/** Parsers, with the ranker that was trained on just those, if there is one. */
export interface Readers {
  readonly parsers: readonly Parser[];
  readonly ranker?: Ranker;
}

/** Its packages are imported here, so that no other command pays for ONNX. */
async function loadNeural({ model, source, threads }: PluginSettings): Promise<{ parser: Parser; ranker?: Ranker }> {
  if (source !== undefined && isSceneWorld(source.world)) return { parser: await loadSceneParser({ folder: model }) };
  if (model === undefined && source !== undefined && !isTableWorld(source.world)) {
    throw new DenotateError("usage", 'The neural parser needs --model DIR here. "denotate train" makes a model.');
  }
  const { holdsTableModel, loadModel } = await import("@denotate/neural-parser/node");
  if (model === undefined || (await holdsTableModel(model))) return loadTableModel({ folder: model, threads });
  return { parser: await (await import("@denotate/neural-parser")).neuralParser(await loadModel(model), { threads }) };
}

async function loadParaphrase({ model }: PluginSettings): Promise<Parser> {
  const { paraphraseParser } = await import("@denotate/paraphrase-parser");
  if (model === undefined) return paraphraseParser();
  return paraphraseParser(await (await import("@denotate/paraphrase-parser/node")).loadParaphraseModel(model));
}

export function isBuiltInParser(name: string): boolean {
  return BUILT_IN.includes(name);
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

/** The lexicon in a model's folder, unless the folder is meant for another parser. */
function learnedLexiconIn(model: string | undefined, names: readonly string[] | undefined): string | undefined {
  if (model === undefined || !existsSync(join(model, LEARNED_LEXICON))) return undefined;
  const isMeant = names?.every((name) => name === "lexicon") ?? !existsSync(join(model, "model.json"));
  return isMeant ? join(model, LEARNED_LEXICON) : undefined;
}

export async function loadParsers(
  given: readonly string[] | undefined,
  settings: PluginSettings = {},
): Promise<Readers> {
  const { lexicon, model, source } = settings;
  const learned = learnedLexiconIn(model, given);
  if (learned !== undefined) {
    if (lexicon !== undefined) throw new DenotateError("usage", "Give --lexicon or a lexicon's --model, not both.");
    const read = await readLexicon(learned, source?.world.signature);
    return loadParsers(given ?? ["lexicon"], { ...settings, lexicon: read, model: undefined });
  }
  const asksTables = source !== undefined && isTableWorld(source.world) && lexicon === undefined;
  const asksScene = source !== undefined && isSceneWorld(source.world) && lexicon === undefined;
  const names = [...new Set(given ?? (asksTables ? FOR_TABLES : [asksScene ? "neural" : "lexicon"]))];
  if (model !== undefined && names.every((name) => name === "lexicon")) {
    throw new DenotateError(
      "usage",
      `${model} has no ${LEARNED_LEXICON}. If it is another parser's model, name that with --parser.`,
    );
  }
  const neural = names.includes("neural") ? await loadNeural(settings) : undefined;
  const load = (name: string): Parser | Promise<Parser> => {
    if (name === "paraphrase") return loadParaphrase(settings);
    if (name === "neural" && neural !== undefined) return neural.parser;
    if (name === "lexicon" && lexicon === undefined && source?.parsers !== undefined) return source.parsers[0];
    return name === "lexicon" ? lexiconParser({ lexicon }) : loadPlugin("parser", name, ["parse"], BUILT_IN, settings);
  };
  const isKnownMix = names.every((name) => FOR_TABLES.includes(name)) && lexicon === undefined;
  return { parsers: await Promise.all(names.map(load)), ranker: isKnownMix ? neural?.ranker : undefined };
}

/** Someone else's executor is given the situation that the source was read into. */
export async function loadExecutor(name: string | undefined, source: Source): Promise<Source["executor"]> {
  if (name === undefined || name === source.executor.name) return source.executor;
  const methods = ["supports", "execute", "view"] as const;
  return loadPlugin<Executor<unknown, unknown>>("executor", name, methods, ["memory", "duckdb", "sqlite"], { source });
}
