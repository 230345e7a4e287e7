import { BOX_SIDE, boxName, ITEM_SIDES, itemName, type Scene, type SceneItem } from "./scene.js";

/** The space between two boxes. Three boxes then lie as they do in CNLVR's pictures. */
export const BOX_GAP = 50;

export const SCENE_PAINT = {
  yellow: "#ffff00",
  black: "#000000",
  blue: "#0099ff",
  box: "#d3d3d3",
  gap: "#808080",
  mark: "#e11d48",
} as const;

/** An item's outline as SVG path data, from the top left corner of its box. */
export function itemPath({ shape, size, x, y }: SceneItem): string {
  const side = ITEM_SIDES[size];
  const half = side / 2;
  if (shape === "square") return `M${+x} ${+y}h${side}v${side}h${-side}z`;
  if (shape === "triangle") return `M${+x + half} ${+y}l${half} ${side}h${-side}z`;
  return `M${+x} ${+y + half}a${half} ${half} 0 1 0 ${side} 0a${half} ${half} 0 1 0 ${-side} 0z`;
}

/** A scene as an SVG document. The boxes and items named in `marked`, as the scene's model names them, are outlined. */
export function sceneSvg({ boxes }: Scene, { marked = [] }: { readonly marked?: readonly string[] } = {}): string {
  const outline = (name: string): string =>
    marked.includes(name) ? ` stroke="${SCENE_PAINT.mark}" stroke-width="2"` : "";
  const width = Math.max(boxes.length * (BOX_SIDE + BOX_GAP) - BOX_GAP, 0);
  const lines = boxes.flatMap((box, b) => [
    `<g transform="translate(${b * (BOX_SIDE + BOX_GAP)})">`,
    `<rect width="${BOX_SIDE}" height="${BOX_SIDE}" fill="${SCENE_PAINT.box}"${outline(boxName(b))}/>`,
    ...box.map(
      (item, i) => `<path d="${itemPath(item)}" fill="${SCENE_PAINT[item.color]}"${outline(itemName(b, i))}/>`,
    ),
    "</g>",
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${BOX_SIDE}" width="${width}" height="${BOX_SIDE}">`,
    `<rect width="${width}" height="${BOX_SIDE}" fill="${SCENE_PAINT.gap}"/>`,
    ...lines,
    "</svg>",
  ].join("\n");
}
