import { DenotateError } from "@denotate/logic";
import type { ParseOptions } from "../options.js";

/** Small enough that a chunk's cells die young, which keeps garbage collection cheap. */
const CHUNK_SIZE = 65_536;

function* decode(data: Uint8Array | string, { name, encoding = "utf-8" }: ParseOptions): Generator<string> {
  if (typeof data === "string") {
    for (let at = data.startsWith("\ufeff") ? 1 : 0; at < data.length; at += CHUNK_SIZE)
      yield data.slice(at, at + CHUNK_SIZE);
    return;
  }
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for (let at = 0; at < data.length; at += CHUNK_SIZE)
      yield decoder.decode(data.subarray(at, at + CHUNK_SIZE), { stream: true });
    yield decoder.decode();
  } catch (cause) {
    const fix = 'Set encoding (--encoding) to the one it was saved in, such as "windows-1252" or "utf-16le".';
    throw new DenotateError("input", `${name} cannot be read as ${encoding} text. ${fix}`, { cause });
  }
}

/** A file's text in pieces, with every kind of line end as `\n`. */
export function* textChunks(data: Uint8Array | string, options: ParseOptions): Generator<string> {
  let afterReturn = false;
  for (const chunk of decode(data, options)) {
    const text = afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith("\r");
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
}
