import { DenotateError } from "@denotate/logic";
import type { BertConfig } from "@denotate/onnx";
import type { FrozenEncoder, ModelFile } from "./model.js";

// A model is a folder: a manifest, and the parts that it lists.

export const MANIFEST = "model.json";
export const FORMATS = { parser: "denotate-neural-parser", tables: "denotate-table-model" } as const;
type Format = (typeof FORMATS)[keyof typeof FORMATS];

const EXTENSIONS = {
  encoder: "onnx",
  decoder: "onnx",
  frozen: "onnx",
  tokenizer: "json",
  weights: "safetensors",
  vectors: "bin",
  ranker: "json",
};
type Part = keyof typeof EXTENSIONS;
/** A part is named after its contents, so a new model never overwrites a file of the one that it replaces. */
const PART_NAME = /^[a-z]+-[0-9a-f]{12}\.[a-z]+$/;

export interface Listing {
  readonly format: Format;
  readonly version: number;
  readonly files: Partial<Record<Part, { readonly name: string; readonly size: number }>>;
}

/** Gives one of a model's files, and the name to show for it. */
export type ReadFile = (name: string) => Promise<ModelFile>;

export const encodeJson = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

export function decodeJson<Value>({ name, bytes }: ModelFile): Value {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new DenotateError("input", `${name} is not JSON, so it is no part of a model.`, { cause });
  }
}

async function digest(bytes: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>), 0, 6);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The files of a model's folder. The manifest comes last, and should be written last. */
export async function folderFiles(
  manifest: Omit<Listing, "files">,
  parts: Partial<Record<Part, Uint8Array>>,
): Promise<ModelFile[]> {
  const written: ModelFile[] = [];
  const files: Listing["files"] = {};
  for (const [part, bytes] of Object.entries(parts) as [Part, Uint8Array | undefined][]) {
    if (bytes === undefined) continue;
    const name = `${part}-${await digest(bytes)}.${EXTENSIONS[part]}`;
    files[part] = { name, size: bytes.length };
    written.push({ name, bytes });
  }
  return [...written, { name: MANIFEST, bytes: encodeJson({ ...manifest, files }) }];
}

/** A manifest of any kind and version. It throws if the file is not a model's manifest. */
export function readListing(file: ModelFile): Listing {
  const manifest = decodeJson<Listing | null>(file);
  if (Object.values(FORMATS).includes(manifest?.format as Format)) return manifest as Listing;
  throw new DenotateError("input", `${file.name} is not a neural parser's manifest.`);
}

export function listedFiles({ files }: Listing): string[] {
  return Object.values(files ?? {}).flatMap((entry) => (PART_NAME.test(entry?.name) ? [entry.name] : []));
}

export interface Folder<Manifest> {
  readonly manifest: Manifest;
  part(which: Part): Promise<ModelFile>;
  /** Runs `read`, and blames the manifest for whatever it throws. */
  check<Value>(read: () => Value): Value;
}

export async function openFolder<Manifest extends Listing>(
  read: ReadFile,
  format: Format,
  version: number,
): Promise<Folder<Manifest>> {
  const file = await read(MANIFEST);
  const manifest = readListing(file) as Manifest;
  if (manifest.format !== format) {
    const [is, wanted] = format === FORMATS.tables ? ["one domain", "all tables"] : ["all tables", "one domain"];
    throw new DenotateError("input", `${file.name} is a model for ${is}, not one for ${wanted}.`);
  }
  if (manifest.version !== version) {
    const message = `${file.name} is a model of version ${manifest.version}, and this Denotate reads version ${version}.`;
    throw new DenotateError("input", `${message} Train it again.`);
  }
  const damaged = (reason: string, cause?: unknown): DenotateError =>
    new DenotateError("input", `${file.name} is damaged: ${reason}`, { cause });
  return {
    manifest,
    check(readFields) {
      try {
        return readFields();
      } catch (cause) {
        throw damaged(
          cause instanceof TypeError ? "a field is missing or of the wrong kind." : (cause as Error).message,
          cause,
        );
      }
    },
    async part(which) {
      const entry = manifest.files?.[which];
      if (!entry || !listedFiles(manifest).includes(entry.name)) throw damaged(`it lists no ${which} file.`);
      const found = await read(entry.name);
      if (found.bytes.length === entry.size) return found;
      const message = `${found.name} has ${found.bytes.length} bytes, not ${entry.size}.`;
      throw new DenotateError("input", `${message} It is cut short, or holds something else, such as a web page.`);
    },
  };
}

/** The frozen layers and their tokenizer. */
export async function readFrozen({ part, check }: Folder<unknown>, config: BertConfig): Promise<FrozenEncoder> {
  check(() => {
    if (![config.width, config.layers, config.positions].every(Number.isInteger))
      throw new Error("its encoder's sizes are missing.");
  });
  const [tokenizer, file] = await Promise.all([part("tokenizer"), part("frozen")]);
  return { config, tokenizer: decodeJson(tokenizer), file };
}
