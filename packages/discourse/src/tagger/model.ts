import { folderFiles, type ModelFile, openFolder, type ReadFile } from "@denotate/core/folder";
import { decodeJson, encodeJson } from "@denotate/core/internal";
import type { Output } from "./shape.js";

const FORMAT = { format: "denotate-supertagger", version: 1 } as const;

/** Numbers as bytes: each is its byte times the scale. */
export interface Quantised {
  readonly bytes: Int8Array;
  readonly scale: number;
}

export interface Vocabulary {
  /** The rows of the "features" weights. The first stands for every unknown feature. */
  readonly features: readonly string[];
  /** The rows of the "vectors" weights. */
  readonly words: readonly string[];
  readonly labels: Readonly<Record<Output, readonly string[]>>;
  /** The sorted lines of a `Dictionary`. */
  readonly dictionary: readonly string[];
  /** Senses such as "see.v.01", for the words whose commonest sense is not their first. */
  readonly senses: readonly string[];
}

export interface TaggerModel extends Vocabulary {
  readonly weights: ReadonlyMap<string, Quantised>;
}

interface Stored extends Vocabulary {
  readonly tensors: readonly { readonly name: string; readonly size: number; readonly scale: number }[];
}

export function quantise(values: Float32Array): Quantised {
  const scale = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9) / 127;
  return { bytes: Int8Array.from(values, (value) => Math.round(value / scale)), scale };
}

async function through(bytes: Uint8Array, stream: CompressionStream | DecompressionStream): Promise<Uint8Array> {
  const source = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
  return new Uint8Array(await new Response(source.pipeThrough(stream)).arrayBuffer());
}

/** The files of a model's folder. */
export async function modelFiles({ weights, ...vocabulary }: TaggerModel): Promise<ModelFile[]> {
  const tensors = Array.from(weights, ([name, { bytes, scale }]) => ({ name, size: bytes.length, scale }));
  const parts = Array.from(weights.values(), ({ bytes }) => bytes as Int8Array<ArrayBuffer>);
  return folderFiles(FORMAT, {
    // Not ".gz", which some web servers would unpack on the way.
    "words.bin": await through(encodeJson({ ...vocabulary, tensors } satisfies Stored), new CompressionStream("gzip")),
    "weights.bin": new Uint8Array(await new Blob(parts).arrayBuffer()),
  });
}

export async function readModel(read: ReadFile): Promise<TaggerModel> {
  const folder = await openFolder(read, FORMAT);
  const [words, { bytes }] = await Promise.all([folder.part("words"), folder.part("weights")]);
  // Bytes that will not unpack are not JSON either, which gives the message.
  const unpacked = await through(words.bytes, new DecompressionStream("gzip")).catch(() => words.bytes);
  const { tensors, ...vocabulary } = decodeJson<Stored>({ name: words.name, bytes: unpacked });
  return folder.check(() => {
    let offset = 0;
    const weights = new Map<string, Quantised>();
    for (const { name, size, scale } of tensors) {
      weights.set(name, { bytes: new Int8Array(bytes.buffer, bytes.byteOffset + offset, size), scale });
      offset += size;
    }
    return { ...vocabulary, weights };
  });
}
