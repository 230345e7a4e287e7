/** Where a file of the model lies. Bundlers such as Vite follow this pattern, and copy the whole folder. */
export function modelFileUrl(name: string): URL {
  return new URL(`../model/${name}`, import.meta.url);
}
