import type { Box, Picture } from "@denotate/module-networks";
import { type ReactNode, useEffect, useRef } from "react";

/** The width that a picture is drawn at, unless it is wider than high. */
const DRAWN = 600;
const SHADE = "rgb(8 12 12 / 0.72)";
const OUTLINE = "#5fcfc0";

const canvases = new WeakMap<Picture, OffscreenCanvas>();

function canvasOf(picture: Picture): OffscreenCanvas {
  const { width, height, data } = picture;
  const known = canvases.get(picture);
  if (known !== undefined) return known;
  const rgba = new Uint8ClampedArray(4 * width * height).map((_, i) => (i % 4 === 3 ? 255 : data[i - (i >> 2)]));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
  canvases.set(picture, canvas);
  return canvas;
}

interface Props {
  readonly picture: Picture;
  readonly regions: readonly Box[];
  /** With none, the picture is shown as it is. */
  readonly attention?: readonly number[];
  readonly label: string;
}

/** A picture in shade, with each region lit as brightly as it is attended to. */
export function AttentionView({ picture, regions, attention, label }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = Math.min((2 * DRAWN) / picture.width, DRAWN / picture.height);
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const source = canvasOf(picture);
    pen.reset();
    pen.imageSmoothingEnabled = scale < 2;
    pen.scale(scale, scale);
    pen.drawImage(source, 0, 0);
    if (attention === undefined) return;
    pen.fillStyle = SHADE;
    pen.fillRect(0, 0, picture.width, picture.height);
    pen.strokeStyle = OUTLINE;
    pen.lineWidth = 5 / scale;
    regions.forEach(({ left, top, right, bottom }, i) => {
      const box = [left, top, right - left, bottom - top] as const;
      pen.globalAlpha = attention[i];
      pen.drawImage(source, ...box, ...box);
      pen.strokeRect(...box);
    });
  }, [picture, regions, attention, scale]);
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * scale));
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />;
}
