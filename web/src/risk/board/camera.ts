/** Which part of a drawing shows in a window. Pure arithmetic: lens.ts ties it to the screen. */

import type { Drawing, Point } from "./drawing";

export interface Size {
  width: number;
  height: number;
}

export type Sheet = Size & Pick<Drawing, "namesAtRest">;

export interface Camera {
  /** The point of the drawing at the window's middle. */
  x: number;
  y: number;
  /** Pixels to one unit of the drawing. */
  scale: number;
}

/** Names and figures can be read, and territories hit with a thumb, from about this scale. */
const COMFORTABLE_SCALE = 0.56;
/** Names show, with a little to spare, from this scale. */
const NAMED_SCALE = 0.43;
/** Farther out than this, counts would cover each other and are left out. */
export const FARTHEST_COUNTS = 0.15;
const CLOSEST_SCALE = 2.4;
/** Room kept round an anchor for its name and armies, in units of the drawing. */
const MARGIN = 72;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function overview(drawing: Size, window: Size): Camera {
  const scale = Math.min(window.width / drawing.width, window.height / drawing.height, CLOSEST_SCALE / 1.5);
  return { x: drawing.width / 2, y: drawing.height / 2, scale };
}

/** The nearest camera that doesn't lose the drawing. */
export function confine(camera: Camera, drawing: Size, window: Size): Camera {
  const scale = clamp(camera.scale, overview(drawing, window).scale, CLOSEST_SCALE);
  const along = (centre: number, length: number, pixels: number): number => {
    const half = Math.min(pixels / scale, length) / 2;
    return clamp(centre, half, length - half);
  };
  return { x: along(camera.x, drawing.width, window.width), y: along(camera.y, drawing.height, window.height), scale };
}

/** Zooms by `factor`, keeping still whatever lies `offset` pixels from the window's middle. */
export function zoomAbout(camera: Camera, [dx, dy]: Point, factor: number): Camera {
  const scale = Math.min(camera.scale * factor, CLOSEST_SCALE);
  const shift = 1 / camera.scale - 1 / scale;
  return { x: camera.x + dx * shift, y: camera.y + dy * shift, scale };
}

/** Points of the drawing to keep in sight, as a `Focus` names them. */
export interface Subject {
  must: readonly Point[];
  also: readonly Point[];
  close: boolean;
}

function boxOf(points: readonly Point[]): Size & { x: number; y: number } {
  const [xs = [], ys = []] = ([0, 1] as const).map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** Where the map rests: on an upright screen the whole world would be a strip amid empty sea, so it fills the height. */
export function restingScale(drawing: Sheet, window: Size): number {
  const filling = clamp(window.height / drawing.height, drawing.namesAtRest ? NAMED_SCALE : 0, COMFORTABLE_SCALE);
  return Math.max(overview(drawing, window).scale, filling);
}

/** A camera that shows the subject. One that already does is kept, so that the map stays still under a finger. */
export function frame(camera: Camera, { must, also, close }: Subject, drawing: Sheet, window: Size): Camera {
  const resting = restingScale(drawing, window);
  const fitting = (points: readonly Point[]): number => {
    const { width, height } = boxOf(points);
    const along = (pixels: number, length: number, whole: number): number =>
      pixels / Math.min(whole, length + 2 * MARGIN);
    return Math.min(along(window.width, width, drawing.width), along(window.height, height, drawing.height));
  };
  const inSight = ([x, y]: Point): boolean =>
    (Math.abs(x - camera.x) * 2 + MARGIN) * camera.scale <= window.width &&
    (Math.abs(y - camera.y) * 2 + MARGIN) * camera.scale <= window.height;

  const needed = must.length > 1 && fitting(must) < FARTHEST_COUNTS ? must.slice(0, 1) : must;
  const points = also.reduce(
    (shown, point) => (fitting([...shown, point]) >= resting ? [...shown, point] : shown),
    needed,
  );
  if (points.length === 0) return camera.scale < resting ? { ...camera, scale: resting } : camera;
  const wanted = close ? Math.max(camera.scale, COMFORTABLE_SCALE) : Math.max(camera.scale, resting);
  const scale = Math.min(wanted, fitting(points));
  const nearEnough = camera.scale > scale * 0.85 || (needed.length === 1 && !close);
  if (nearEnough && (needed.length > 0 ? needed : points).every(inSight)) return camera;
  const { x, y } = boxOf(points);
  return { x, y, scale };
}

/** Part of the way, as a CSS transform goes: every point crosses the window at a steady pace. */
export function between(from: Camera, to: Camera, share: number): Camera {
  const mix = (a: number, b: number): number => a + (b - a) * share;
  const scale = mix(from.scale, to.scale);
  const along = (axis: "x" | "y"): number => mix(from[axis] * from.scale, to[axis] * to.scale) / scale;
  return { x: along("x"), y: along("y"), scale };
}
