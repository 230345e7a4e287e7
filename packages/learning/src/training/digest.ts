/**
 * Sixteen hex digits that tell one value from another. It reads text, numbers, typed arrays, and lists, maps and objects
 * of those, and passes over functions and fields that are undefined. It guards against mistakes, not against forgery.
 */
export function digestOf(value: unknown): string {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  const mix = (unit: number): void => {
    high = Math.imul(high ^ unit, 0x01000193);
    low = Math.imul(low ^ unit, 0x85ebca6b) ^ (low >>> 15);
  };
  const read = (part: unknown): void => {
    if (ArrayBuffer.isView(part)) {
      const bytes = new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
      for (let at = 0; at < bytes.length; at++) mix(bytes[at]);
    } else if (typeof part === "object" && part !== null) {
      mix(-2);
      if (Symbol.iterator in part) for (const member of part as Iterable<unknown>) read(member);
      else for (const field of Object.entries(part)) if (field[1] !== undefined) read(field);
    } else if (typeof part !== "function") {
      const text = String(part);
      for (let at = 0; at < text.length; at++) mix(text.charCodeAt(at));
    }
    // No character has a negative code, so ["ab"] and ["a", "b"] differ.
    mix(-1);
  };
  read(value);
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}
