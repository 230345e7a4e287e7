import type { Floats } from "@denotate/onnx";
import { tensorOf } from "./products.js";

/** A matrix at one byte a number, after a 32-bit scale for each row. */
export function packRows({ shape: [rows, size], data }: Floats): Uint8Array {
  const bytes = new Int8Array(rows * (4 + size));
  const scales = new DataView(bytes.buffer);
  for (let row = 0; row < rows; row++) {
    const values = data.subarray(row * size, (row + 1) * size);
    const scale = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127 || 1;
    scales.setFloat32(4 * row, scale, true);
    for (let at = 0; at < size; at++) bytes[4 * rows + row * size + at] = Math.round(values[at] / scale);
  }
  return new Uint8Array(bytes.buffer);
}

export function unpackRows(bytes: Uint8Array, size: number): Floats {
  const rows = bytes.length / (4 + size);
  if (!Number.isInteger(rows)) throw new Error("a matrix does not have the stated width.");
  const scales = new DataView(bytes.buffer, bytes.byteOffset);
  const values = new Int8Array(bytes.buffer, bytes.byteOffset + 4 * rows, rows * size);
  const matrix = tensorOf([rows, size]);
  for (let row = 0, at = 0; row < rows; row++) {
    const scale = scales.getFloat32(4 * row, true);
    for (const end = at + size; at < end; at++) matrix.data[at] = scale * values[at];
  }
  return matrix;
}
