import { poseText } from "@denotate/worlds/internal";
import type { Action, MapSpec, Place, Pose } from "denotate/instructions";
import type { CSSProperties, ReactNode } from "react";

interface Props {
  readonly map: MapSpec;
  readonly start: Pose;
  /** The actions done so far. */
  readonly done: readonly Action[];
  onPick(place: Place): void;
}

const CELL = 80;
const MARGIN = 54;
const HUES = 6;
/** Floors that are named for a colour, or for a material with one. Any other takes a hue of the site's. */
const PAINTS = new Map(
  Object.entries({
    blue: "#5b93dd",
    red: "#d9605a",
    green: "#55ab73",
    yellow: "#e3bd3f",
    wood: "#b98a5b",
    marble: "#aeb4bd",
  }),
);
/** Line drawings, 16 units square. Any other item is a diamond. */
const SYMBOLS = new Map(
  Object.entries({
    chair: "M4.5 1.5v13M4.5 9h7.5v5.5M4.5 4.5h-1",
    piano: "M1.5 3.5h13v9h-13zM5 12.5v-9M8 12.5v-9M11 12.5v-9M5.4 3.5v4.5M10.6 3.5v4.5",
    statue: "M8 1.5a2.2 2.2 0 1 0 0 4.4a2.2 2.2 0 0 0 0-4.4M4 10c0-4 8-4 8 0zM6 10v4.5M10 10v4.5M4 14.5h8",
    lamp: "M5.5 1.5h5l2 6h-9zM8 7.5v7M5 14.5h6",
    "coffee machine": "M3 6.5h8v4a4 4 0 0 1-8 0zM11 7.5h1a2 2 0 0 1 0 4h-1M5.5 2v2.5M8.5 2v2.5",
    fountain: "M2 10.5h12l-2 4h-8zM8 10.5v-6M8 4.5c0-4-5-3-5 2M8 4.5c0-4 5-3 5 2",
    plant:
      "M4.5 10h7l-1 4.5h-5zM8 10v-4M8 7c-3 0-4.5-1.5-4.5-4c3 0 4.5 1.5 4.5 4M8 6c0-3 1.5-4.5 4.5-4.5c0 3-1.5 4.5-4.5 4.5",
  }),
);
const DIAMOND = "M8 3l5 5-5 5-5-5z";
const TURNS = { forward: 0, left: -90, right: 90 } as const;

export function MapDrawing({ map: { places, passages }, start, done, onPick }: Props): ReactNode {
  const [left, top, right, bottom] = [Math.min, Math.max].flatMap((pick) =>
    (["x", "y"] as const).map((axis) => CELL * pick(...places.map((place) => place[axis]))),
  );
  const floors = [...new Set(passages.flatMap(({ floor }) => floor ?? []))];
  const paint = (floor = "", className = ""): { className: string; style: CSSProperties } => ({
    className: `${className} hue-${floors.indexOf(floor) % HUES}`,
    style: { "--hue": floor === "" ? "var(--edge)" : PAINTS.get(floor.toLowerCase()) } as CSSProperties,
  });
  const wallsOf = (floor: string): string =>
    [...new Set(passages.flatMap((one) => (one.floor === floor && one.wall ? one.wall : [])))].join(", ");
  const poses = [start, ...done.map(({ pose }) => pose)];
  const here = poses[poses.length - 1];
  // The angle keeps counting, so that a turn from west to north is a quarter turn and not three.
  const angle = done.reduce((sum, { kind }) => sum + TURNS[kind], Number(start.heading));

  return (
    <figure className="floor-plan">
      <svg
        viewBox={`${left - MARGIN} ${top - MARGIN} ${right - left + 2 * MARGIN} ${bottom - top + 2 * MARGIN}`}
        role="img"
        aria-label={`The map. The walker is at ${poseText(here)}.`}
      >
        {passages.map(({ from, to, floor, wall }) => {
          const path = `M${CELL * from.x} ${CELL * from.y}L${CELL * to.x} ${CELL * to.y}`;
          return (
            <g key={path} {...paint(floor)}>
              {wall && <path className="pictures" d={path} />}
              <path className="hall" d={path} />
            </g>
          );
        })}
        {places.map((place) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the Start menus do the same for the keyboard
          <g
            key={`${place.x},${place.y}`}
            className="place"
            transform={`translate(${CELL * place.x} ${CELL * place.y})`}
            onClick={() => onPick(place)}
          >
            <title>{`Start at (${place.x}, ${place.y})`}</title>
            <rect x={-17} y={-17} width={34} height={34} rx={9} />
            {place.item && <path className="symbol" d={SYMBOLS.get(place.item.toLowerCase()) ?? DIAMOND} />}
            {place.item && (
              <text className="name" y={32}>
                {place.item}
              </text>
            )}
          </g>
        ))}
        <polyline className="trail" points={poses.map(({ x, y }) => `${CELL * x},${CELL * y}`).join(" ")} />
        <circle className="origin" cx={CELL * start.x} cy={CELL * start.y} r={5} />
        <g
          className={done.length > 0 ? "walker moving" : "walker"}
          style={{ transform: `translate(${CELL * here.x}px, ${CELL * here.y}px) rotate(${angle}deg)` }}
        >
          <circle r={14} />
          <path d="M0 -8L6.5 7L0 3.5L-6.5 7Z" />
        </g>
      </svg>
      <figcaption>
        {floors.map((floor) => (
          <span key={floor} {...paint(floor, "legend")}>
            {floor}
            {wallsOf(floor) && `, with ${wallsOf(floor)}`}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
