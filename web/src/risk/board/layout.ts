/** Where the territories of a map stand: at its own coordinates, or laid out from its borders. */

import { distance, type Point } from "./drawing";

/** The usual distance between neighbours, in units of the drawing: room for a name and armies. */
export const SPACING = 135;
const CLOSEST = 108;
/** How many distances a layout may weigh in all, which keeps the largest map to a moment. */
const EFFORT = 12_000_000;

/** For each territory, the numbers of those that it borders in either direction. */
export type Graph = readonly (readonly number[])[];

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/** The coordinates of a file, unless too many are missing or alike to mean anything. */
export function usable(given: readonly (Point | null)[]): Point[] | null {
  const points = given.filter((point) => point !== null);
  return points.length === given.length && new Set(points.map(String)).size > given.length * 0.75 ? points : null;
}

/** The factor that brings a map's own coordinates to the drawing's units. */
export function scaleFor(points: readonly Point[]): number {
  const nearest = points.map((point) =>
    points.reduce((least, other) => Math.min(least, distance(point, other) || Infinity), Infinity),
  );
  return Math.min(1000, (SPACING * 0.85) / median(nearest)) || 1;
}

function hopsFrom(start: number, graph: Graph): number[] {
  const hops = graph.map(() => -1);
  hops[start] = 0;
  const queue = [start];
  for (const at of queue) {
    for (const next of graph[at] ?? []) {
      if (hops[next] === -1) hops[queue[queue.push(next) - 1] ?? 0] = (hops[at] ?? 0) + 1;
    }
  }
  return hops;
}

/** Places territories so that their distances follow the number of borders between them (stress majorization). */
export function layOut(graph: Graph): Point[] {
  const hops = graph.map((_, i) => hopsFrom(i, graph));
  const farthest = (score: (i: number) => number): number =>
    graph.reduce<number>((best, _, i) => (score(i) > score(best) ? i : best), 0);
  const hop = (a: number, b: number): number => hops[a]?.[b] ?? 0;
  // Two far-apart pairs give a rough first picture, with its long way across.
  const west = farthest((i) => hop(0, i));
  const east = farthest((i) => hop(west, i));
  const north = farthest((i) => Math.min(hop(west, i), hop(east, i)));
  const south = farthest((i) => hop(north, i) + Math.min(hop(west, i), hop(east, i)));
  const points = graph.map((_, i): Point => {
    const [x, y] = [hop(west, i) - hop(east, i), hop(north, i) - hop(south, i)];
    return [(x + Math.cos(i * 2.4)) * SPACING * 0.5, (y + Math.sin(i * 2.4)) * SPACING * 0.4];
  });
  for (let pass = 0; pass < Math.min(200, EFFORT / graph.length ** 2); pass++) {
    points.forEach((point, i) => {
      let [x, y, weights] = [0, 0, 0];
      points.forEach((other, j) => {
        if (hop(i, j) <= 0) return;
        const weight = hop(i, j) ** -2;
        const stretch = (hop(i, j) * SPACING) / (distance(point, other) || 1);
        x += weight * (other[0] + (point[0] - other[0]) * stretch);
        y += weight * (other[1] + (point[1] - other[1]) * stretch);
        weights += weight;
      });
      if (weights > 0) points[i] = [x / weights, y / weights];
    });
  }
  const span = (axis: 0 | 1): number =>
    Math.max(...points.map((at) => at[axis])) - Math.min(...points.map((at) => at[axis]));
  return span(0) < span(1) ? points.map(([x, y]) => [y, x]) : points;
}

/** Nudges apart the points that stand too close for their names. */
export function spreadOut(crowded: readonly Point[]): Point[] {
  const points = crowded.map(([x, y], i): Point => [x + Math.cos(i * 2.4), y + Math.sin(i * 2.4)]);
  for (let pass = 0, moved = true; moved && pass < Math.min(80, EFFORT / points.length ** 2); pass++) {
    moved = false;
    for (let i = 0; i < points.length; i++) {
      for (let j = 0; j < i; j++) {
        const [a = [0, 0], b = [0, 0]] = [points[i], points[j]];
        const apart = distance(a, b);
        if (apart > CLOSEST - 1) continue;
        const push = (CLOSEST - apart) / 2 / (apart || 1);
        const [dx, dy] = [(a[0] - b[0]) * push, (a[1] - b[1]) * push];
        [points[i], points[j], moved] = [[a[0] + dx, a[1] + dy], [b[0] - dx, b[1] - dy], true];
      }
    }
  }
  return points;
}
