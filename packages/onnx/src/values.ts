import { OnnxError } from "./errors.js";

interface Arrays {
  float32: Float32Array;
  int32: Int32Array;
  int64: BigInt64Array;
  int8: Int8Array;
  uint8: Uint8Array;
  bool: Uint8Array;
}

export type DataType = keyof Arrays;

/** The numbers that a tensor holds in one run, in row-major order. */
export interface Value<Type extends DataType = DataType> {
  readonly type: Type;
  readonly shape: readonly number[];
  readonly data: Arrays[Type];
}

export type Floats = Value<"float32">;

/** Parameters' values by name. */
export type Weights = ReadonlyMap<string, Floats>;

export function elementCount(shape: readonly number[]): number {
  return shape.reduce((count, size) => count * size, 1);
}

function checked<Type extends DataType>(value: Value<Type>): Value<Type> {
  if (value.data.length === elementCount(value.shape)) return value;
  throw new OnnxError("usage", `${value.data.length} numbers do not fill the shape [${value.shape}].`);
}

/** A float32 value to feed to a run. By default it has one axis. */
export function floats(data: ArrayLike<number>, shape: readonly number[] = [data.length]): Floats {
  return checked({ type: "float32", shape, data: data instanceof Float32Array ? data : Float32Array.from(data) });
}

/** An int32 value to feed to a run. By default it has one axis. */
export function ints(data: ArrayLike<number>, shape: readonly number[] = [data.length]): Value<"int32"> {
  return checked({ type: "int32", shape, data: data instanceof Int32Array ? data : Int32Array.from(data) });
}

export function bytesOf({ data }: Value): Uint8Array<ArrayBuffer> {
  return new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
}
