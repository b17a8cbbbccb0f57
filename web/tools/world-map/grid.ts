/** The board as pixels, each holding a territory's number, where coasts are easy to reshape. */

import { HEIGHT, WIDTH } from "./design.ts";
import type { Point } from "./geometry.ts";

export const SEA = -1;
/** Pixels to a board unit. */
export const SCALE = 2;
export const COLUMNS = WIDTH * SCALE;
export const ROWS = HEIGHT * SCALE;

export type Grid = Int8Array;

const BESIDE = [-1, 1, -COLUMNS, COLUMNS];

export function emptyGrid(): Grid {
  return new Int8Array(COLUMNS * ROWS).fill(SEA);
}

/** Paints a polygon, given in board units, over the pixels that `over` accepts. */
export function paint(grid: Grid, ring: Point[], value: number, over: (old: number) => boolean = () => true): void {
  const crossings = new Map<number, number[]>();
  ring.forEach((start, i) => {
    const [[x0, y0], [x1, y1]] = [start, ring[(i + 1) % ring.length]].map(([x, y]) => [x * SCALE, y * SCALE]);
    for (let y = Math.ceil(Math.min(y0, y1)); y < Math.max(y0, y1); y++) {
      crossings.set(y, [...(crossings.get(y) ?? []), x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)]);
    }
  });
  for (const [y, xs] of crossings) {
    xs.sort((a, b) => a - b);
    for (let i = 0; i < xs.length; i += 2) {
      for (let x = Math.max(0, Math.ceil(xs[i])); x < Math.min(COLUMNS, xs[i + 1]); x++) {
        if (over(grid[y * COLUMNS + x])) grid[y * COLUMNS + x] = value;
      }
    }
  }
}

/** Floods `value` out from the pixels of `source`, `reach` board units far, over those of `over`. */
export function spread(grid: Grid, source: number, reach: number, value: number, over: number): void {
  const radius = Math.round(reach * SCALE);
  const edge: number[] = [];
  for (let at = 0; at < grid.length; at++) {
    if (grid[at] === source && BESIDE.some((step) => grid[at + step] !== source)) edge.push(at);
  }
  for (const at of edge) {
    for (let dy = -radius; dy <= radius; dy++) {
      const half = Math.floor(Math.sqrt(radius * radius - dy * dy));
      for (let near = at + dy * COLUMNS - half; near <= at + dy * COLUMNS + half; near++) {
        if (grid[near] === over) grid[near] = value;
      }
    }
  }
}

/** Gives each pixel the commonest value around it, which rounds off fjords and spits. */
export function soften(grid: Grid, radius: number): Grid {
  const result = grid.slice();
  const votes = new Uint16Array(128);
  for (let at = radius * (COLUMNS + 1); at < grid.length - radius * (COLUMNS + 1); at++) {
    let best = grid[at];
    if (BESIDE.every((step) => grid[at + step] === best && grid[at + step * radius] === best)) continue;
    votes.fill(0);
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        if (dx * dx + dy * dy > radius * radius + 1) continue;
        const value = grid[at + dy * COLUMNS + dx];
        if (++votes[value + 1] > votes[best + 1]) best = value;
      }
    }
    result[at] = best;
  }
  return result;
}

/** Merges each patch smaller than its least area (square board units) into what surrounds it. */
export function dropSpecks(grid: Grid, leastIsland: number, leastInland: number): void {
  const seen = new Uint8Array(grid.length);
  for (let start = 0; start < grid.length; start++) {
    if (seen[start]) continue;
    const patch = [start];
    let land = SEA;
    seen[start] = 1;
    for (const at of patch) {
      for (const step of BESIDE) {
        const value = grid[at + step] ?? SEA;
        if (value !== grid[start]) land = Math.max(land, value);
        else if (seen[at + step] === 0) seen[patch[patch.push(at + step) - 1]] = 1;
      }
    }
    const least = land === SEA ? leastIsland : leastInland;
    if (patch.length < least * SCALE * SCALE) for (const at of patch) grid[at] = land;
  }
}

/** For each territory, the centre of the largest upright 3:2 oval that it holds. */
export function roomiestPoints(grid: Grid): Point[] {
  const room = new Float32Array(grid.length);
  const steps = [-1, -COLUMNS - 1, -COLUMNS, -COLUMNS + 1];
  const costs = [2, Math.hypot(2, 3), 3, Math.hypot(2, 3)];
  room.fill(Infinity);
  for (const direction of [1, -1]) {
    for (let i = 0; i < grid.length; i++) {
      const at = direction > 0 ? i : grid.length - 1 - i;
      if (grid[at] === SEA) continue;
      steps.forEach((step, k) => {
        const near = at + step * direction;
        room[at] = Math.min(room[at], (grid[near] === grid[at] ? room[near] : 0) + costs[k]);
      });
    }
  }
  const most: number[] = [];
  grid.forEach((value, at) => value !== SEA && (most[value] = Math.max(most[value] ?? 0, room[at])));
  // The middle of all the nearly roomiest points keeps a long territory's anchor central.
  const sums = most.map(() => [0, 0, 0]);
  grid.forEach((value, at) => {
    if (value === SEA || room[at] < most[value] * 0.88) return;
    const [x, y, count] = sums[value];
    sums[value] = [x + (at % COLUMNS), y + Math.floor(at / COLUMNS), count + 1];
  });
  return sums.map(([x, y, count]) => [Math.round(x / count / SCALE), Math.round(y / count / SCALE)]);
}
