import { DenotateError } from "@denotate/logic";
import { parseJson } from "./json.js";

// A trained model is a folder: a manifest, and the parts that it lists.

export const MANIFEST = "model.json";

/** A part is named after its contents, so a new model never overwrites a file of the one that it replaces. */
const PART_NAME = /^[a-z]+-[0-9a-f]{12}\.[a-z]+$/;

export interface ModelFile {
  /** What to call it in a message. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A kind of model. */
export interface FolderFormat {
  readonly format: `denotate-${string}`;
  readonly version: number;
}

/** What every manifest holds. */
export interface Listing extends FolderFormat {
  readonly files: Partial<Record<string, { readonly name: string; readonly size: number }>>;
}

/** Gives one of a model's files, and the name to show for it. */
export type ReadFile = (name: string) => Promise<ModelFile>;

export const encodeJson = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

export function decodeJson<Value>({ name, bytes }: ModelFile): Value {
  try {
    return parseJson(new TextDecoder().decode(bytes)) as Value;
  } catch (cause) {
    throw new DenotateError("input", `${name} is not JSON, so it is no part of a model.`, { cause });
  }
}

async function digest(bytes: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>), 0, 6);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The files of a model's folder. Each part is given as "part.extension", in lower-case letters.
 * The manifest comes last, and should be written last.
 */
export async function folderFiles<Manifest extends FolderFormat>(
  manifest: Manifest,
  parts: Readonly<Record<`${string}.${string}`, Uint8Array | undefined>>,
): Promise<ModelFile[]> {
  const written: ModelFile[] = [];
  const files: Listing["files"] = {};
  for (const [key, bytes] of Object.entries(parts)) {
    if (bytes === undefined) continue;
    const [part, extension] = key.split(".");
    const name = `${part}-${await digest(bytes)}.${extension}`;
    if (!PART_NAME.test(name)) throw new DenotateError("usage", `"${key}" cannot name a part of a model.`);
    files[part] = { name, size: bytes.length };
    written.push({ name, bytes });
  }
  return [...written, { name: MANIFEST, bytes: encodeJson({ ...manifest, files }) }];
}

/** A manifest of any kind and version. It throws if the file is not a model's manifest. */
export function readListing(file: ModelFile): Listing {
  const manifest = decodeJson<Listing | null>(file);
  if (typeof manifest?.format === "string" && manifest.format.startsWith("denotate-")) return manifest;
  throw new DenotateError("input", `${file.name} is not the manifest of a Denotate model.`);
}

/** The "part.extension" that a file was named after, if it has the name of a part. */
export function partKey(name: string): `${string}.${string}` | undefined {
  return PART_NAME.test(name) ? (name.replace(/-[0-9a-f]+/, "") as `${string}.${string}`) : undefined;
}

export function listedFiles({ files }: Listing): string[] {
  return Object.values(files ?? {}).flatMap((entry) =>
    typeof entry?.name === "string" && PART_NAME.test(entry.name) ? [entry.name] : [],
  );
}

export interface Folder<Manifest> {
  readonly manifest: Manifest;
  part(which: string): Promise<ModelFile>;
  /** Runs `read`, and blames the manifest for whatever it throws. */
  check<Value>(read: () => Value): Value;
}

function kindOf(format: string): string {
  return `"${format.replace("denotate-", "").replaceAll("-", " ")}"`;
}

/** Reads a model's manifest, and refuses one of another kind or version. Parts are read when they are asked for. */
export async function openFolder<Manifest extends Listing>(
  read: ReadFile,
  { format, version }: FolderFormat,
): Promise<Folder<Manifest>> {
  const file = await read(MANIFEST);
  const manifest = readListing(file) as Manifest;
  if (manifest.format !== format) {
    const message = `${file.name} is a model of the kind ${kindOf(manifest.format)}, and this needs ${kindOf(format)}.`;
    throw new DenotateError("input", message);
  }
  if (manifest.version !== version) {
    const message = `${file.name} is a model of version ${JSON.stringify(manifest.version)}, and this Denotate reads version ${version}.`;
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
        if (cause instanceof TypeError) throw damaged("a field is missing or of the wrong kind.", cause);
        if (cause instanceof RangeError) throw damaged("a size in it does not fit its files.", cause);
        throw damaged((cause as Error).message, cause);
      }
    },
    async part(which) {
      const entry = manifest.files?.[which];
      if (!entry || !listedFiles(manifest).includes(entry.name)) throw damaged(`it lists no ${which} file.`);
      const found = await read(entry.name);
      if (found.bytes.length === entry.size) return found;
      const message = `${found.name} has ${found.bytes.length} bytes, not ${JSON.stringify(entry.size)}.`;
      throw new DenotateError("input", `${message} It is cut short, or holds something else, such as a web page.`);
    },
  };
}

/** Reads a model's files from a web server. */
export function fetchReader(urlOf: (name: string) => URL): ReadFile {
  return async (name) => {
    const response = await fetch(urlOf(name));
    if (response.ok) return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
    throw new DenotateError("input", `The model's file ${response.url} could not be had (status ${response.status}).`);
  };
}
