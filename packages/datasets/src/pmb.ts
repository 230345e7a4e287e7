import { existsSync } from "node:fs";
import { join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { dataFolder } from "./data-folder.js";
import { type Block, readBlocks } from "./text-blocks.js";

export type PmbSplit = "train" | "dev" | "test" | "eval";

/** A token of the Parallel Meaning Bank with its gold layers. One of several words has spaces in it. */
export interface PmbToken {
  readonly text: string;
  readonly lemma: string;
  readonly tag: string;
  readonly category: string;
  /** Such as "girl.n.01", or "O". */
  readonly sense: string;
  /** One for each argument, outermost first, so a verb's subject comes last. */
  readonly roles: readonly string[];
}

export interface PmbDocument {
  readonly id: string;
  readonly text: string;
  /** Absent in a file of clauses. */
  readonly tokens?: readonly PmbToken[];
  /** The gold DRS, a clause a line. Absent in a file of layers. */
  readonly clauses?: readonly string[];
}

/** A blank line may also part the sentences of one document. */
function documentsOf(blocks: readonly Block[]): Block[] {
  const isOpening = ({ lines }: Block): boolean => lines.some((line) => line.startsWith("# newdoc"));
  const documents: Block[] = [];
  for (const block of blocks) {
    const last = documents.at(-1);
    if (last !== undefined && isOpening(last) && !isOpening(block)) last.lines.push(...block.lines);
    else documents.push(block);
  }
  return documents;
}

function layersOf({ lines, place }: Block, index: number): PmbDocument {
  const comment = (name: string): string | undefined =>
    lines.find((line) => line.startsWith(`# ${name} = `))?.slice(name.length + 5);
  const rows = lines.filter((line) => !/^#[ #]/.test(line)).map((line) => line.split("\t"));
  const tokens = rows.map(([text, , lemma = "", tag = "", category, sense = "O", roles = "", extra]): PmbToken => {
    if (category === undefined || extra !== undefined || text === "" || /^"./.test(text))
      throw new DenotateError(
        "input",
        `${place}: "${text}" needs 7 columns, with tabs between and no quotes around them.`,
      );
    return { text: text.replaceAll("~", " "), lemma, tag, category, sense, roles: roles.match(/[\w-]+/g) ?? [] };
  });
  const text = comment("raw sent") ?? tokens.map((token) => token.text).join(" ");
  return { id: comment("newdoc id") ?? String(index + 1), text, tokens };
}

function clausesOf({ lines, place }: Block, index: number, raw: string | undefined): PmbDocument {
  const comments = lines.filter((line) => line.startsWith("%%% "));
  const text = raw ?? comments.at(-1)?.slice(4).replaceAll("ø ", "").replaceAll("~", " ");
  if (text === undefined)
    throw new DenotateError("input", `${place} has no text: give it on a line that starts "%%% ".`);
  const clauses = lines.map((line) => line.replace(/(?:^|\s)%.*/, "").trim()).filter((line) => line !== "");
  return { id: /\bp\d+\/d\d+/.exec(comments.join())?.[0] ?? String(index + 1), text, clauses };
}

/** Reads a file of layers or of clauses. The texts of clauses are in the `.raw` file beside it, or else in its comments. */
export function readPmb(path: string): PmbDocument[] {
  const blocks = readBlocks(path);
  if (blocks.some(({ lines }) => lines.some((line) => line.split("\t").length > 4))) {
    return documentsOf(blocks)
      .map(layersOf)
      .filter(({ tokens }) => tokens?.length);
  }
  const rawPath = `${path.replace(/\.gz$/, "")}.raw`;
  const raw = existsSync(rawPath) ? readBlocks(rawPath).flatMap(({ lines }) => lines) : undefined;
  if (raw !== undefined && raw.length !== blocks.length) {
    throw new DenotateError("input", `${rawPath} has ${raw.length} texts for ${blocks.length} sets of clauses.`);
  }
  return blocks.map((block, index) => clausesOf(block, index, raw?.[index]));
}

/** Release 4.0.0 of the English gold data. The training split has layers only. */
export function loadPmb(split: PmbSplit, folder: string = dataFolder("pmb")): PmbDocument[] {
  const documents = readPmb(join(folder, "4.0.0", "layers", `${split}.conll.gz`));
  if (split === "train") return documents;
  const clauses = new Map(readPmb(join(folder, "4.0.0", "drs", `${split}.txt.gz`)).map((one) => [one.id, one]));
  return documents.map((document) => ({ ...document, ...clauses.get(document.id) }));
}
