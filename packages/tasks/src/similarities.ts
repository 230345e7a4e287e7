import type { Similarity } from "@denotate/core";

/** "none"; "vectors", the shipped word vectors; "minilm"; or the folder or hub name of another sentence encoder. */
export async function loadSimilarity(name: string): Promise<Similarity | undefined> {
  if (name === "none") return undefined;
  if (name === "vectors") {
    const { loadVectors } = await import("@denotate/vectors/node");
    return (await import("@denotate/vectors")).vectorSimilarity(await loadVectors());
  }
  const { loadEncoder } = await import("@denotate/neural-parser/node");
  const encoder = await loadEncoder(name === "minilm" ? undefined : name);
  // Words are too short for a second thread to help.
  return (await import("@denotate/neural-parser")).encoderSimilarity(encoder, { threads: 1 });
}
