// What the bundle takes in place of suite/platform.ts.
import { fetchReader } from "@denotate/core/folder";
import { lazy } from "@denotate/logic/internal";
import { fromFiles, loadTableModel } from "denotate";
import type * as Node from "../../suite/platform.js";

let folder = "";
const tableModel = lazy(() => loadTableModel());

export const enter: typeof Node.enter = (path) => {
  folder = path;
};

export const readBytes: typeof Node.readBytes = async (name) =>
  new Uint8Array(await (await fetch(`${folder}/${name}`)).arrayBuffer());

export const openSources: typeof Node.openSources = async (names, options) => {
  const files = await Promise.all(names.map(async (name) => ({ name, data: await readBytes(name) })));
  const needsModel = options.parsers === undefined && names[0].endsWith(".csv");
  return fromFiles(files, needsModel ? { ...options, model: await tableModel() } : options);
};

export const loadReader: typeof Node.loadReader = async () => (await import("@denotate/discourse")).openReader();

export const loadEntailer: typeof Node.loadEntailer = async () =>
  (await import("@denotate/entailment")).createEntailer({ reader: await loadReader() });

export const loadProver: typeof Node.loadProver = async () => (await import("@denotate/inference")).tableauProver();

export const loadVectors: typeof Node.loadVectors = async () => {
  const { modelFileUrl } = await import("@denotate/model-vectors");
  return (await import("@denotate/vectors")).readVectorModel(fetchReader(modelFileUrl));
};
