import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export function repositoryPath(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export function example(name: string): string {
  return readFileSync(repositoryPath(`examples/${name}`), "utf8");
}

export function times<Item>(n: number, item: (i: number) => Item): Item[] {
  return Array.from({ length: n }, (_, i) => item(i));
}

export function joined(n: number, item: (i: number) => string, separator = " "): string {
  return times(n, item).join(separator);
}

export function nested(n: number, open: string, core: string, close: string): string {
  return open.repeat(n) + core + close.repeat(n);
}

/** A different pronounceable word for each number. */
export function nonsense(i: number): string {
  return `z${Array.from(String(i), (digit) => "bo da fi gu ke lo mi nu pa ru".split(" ")[Number(digit)]).join("")}`;
}
