/**
 * Draws the classic board: `npm run draw-world` rewrites the page's world.json.
 *
 * Natural Earth's countries are grouped (countries.ts), stretched between pins and cut (design.ts),
 * softened as pixels (grid.ts) and traced back into outlines (trace.ts).
 */

import { writeFileSync } from "node:fs";
import { readLands, TERRITORIES } from "./countries.ts";
import * as design from "./design.ts";
import { bend, distance, meander, type Point, points } from "./geometry.ts";
import * as pixels from "./grid.ts";
import { type Grid, SCALE, SEA } from "./grid.ts";
import { type Arc, trace } from "./trace.ts";

const OUTPUT = new URL("../../src/risk/board/world.json", import.meta.url);
const STRAIT_WIDTH = 13;

function numberOf(territory: string): number {
  const number = TERRITORIES.indexOf(territory);
  if (number < 0) throw new Error(`design.ts names "${territory}", which countries.ts doesn't list`);
  return number;
}

function miller([longitude, latitude]: Point): Point {
  const y = 1.25 * Math.log(Math.tan(Math.PI / 4 + (0.4 * latitude * Math.PI) / 180));
  return [(longitude * Math.PI) / 180, -y];
}

function paintLands(grid: Grid): void {
  const plates = design.PLATES.map(({ territories, pins }) => {
    const rows: number[][] = points(pins);
    const stretch = bend(
      rows.map(([longitude, latitude]) => miller([longitude, latitude])),
      rows.map(([, , x, y]) => [x, y]),
    );
    return { territories: territories?.split(/\s+/), stretch };
  });
  for (const { territory, ring } of readLands()) {
    const plate = plates.find(({ territories }) => territories?.includes(territory) ?? true);
    if (plate) pixels.paint(grid, ring.map(miller).map(plate.stretch), numberOf(territory));
  }
}

function shapeTerritories(): Grid {
  const grid = pixels.emptyGrid();
  paintLands(grid);
  for (const [to, from, polygon] of design.CUTS) {
    const source = numberOf(from);
    pixels.paint(grid, meander(points(polygon)), numberOf(to), (value) => value === source);
  }
  for (const [territory, polygon] of design.ISTHMUSES) {
    pixels.paint(grid, meander(points(polygon)), numberOf(territory), (value) => value === SEA);
  }
  pixels.dropSpecks(grid, 45, 0);
  for (const [territory, reach] of Object.entries(design.WIDEN)) {
    pixels.spread(grid, numberOf(territory), reach, numberOf(territory), SEA);
  }
  for (const [a, b] of design.STRAITS) {
    pixels.spread(grid, numberOf(a), STRAIT_WIDTH, SEA, numberOf(b));
  }
  const softened = pixels.soften(pixels.soften(grid, 3), 2);
  pixels.dropSpecks(softened, 70, 220);
  return softened;
}

/** Each lane is its start, the control point of its curve and its end. */
function drawLanes(arcs: Arc[]): { between: string[]; curves: number[][] }[] {
  const landfall = (territory: string, near: Point): Point =>
    arcs
      .filter(({ left, right }) => left === SEA && right === numberOf(territory))
      .flatMap(({ line }) => line.map(([x, y]): Point => [x / SCALE, y / SCALE]))
      .reduce((best, point) => (distance(point, near) < distance(best, near) ? point : best));
  const curve = (a: Point, b: Point, bow: number): number[] => {
    const sideways = bow / distance(a, b);
    const x = (a[0] + b[0]) / 2 - (b[1] - a[1]) * sideways;
    const y = (a[1] + b[1]) / 2 + (b[0] - a[0]) * sideways;
    return [...a, Math.round(x), Math.round(y), ...b];
  };
  const { west, east, y } = design.WRAPPING_LANE;
  const edges: [string, Point][] = [
    [west, [0, y]],
    [east, [design.WIDTH, y]],
  ];
  return [
    ...design.LANES.map(([from, to, ends, bow]) => {
      const [a, b] = points(ends);
      return { between: [from, to], curves: [curve(landfall(from, a), landfall(to, b), bow)] };
    }),
    {
      between: [west, east],
      curves: edges.map(([territory, edge]) => curve(landfall(territory, edge), edge, 0)),
    },
  ];
}

const grid = shapeTerritories();
const arcs = trace(grid);
const roomiest = pixels.roomiestPoints(grid);
const world = {
  format: 1,
  credit: "Outlines derived from Natural Earth (public domain), naturalearthdata.com",
  width: design.WIDTH,
  height: design.HEIGHT,
  stepsPerUnit: SCALE,
  territories: TERRITORIES.map((id, i) => ({ id, anchor: design.ANCHORS[id] ?? roomiest[i] })),
  continents: design.CONTINENT_LABELS,
  seas: design.SEAS,
  compass: design.COMPASS,
  lanes: drawLanes(arcs),
  arcs: arcs.map(({ left, right, line }) => ({
    left,
    right,
    steps: line.flatMap(([x, y], i) => (i ? [x - line[i - 1][0], y - line[i - 1][1]] : [x, y])),
  })),
};
writeFileSync(OUTPUT, `${JSON.stringify(world)}\n`);
