import { type PrintStyle, printTerm } from "@denotate/logic";
import type { Derivation } from "./derivation.js";

export interface DrawOptions {
  /** How meanings are written. The default is "unicode". */
  readonly style?: Exclude<PrintStyle, "latex">;
  /** With false, only categories are shown. */
  readonly meanings?: boolean;
}

/** One step of a derivation, placed on a grid of characters: a line, then a category and a meaning beneath it. */
interface Box {
  readonly left: number;
  readonly width: number;
  /** 0 for an edge, and otherwise one more than its deepest child. */
  readonly level: number;
  readonly symbol: string;
  /** Only an edge has words. */
  readonly words: string;
  readonly category: string;
  readonly meaning: string;
}

const GAP = 2;
const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/** Columns taken in a monospaced font, where marks take none and East Asian letters two. */
function widthOf(text: string): number {
  return [...text.replace(/\p{Mn}/gu, "").replace(WIDE, "..")].length;
}

/** The textbook layout: words on top, and each step under the phrases that it joins. */
function layOut(
  root: Derivation,
  words: readonly string[],
  { style = "unicode", meanings = true }: DrawOptions,
): Box[] {
  interface Measured extends Omit<Box, "left"> {
    readonly children: readonly Measured[];
    readonly innerWidth: number;
  }
  const measure = ({ edge, rule, category, term, children: parts }: Derivation): Measured => {
    const children = parts.map(measure);
    const phrase = edge === undefined ? "" : words.slice(edge.start, edge.end).join(" ");
    const labels = {
      symbol: rule?.symbol ?? "",
      words: phrase.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " "),
      category: category.text,
      meaning: meanings ? printTerm(term, { style }) : "",
    };
    const innerWidth = children.reduce((sum, child) => sum + child.width + GAP, -GAP);
    const width = Math.max(innerWidth, labels.symbol.length + 2, ...Object.values(labels).map(widthOf));
    return { ...labels, children, innerWidth, width, level: Math.max(-1, ...children.map(({ level }) => level)) + 1 };
  };
  const boxes: Box[] = [];
  const place = (box: Measured, left: number): void => {
    boxes.push({ ...box, left });
    let at = left + Math.floor((box.width - box.innerWidth) / 2);
    for (const child of box.children) {
      place(child, at);
      at += child.width + GAP;
    }
  };
  place(measure(root), 0);
  return boxes;
}

/** A derivation as lines of text. `words` are the tokens that its edges count. */
export function printDerivation(derivation: Derivation, words: readonly string[], options: DrawOptions = {}): string {
  const lines: string[] = [];
  const write = (row: number, { left, width }: Box, text: string): void => {
    const line = lines[row] ?? "";
    if (text !== "")
      lines[row] = line + " ".repeat(left + Math.floor((width - widthOf(text)) / 2) - widthOf(line)) + text;
  };
  for (const box of layOut(derivation, words, options)) {
    const row = 1 + box.level * 3;
    write(0, box, box.words);
    write(row, box, box.symbol.padStart(box.width, "-"));
    write(row + 1, box, box.category);
    write(row + 2, box, box.meaning);
  }
  return lines.filter((line) => line !== undefined).join("\n");
}

const COLUMN = 8.5;
const LINE = 19;
const PADDING = 16;

function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A derivation as a standalone SVG image. `words` are the tokens that its edges count. */
export function derivationToSvg(derivation: Derivation, words: readonly string[], options: DrawOptions = {}): string {
  const boxes = layOut(derivation, words, options);
  const levelHeight = (options.meanings === false ? 1 : 2) * LINE + 14;
  const top = PADDING + LINE + 4;
  const text = (x: number, y: number, content: string, attributes: string): string =>
    content === "" ? "" : `<text x="${x}" y="${y}" ${attributes}>${escapeXml(content)}</text>`;
  const shapes = boxes.map(({ left, width, level, symbol, words: phrase, category, meaning }) => {
    const [from, to] = [PADDING + left * COLUMN, PADDING + (left + width) * COLUMN];
    const [middle, y] = [(from + to) / 2, top + level * levelHeight];
    return [
      text(middle, top - 8, phrase, 'font-weight="bold"'),
      `<line x1="${from}" y1="${y}" x2="${to - symbol.length * COLUMN}" y2="${y}" stroke="#444"/>`,
      text(to, y + 4, symbol, 'text-anchor="end" font-size="12" fill="#a33"'),
      text(middle, y + LINE, category, 'fill="#111"'),
      text(middle, y + 2 * LINE, meaning, 'fill="#1a56a8"'),
    ].join("");
  });
  const width = boxes[0].width * COLUMN + 2 * PADDING;
  const height = top + (boxes[0].level + 1) * levelHeight + PADDING / 2;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="14" text-anchor="middle">`,
    `<title>${escapeXml(boxes.flatMap((box) => box.words || []).join(" "))}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
