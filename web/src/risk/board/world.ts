/** The classic board, from the outlines that tools/world-map derives from Natural Earth. */

import { type Drawing, type Lane, type MapFacts, pathThrough, type Point } from "./drawing";
import world from "./world.json";

const SEA = -1;

const point = ([x = 0, y = 0]: readonly number[]): Point => [x, y];

const ARCS = world.arcs.map(({ left, right, steps }) => {
  const line: Point[] = [];
  for (let i = 0; i < steps.length; i += 2) {
    const [x, y] = line.at(-1) ?? [0, 0];
    const [dx, dy] = point(steps.slice(i, i + 2));
    line.push([x + dx / world.stepsPerUnit, y + dy / world.stepsPerUnit]);
  }
  return { left, right, line };
});

/** The closed outline of the territories that `inside` accepts, by their numbers. */
function outlineOf(inside: (territory: number) => boolean): string {
  const loose = ARCS.filter(({ left, right }) => inside(left) !== inside(right)).map(({ right, line }) =>
    inside(right) ? [...line] : line.toReversed(),
  );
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

const LANES = world.lanes.map(({ between: [from = "", to = ""], curves }): Lane => ({
  between: [from, to],
  curves: curves.map((curve) => [point(curve), point(curve.slice(2)), point(curve.slice(4))]),
}));

/** Whether these outlines are of that map's territories. */
export function fitsWorld(map: MapFacts): boolean {
  const ids = new Set(map.territories.map(({ id }) => id));
  return ids.size === world.territories.length && world.territories.every(({ id }) => ids.has(id));
}

export function drawWorld(map: MapFacts): Drawing {
  const labels: Partial<Record<string, number[]>> = world.continents;
  const regions = world.territories.map(({ id, anchor }, number) => {
    const facts = map.territories.find((territory) => territory.id === id);
    return {
      id,
      name: facts?.name ?? id,
      continent: map.continents.findIndex((continent) => continent.id === facts?.continent),
      outline: outlineOf((territory) => territory === number),
      anchor: point(anchor),
    };
  });
  const continentOf = (territory: number): number | undefined => regions[territory]?.continent;
  return {
    width: world.width,
    height: world.height,
    regions,
    continents: map.continents.map(({ id, name, bonus }, index) => ({
      name,
      bonus,
      outline: outlineOf((territory) => continentOf(territory) === index),
      label: labels[id] && point(labels[id]),
    })),
    lanes: LANES,
    divides: ARCS.filter(({ left, right }) => left !== SEA && continentOf(left) !== continentOf(right))
      .map(({ line }) => pathThrough(line))
      .join(""),
    seas: Object.entries(world.seas).map(([name, at]) => [name, point(at)]),
    compass: point(world.compass),
  };
}
