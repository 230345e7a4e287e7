import type { ReactNode } from "react";
import type { Fact, Picture, ShownReading } from "./protocol.js";

type Point = readonly [x: number, y: number];

const RADIUS = 24;
const LINE = 15;
const HUES = 6;

function keyOf({ relation, args }: Fact): string {
  return JSON.stringify([relation, args]);
}

/** The point at a distance from `from`, in the direction of an angle. */
function towards([x, y]: Point, angle: number, distance: number): Point {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

function angleOf(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** An arrow's shaft and head. Each further one between the same two bows out more, and a loop points inward. */
function arrowPaths(from: Point, to: Point, nth: number): { shaft: string; head: string } {
  const isLoop = from === to;
  const along = isLoop ? angleOf(from, [0, 0]) : angleOf(from, to);
  const bow = isLoop ? 0.45 : 0.2 + 0.22 * nth;
  const reach = isLoop ? RADIUS + 42 + 16 * nth : Math.hypot(to[0] - from[0], to[1] - from[1]) / 2.6;
  const [leave, arrive] = [along - bow, along + bow + (isLoop ? 0 : Math.PI)];
  const tip = towards(to, arrive, RADIUS + 3);
  const curve = [towards(from, leave, reach), towards(to, arrive, reach), towards(to, arrive, RADIUS + 10)];
  return {
    shaft: `M${towards(from, leave, RADIUS + 2)}C${curve.join(" ")}`,
    head: `M${tip}L${towards(tip, arrive - 0.42, 10)}L${towards(tip, arrive + 0.42, 10)}z`,
  };
}

interface Props {
  readonly picture: Picture;
  readonly reading: ShownReading | undefined;
}

/** Individuals in a ring, with their properties beside them. What settles the reading stands out. */
export function WorldDrawing({ picture: { individuals, arrows, others, omitted }, reading }: Props): ReactNode {
  const ring = individuals.length === 1 ? 0 : Math.max(116, individuals.length * 15);
  const angleAt = (at: number): number => (2 * Math.PI * at) / individuals.length - Math.PI / 2;
  const places = new Map(individuals.map(({ name }, at) => [name, towards([0, 0], angleAt(at), ring)]));
  const facts = reading?.facts ?? [];
  const settling = new Set(facts.map(keyOf));
  const absent: Fact[] = [...new Map(facts.filter(({ holds }) => !holds).map((fact) => [keyOf(fact), fact])).values()];
  const absentArrows = absent.filter(({ args }) => args.length === 2 && args.every((name) => places.has(name)));
  const drawn = [...arrows, ...absentArrows];
  const relations = [...new Set(drawn.map(({ relation }) => relation))];
  const classOf = (fact: Fact): string => {
    if (absent.includes(fact)) return "absent";
    if (settling.has(keyOf(fact))) return "settles";
    return reading === undefined || reading.constants.includes(fact.relation) ? "" : "idle";
  };
  const tallest = Math.max(1, ...individuals.map(({ labels }) => labels.length));
  const [width, height] = [2 * (ring + 104), 2 * (ring + RADIUS + 12 + tallest * LINE)];
  const inWords = [...individuals.flatMap(({ labels }) => labels), ...arrows]
    .map(({ relation, args }) => `${relation}(${args.join(", ")})`)
    .join("; ");

  return (
    <figure className="world">
      <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} role="img" aria-label={`The world: ${inWords}`}>
        {drawn.map((fact, at) => {
          const [from, to] = fact.args;
          const nth = drawn.slice(0, at).filter(({ args }) => args[0] === from && args[1] === to).length;
          const { shaft, head } = arrowPaths(places.get(from) as Point, places.get(to) as Point, nth);
          return (
            <g key={keyOf(fact)} className={`arrow hue-${relations.indexOf(fact.relation) % HUES} ${classOf(fact)}`}>
              <title>{`${fact.relation}(${from}, ${to})`}</title>
              <path d={shaft} />
              <path d={head} className="head" />
            </g>
          );
        })}
        {individuals.map(({ name, labels }, at) => {
          const [x, y] = places.get(name) as Point;
          const said = [...labels, ...absent.filter(({ args }) => args.length === 1 && args[0] === name)];
          // Beside the ring where there is room, and otherwise above or below it.
          const side = Math.abs(Math.cos(angleAt(at))) > 0.5 ? Math.sign(x) : 0;
          const top =
            side !== 0
              ? 4 - ((said.length - 1) * LINE) / 2
              : y > 0
                ? RADIUS + LINE + 2
                : 7 - RADIUS - said.length * LINE;
          const isChosen = reading?.individuals.includes(name);
          return (
            <g key={name} transform={`translate(${x} ${y})`} className={isChosen ? "individual chosen" : "individual"}>
              <circle r={RADIUS} />
              <text y={4.5} className="name" fontSize={Math.min(14, 76 / name.length)}>
                {name}
              </text>
              {said.map((fact, line) => (
                <text
                  key={keyOf(fact)}
                  x={side * (RADIUS + 8)}
                  y={top + line * LINE}
                  textAnchor={side === 0 ? "middle" : side > 0 ? "start" : "end"}
                  className={`label ${classOf(fact)}`}
                >
                  {[fact.relation, ...fact.args.slice(1)].join(" ")}
                </text>
              ))}
            </g>
          );
        })}
      </svg>
      <figcaption>
        {relations.map((relation, hue) => (
          <span key={relation} className={`legend hue-${hue % HUES}`}>
            {relation}
          </span>
        ))}
        {absentArrows.length > 0 && <span>Dashed: does not hold</span>}
        {others.length > 0 && <span>Also: {others.join(", ")}</span>}
        {omitted > 0 && <span>{omitted} more individuals and facts are not drawn.</span>}
      </figcaption>
    </figure>
  );
}
