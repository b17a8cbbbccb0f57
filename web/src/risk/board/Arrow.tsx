import type { JSX } from "preact";
import { distance, type Drawing, type Point } from "./drawing";
import { curvePath, pointing } from "./Sea";

export interface Thrust {
  from: string;
  to: string;
  kind: "attack" | "move" | "hint";
}

/** Keeps an arrow's ends off the armies that it joins, which are wider than tall and have their names above. */
const CLEARANCE = 27;

type Curve = [Point, Point, Point];

export function Arrow({ drawing, kind, ...ends }: Thrust & { drawing: Drawing }): JSX.Element {
  return (
    <g class={`thrust thrust-${kind}`}>
      {curvesOf(ends, drawing).map((curve, i) => (
        <g key={i}>
          <path class="thrust-edge" d={curvePath(curve)} />
          <g transform={pointing(curve[1], curve[2])}>
            <path class="thrust-head" d="M15 0-7 12-3 0-7-12z" />
          </g>
          <path class="thrust-shaft" d={curvePath(curve)} />
        </g>
      ))}
    </g>
  );
}

/** One curve, or two where the way lies across the map's edge. */
export function curvesOf({ from, to }: Pick<Thrust, "from" | "to">, drawing: Drawing): Curve[] {
  const [start, end] = [from, to].map((id) => drawing.regions.find((region) => region.id === id)?.anchor);
  if (!start || !end) return [];
  const wraps = drawing.lanes.some(
    ({ between, curves }) => curves.length > 1 && between.includes(from) && between.includes(to),
  );
  const across = (start[0] < end[0] ? 1 : -1) * drawing.width;
  if (!wraps) return [arc(start, end)];
  return [arc(start, [end[0] - across, end[1]]), arc([start[0] + across, start[1]], end)];
}

/** A curve that sags below the straight line, away from the names. */
function arc(a: Point, b: Point): Curve {
  const sag = b[0] < a[0] ? -0.2 : 0.2;
  const control: Point = [(a[0] + b[0]) / 2 - (b[1] - a[1]) * sag, (a[1] + b[1]) / 2 + (b[0] - a[0]) * sag];
  const inset = (end: Point, extra: number): Point => {
    const length = distance(end, control) || 1;
    const [across, down] = [(end[0] - control[0]) / length, (end[1] - control[1]) / length];
    const clearance = CLEARANCE * (1 + across ** 2 + (extra > 0 && down > 0 ? 0.6 * down ** 2 : 0));
    const share = Math.min(0.85, (clearance + extra) / length);
    return [end[0] + (control[0] - end[0]) * share, end[1] + (control[1] - end[1]) * share];
  };
  return [inset(a, -4), control, inset(b, 12)];
}
