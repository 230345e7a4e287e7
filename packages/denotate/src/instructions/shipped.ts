import type { ReadFile } from "@denotate/core/folder";
import { type Follower, instructionFollower } from "@denotate/lexicon-parser/instructions";
import { LEARNED_LEXICON } from "@denotate/lexicon-parser/internal";

export async function shippedFollower(read: ReadFile): Promise<Follower> {
  const { name, bytes } = await read(LEARNED_LEXICON);
  return instructionFollower(new TextDecoder().decode(bytes), { name });
}
