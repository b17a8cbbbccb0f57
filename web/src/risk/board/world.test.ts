import { describe, expect, test } from "vitest";
import table from "../../../../crates/risk/src/map/classic.tsv?raw";
import { distance, type Point, type Region } from "./drawing";
import { drawWorld, fitsWorld } from "./world";

const territories = table
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [id = "", name = "", continent = "", neighbours = ""] = line.split("\t");
    return { id, name, continent, neighbours: neighbours.split(" ") };
  });
const continents = [...new Set(territories.map(({ continent }) => continent))].map((id) => ({
  id,
  name: id,
  bonus: 1,
}));
const { regions, lanes, width } = drawWorld({ territories, continents });

const pair = (a: string, b: string): string => [a, b].sort().join(" ");

/** Each side of the outline as it is drawn, read back from its path data. */
function sidesOf({ outline }: Region): [Point, Point][] {
  return outline.split("Z").flatMap((ring) => {
    const corners = [...ring.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]): Point => [Number(x), Number(y)]);
    return corners.map((corner, i): [Point, Point] => [corner, corners[(i + 1) % corners.length] ?? corner]);
  });
}

const SIDES = new Map(regions.map((region) => [region.id, sidesOf(region)]));

function holds(id: string, [x, y]: Point): boolean {
  const crossed = SIDES.get(id)?.filter(
    ([[x0, y0], [x1, y1]]) => y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0),
  );
  return (crossed?.length ?? 0) % 2 === 1;
}

function along([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

/** A point for each unit of every outline's length, sorted into squares so that near ones are quick to find. */
const CELL = 8;
const SAMPLES = [...SIDES].flatMap(([id, sides]) =>
  sides.flatMap(([a, b]) => {
    const steps = Math.ceil(distance(a, b));
    return Array.from({ length: steps }, (_, i) => ({ id, at: along(a, b, i / steps) }));
  }),
);
const cellOf = ([x, y]: Point): number => Math.floor(x / CELL) * 1000 + Math.floor(y / CELL);
const CELLS = new Map<number, typeof SAMPLES>();
for (const sample of SAMPLES) CELLS.set(cellOf(sample.at), [...(CELLS.get(cellOf(sample.at)) ?? []), sample]);

function outlinesWithin(reach: number, point: Point): Set<string> {
  const near = [-1001, -1000, -999, -1, 0, 1, 999, 1000, 1001].flatMap((step) => CELLS.get(cellOf(point) + step) ?? []);
  return new Set(near.filter(({ at }) => distance(at, point) <= reach).map(({ id }) => id));
}

/** The pairs whose outlines come within `reach`, and for roughly what length. */
function pairsWithin(reach: number): Map<string, number> {
  const lengths = new Map<string, number>();
  for (const { id, at } of SAMPLES) {
    for (const other of outlinesWithin(reach, at)) {
      if (id < other) lengths.set(pair(id, other), (lengths.get(pair(id, other)) ?? 0) + 1);
    }
  }
  return lengths;
}

describe("the drawn world", { timeout: 60_000 }, () => {
  const touching = pairsWithin(0.6);

  test("has touching pairs and lanes that are exactly the 83 borders", () => {
    const borders = new Set(territories.flatMap(({ id, neighbours }) => neighbours.map((other) => pair(id, other))));
    const drawn = [...touching.keys(), ...lanes.map(({ between }) => pair(...between))];
    expect(borders.size).toBe(83);
    expect(drawn.sort()).toEqual([...borders].sort());
  });

  test("leaves no doubt: borders are long and straits are wide", () => {
    expect([...touching].filter(([, length]) => length < 20)).toEqual([]);
    expect([...pairsWithin(CELL).keys()].filter((near) => !touching.has(near))).toEqual([]);
  });

  test("runs each lane from coast to coast over open sea", () => {
    for (const { between, curves } of lanes) {
      const ends = curves.flatMap(([start, , end]) => [start, end]);
      const ashore = ends.filter(([x]) => x > 0 && x < width).map((end) => [...outlinesWithin(1, end)]);
      expect(ashore).toEqual(between.map((id) => [id]));
      const course = curves.flatMap(([a, b, c]) =>
        [0.2, 0.35, 0.5, 0.65, 0.8].map((share) => along(along(a, b, share), along(b, c, share), share)),
      );
      expect(regions.filter(({ id }) => course.some((point) => holds(id, point))).map(({ id }) => id)).toEqual([]);
    }
  });

  test("stands each territory's armies well inside it", () => {
    const cramped = regions.filter(({ id, anchor: [x, y] }) =>
      [-18, 18].some((dx) => [-10, 10].some((dy) => !holds(id, [x + dx, y + dy]))),
    );
    expect(cramped.map(({ id }) => id)).toEqual([]);
  });

  test("is used for the classic territories and no others", () => {
    expect(fitsWorld({ territories, continents })).toBe(true);
    expect(fitsWorld({ territories: territories.slice(1), continents })).toBe(false);
  });
});
