/** Drawings from the outlines that tools/world-map derives from Natural Earth. */

import { type Drawing, type Lane, type MapFacts, pathThrough, type Point } from "./drawing";

const SEA = -1;

export interface Outlines {
  width: number;
  height: number;
  stepsPerUnit: number;
  territories: { id: string; anchor: number[] }[];
  /** Where each continent's name stands. */
  continents: Partial<Record<string, number[]>>;
  seas: Record<string, number[]>;
  compass: number[];
  lanes: { between: string[]; curves: number[][] }[];
  /** Each coast and border once, with the numbers of the territories on either hand. */
  arcs: { left: number; right: number; steps: number[] }[];
}

interface Arc {
  left: number;
  right: number;
  line: Point[];
}

const point = ([x = 0, y = 0]: readonly number[]): Point => [x, y];

function arcsOf({ arcs, stepsPerUnit }: Outlines): Arc[] {
  return arcs.map(({ left, right, steps }) => {
    const line: Point[] = [];
    for (let i = 0; i < steps.length; i += 2) {
      const [x, y] = line.at(-1) ?? [0, 0];
      const [dx, dy] = point(steps.slice(i, i + 2));
      line.push([x + dx / stepsPerUnit, y + dy / stepsPerUnit]);
    }
    return { left, right, line };
  });
}

/** The closed outline of the territories that `inside` accepts, by their numbers. */
function outlineOf(arcs: Arc[], inside: (territory: number) => boolean): string {
  const loose = arcs
    .filter(({ left, right }) => inside(left) !== inside(right))
    .map(({ right, line }) => (inside(right) ? [...line] : line.toReversed()));
  let outline = "";
  for (let ring = loose.pop(); ring; ring = loose.pop()) {
    while (String(ring[0]) !== String(ring.at(-1))) {
      const end = String(ring.at(-1));
      const [next] = loose.splice(
        loose.findIndex((line) => String(line[0]) === end),
        1,
      );
      if (!next) break;
      ring.push(...next.slice(1));
    }
    outline += `${pathThrough(ring)}Z`;
  }
  return outline;
}

/** Whether these outlines are of that map's territories. */
export function fits(outlines: Outlines, map: MapFacts): boolean {
  const ids = new Set(map.territories.map(({ id }) => id));
  return ids.size === outlines.territories.length && outlines.territories.every(({ id }) => ids.has(id));
}

/** The home page and a game draw the same territories, which takes long enough to be worth keeping. */
const traced = new WeakMap<Outlines, { arcs: Arc[]; shapes: string[] }>();

function trace(outlines: Outlines): { arcs: Arc[]; shapes: string[] } {
  const arcs = arcsOf(outlines);
  return { arcs, shapes: outlines.territories.map((_, number) => outlineOf(arcs, (other) => other === number)) };
}

export function drawOutlines(outlines: Outlines, map: MapFacts): Drawing {
  const { arcs, shapes } = traced.get(outlines) ?? trace(outlines);
  traced.set(outlines, { arcs, shapes });
  const labels = outlines.continents;
  const regions = outlines.territories.map(({ id, anchor }, number) => {
    const facts = map.territories.find((territory) => territory.id === id);
    return {
      id,
      name: facts?.name ?? id,
      continent: map.continents.findIndex((continent) => continent.id === facts?.continent),
      outline: shapes[number] ?? "",
      anchor: point(anchor),
    };
  });
  const continentOf = (territory: number): number | undefined => regions[territory]?.continent;
  return {
    width: outlines.width,
    height: outlines.height,
    regions,
    continents: map.continents.map(({ id, name, bonus }, index) => ({
      name,
      bonus,
      outline: outlineOf(arcs, (territory) => continentOf(territory) === index),
      label: labels[id] && point(labels[id]),
    })),
    lanes: outlines.lanes.map(({ between: [from = "", to = ""], curves }): Lane => ({
      between: [from, to],
      curves: curves.map((curve) => [point(curve), point(curve.slice(2)), point(curve.slice(4))]),
    })),
    divides: arcs
      .filter(({ left, right }) => left !== SEA && continentOf(left) !== continentOf(right))
      .map(({ line }) => pathThrough(line))
      .join(""),
    seas: Object.entries(outlines.seas).map(([name, at]) => [name, point(at)]),
    compass: point(outlines.compass),
  };
}

/** The pairs of territories that touch or have a lane between them. A pair may come twice. */
export function drawnBorders({ territories, arcs, lanes }: Outlines): string[][] {
  const touching = arcs
    .filter(({ left }) => left !== SEA)
    .map(({ left, right }) => [left, right].map((number) => territories[number]?.id ?? ""));
  return [...touching, ...lanes.map(({ between }) => between)];
}
