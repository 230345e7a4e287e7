import type { Case, Workload } from "../harness/case.js";
import { type Dice, madeUpName, madeUpWord, times } from "../harness/dice.js";
import { asking } from "./asking.js";
import { countRows } from "./inputs/records.js";

/** Ships with their ports and some measures, as triples, and a domain file that gives the words for them. */
function fleetWorkload(shipCount: number, measureCount: number, source: string, { below, pick }: Dice): Workload {
  const ports = times(Math.ceil(shipCount / 10), (at) => madeUpName(100_000 + at));
  const measures = times(measureCount, (at) => madeUpWord(150_000 + at));
  const ships = times(shipCount, (at) => ({
    name: madeUpName(at),
    port: ports[at % ports.length],
    values: measures.map(() => below(900)),
  }));
  const triples = [
    ["subject", "predicate", "object"],
    ...ports.map((port) => [port, "type", "port"]),
    ...ships.flatMap(({ name, port, values }) => [
      [name, "type", "ship"],
      [name, "visits", port],
      ...measures.map((measure, at) => [name, measure, values[at]]),
    ]),
  ];
  const properties = ["visits: visits, calls at", ...measures.map((measure) => `${measure}: ${measure}`)];
  const domain = `version: 1\ndata: fleet.tsv\ntypes:\n  ship: ship, vessel\n  port: port, harbour\nproperties:\n  ${properties.join("\n  ")}\n`;
  return {
    files: { "fleet.tsv": triples.map((triple) => triple.join("\t")).join("\n"), "fleet.domain.yaml": domain },
    sources: [source],
    round() {
      const [{ name, port, values }, at, bound] = [pick(ships), below(measureCount), 100 + below(700)];
      return [
        {
          text: `Which ships visit ${port}?`,
          expected: ships.filter((ship) => ship.port === port).map((ship) => [ship.name]),
        },
        { text: `What is the ${measures[at]} of ${name}?`, expected: [[values[at]]] },
        {
          text: `How many ships have a ${measures[at]} of more than ${bound}?`,
          expected: countRows(ships, (ship) => ship.values[at] > bound),
        },
      ];
    },
  };
}

const INDIVIDUALS = { grows: "individuals", sizes: [100, 1000, 10_000] } as const;
const DOMAIN = { feature: "domain", ...asking(), browser: false };

export const cases: readonly Case[] = [
  {
    feature: "knowledge base",
    ...asking(),
    ...INDIVIDUALS,
    workload: (size, dice) => fleetWorkload(size, 3, "fleet.tsv", dice),
  },
  { ...DOMAIN, ...INDIVIDUALS, workload: (size, dice) => fleetWorkload(size, 3, "fleet.domain.yaml", dice) },
  {
    ...DOMAIN,
    grows: "properties",
    sizes: [3, 30, 300],
    workload: (size, dice) => fleetWorkload(50, size, "fleet.domain.yaml", dice),
  },
];
