import { readText } from "./json-records.js";

/** Lines between blank lines, and where they start, for messages. */
export interface Block {
  readonly lines: string[];
  readonly place: string;
}

export function readBlocks(path: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [index, line] of readText(path)
    .split(/\r\n?|\n/)
    .entries()) {
    if (line.trim() === "") open = undefined;
    else if (open !== undefined) open.lines.push(line.trimEnd());
    else {
      open = { lines: [line.trimEnd()], place: `${path}, line ${index + 1}` };
      blocks.push(open);
    }
  }
  return blocks;
}
