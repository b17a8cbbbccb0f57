/** Which part of a drawing shows in a window. Pure arithmetic: useCamera.ts ties it to the screen. */

import type { Point } from "./drawing";

export interface Size {
  width: number;
  height: number;
}

export interface Camera {
  /** The point of the drawing at the window's middle. */
  x: number;
  y: number;
  /** Pixels to one unit of the drawing. */
  scale: number;
}

/** Names and figures can be read, and territories hit with a thumb, from about this scale. */
const COMFORTABLE_SCALE = 0.56;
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

/** A camera that shows all the points large enough to play on, or else the first. One that already does is kept. */
export function frame(camera: Camera, points: readonly Point[], window: Size): Camera {
  if (points.length === 0) return camera;
  const span = (axis: 0 | 1): [centre: number, length: number] => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [(least + most) / 2, most - least + 2 * MARGIN];
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  const scale = Math.min(Math.max(camera.scale, COMFORTABLE_SCALE), window.width / width, window.height / height);
  if (scale < FARTHEST_COUNTS && points.length > 1) return frame(camera, points.slice(0, 1), window);
  const inSight =
    (Math.abs(x - camera.x) * 2 + width - MARGIN) * camera.scale <= window.width &&
    (Math.abs(y - camera.y) * 2 + height - MARGIN) * camera.scale <= window.height;
  return inSight && camera.scale > scale * 0.85 ? camera : { x, y, scale };
}

export function between(from: Camera, to: Camera, share: number): Camera {
  const mix = (a: number, b: number): number => a + (b - a) * share;
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), scale: 1 / mix(1 / from.scale, 1 / to.scale) };
}
