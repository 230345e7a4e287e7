import { BOX_SIDE, boxName, itemName, itemPath } from "@denotate/worlds/internal";
import type { Scene, SceneItem } from "@denotate/worlds/scenes";
import type { ReactNode, SVGProps } from "react";

const GAP = 12;
/** From one box's left wall to the next one's. */
export const PITCH = BOX_SIDE + GAP;

export const nameOf = ({ size, color, shape }: SceneItem): string => `${size} ${color} ${shape}`;

interface DrawingProps extends SVGProps<SVGSVGElement> {
  readonly scene: Scene;
  /** The boxes or items to show up. The rest fade. */
  readonly picked?: readonly string[];
  propsOf?(box: number, item: number): SVGProps<SVGPathElement>;
}

export function Drawing({ scene: { boxes }, picked, propsOf, ...rest }: DrawingProps): ReactNode {
  const isFaded = (...names: string[]): boolean => picked !== undefined && !names.some((name) => picked.includes(name));
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: each caller labels it
    <svg className="scene" viewBox={`-3 -3 ${boxes.length * PITCH - GAP + 6} ${BOX_SIDE + 6}`} {...rest}>
      {boxes.map((items, b) => (
        <g key={boxName(b)} transform={`translate(${b * PITCH})`}>
          <rect width={BOX_SIDE} height={BOX_SIDE} data-picked={picked?.includes(boxName(b)) || undefined} />
          {items.map((item, i) => (
            <path
              key={itemName(b, i)}
              d={itemPath(item)}
              className={item.color}
              data-faded={isFaded(itemName(b, i), boxName(b)) || undefined}
              {...propsOf?.(b, i)}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}
