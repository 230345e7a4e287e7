import { OnnxError } from "./errors.js";
import { bytesOf, elementCount, type Floats, floats, type Weights } from "./values.js";

interface Entry {
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

function halfToFloat(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const huge = fraction === 0 ? Number.POSITIVE_INFINITY : Number.NaN;
  const size = exponent === 0 ? fraction * 2 ** -24 : exponent === 31 ? huge : (1024 + fraction) * 2 ** (exponent - 25);
  return bits & 0x8000 ? -size : size;
}

/** Bytes an element, and how to read a buffer of them. */
const FORMATS = new Map<string, readonly [number, (buffer: ArrayBuffer) => Float32Array]>([
  ["F32", [4, (buffer) => new Float32Array(buffer)]],
  ["F64", [8, (buffer) => new Float32Array(new Float64Array(buffer))]],
  ["F16", [2, (buffer) => new Float32Array(new Uint16Array(buffer)).map(halfToFloat)]],
  [
    "BF16",
    [2, (buffer) => new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer)],
  ],
]);

function isCounts(list: unknown): boolean {
  return Array.isArray(list) && list.every((count) => Number.isSafeInteger(count) && count >= 0);
}

/** The floating-point tensors of a safetensors file, as float32. `file` names it in errors. */
export function readSafetensors(bytes: Uint8Array, file = "The file"): Map<string, Floats> {
  const fail = (reason: string): never => {
    throw new OnnxError("input", `${file} is not a whole safetensors file: ${reason}.`);
  };
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = bytes.length < 8 ? Number.POSITIVE_INFINITY : 8 + Number(view.getBigUint64(0, true));
  if (start > bytes.length) fail("it has no header");
  let entries: [string, Entry | null][] = [];
  try {
    entries = Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(8, start))));
  } catch {
    fail("its header is not JSON");
  }

  const weights = new Map<string, Floats>();
  for (const [name, entry] of entries) {
    const format = entry && FORMATS.get(entry.dtype);
    if (!format || name === "__metadata__") continue;
    if (!isCounts(entry.shape) || !isCounts(entry.data_offsets)) fail(`"${name}" has no shape or place`);
    const [from, to] = entry.data_offsets.map((offset) => start + offset);
    if (to > bytes.length || to - from !== elementCount(entry.shape) * format[0]) fail(`"${name}" is cut short`);
    // The copy aligns the numbers, and lets the file's bytes be freed.
    weights.set(name, floats(format[1](new Uint8Array(bytes.subarray(from, to)).buffer), entry.shape));
  }
  return weights;
}

/** The bytes of a safetensors file, in float32. */
export function writeSafetensors(weights: Weights): Uint8Array {
  let end = 0;
  const entries = [...weights].map(([name, { shape, data }]): [string, Entry] => {
    end += data.byteLength;
    return [name, { dtype: "F32", shape, data_offsets: [end - data.byteLength, end] }];
  });
  const header = new TextEncoder().encode(JSON.stringify(Object.fromEntries(entries)));
  const start = 8 + Math.ceil(header.length / 8) * 8;
  const bytes = new Uint8Array(start + end).fill(32, 8, start);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(start - 8), true);
  bytes.set(header, 8);
  [...weights.values()].forEach((value, index) => {
    bytes.set(bytesOf(value), start + entries[index][1].data_offsets[0]);
  });
  return bytes;
}
