import { reducedMotion } from "../../ui/settings";
import {
  type Camera,
  confine,
  frame,
  overview,
  restingScale,
  type Sheet,
  type Size,
  type Subject,
  zoomAbout,
} from "./camera";
import { distance, type Point } from "./drawing";
import { Layers } from "./layers";

/** A finger may wander this many pixels and still be a tap. */
const TAP_SLOP = 8;
const NOTHING: Subject = { must: [], also: [], close: false };

/** Decides which part of a map shows in an element: it follows the action, and a hand that pinches or pans. */
export class Lens {
  private readonly layers: Layers;
  private goal: Camera = { x: 0, y: 0, scale: 0 };
  private window: Size = { width: 0, height: 0 };
  /** What it follows: the whole map, or nothing once a hand has moved it. */
  private subject: Subject | "all" | null = NOTHING;
  private travelled = 0;
  private readonly pointers = new Map<number, Point>();
  private readonly listening = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.measure());

  constructor(
    private readonly element: HTMLElement,
    private readonly drawing: Sheet,
    /** Told when the player zooms in. */
    private readonly onZoom: () => void,
  ) {
    this.layers = new Layers(element);
    const { signal } = this.listening;
    element.addEventListener("pointerdown", (event) => this.press(event), { signal });
    addEventListener("pointermove", (event) => this.drag(event), { signal });
    addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId), { signal });
    addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId), { signal });
    element.addEventListener("wheel", (event) => this.wheel(event), { signal, passive: false });
    // The end of a drag is no tap on the territory under it.
    element.addEventListener("click", (event) => event.detail && this.dragged && event.stopPropagation(), {
      signal,
      capture: true,
    });
    this.resizes.observe(element);
    this.measure();
  }

  close(): void {
    this.listening.abort();
    this.resizes.disconnect();
    this.layers.stop();
  }

  /** Brings the subject into sight, unless a hand is moving the map. */
  show(subject: Subject | "all"): void {
    this.subject = subject;
    if (this.pointers.size === 0 || !this.dragged) this.glideTo(this.framed(this.goal));
    this.noteAction();
  }

  zoom(factor: number): void {
    this.subject = null;
    this.glideTo(zoomAbout(this.goal, [0, 0], this.bounded(factor)));
  }

  private get dragged(): boolean {
    return this.travelled > TAP_SLOP;
  }

  private framed(camera: Camera): Camera {
    const { subject, drawing, window } = this;
    if (subject === null) return camera;
    return subject === "all" ? overview(drawing, window) : frame(camera, subject, drawing, window);
  }

  /** Says which half of the window the action is in, so that the dice can keep to the other. */
  private noteAction(): void {
    const points = this.subject === "all" ? [] : (this.subject?.must ?? []);
    const below = points.reduce((sum, [, y]) => sum + y - this.goal.y, 0);
    this.element.dataset.action = below > 1 ? "low" : "high";
  }

  private measure(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width <= 0 || height <= 0 || (width === this.window.width && height === this.window.height)) return;
    this.window = { width, height };
    const rest = { ...overview(this.drawing, this.window), scale: restingScale(this.drawing, this.window) };
    const kept = this.goal.scale === 0 ? rest : { ...this.goal, scale: rest.scale };
    this.jumpTo(this.framed(this.subject ? confine(kept, this.drawing, this.window) : this.goal));
    this.noteAction();
  }

  private offsetOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left - this.window.width / 2, clientY - top - this.window.height / 2];
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) this.pointers.clear();
    this.travelled = event.isPrimary ? 0 : Infinity;
    this.pointers.set(event.pointerId, this.offsetOf(event));
  }

  private drag(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    if (!before) return;
    const now = this.offsetOf(event);
    this.travelled = Math.max(this.travelled, distance(before, now));
    if (!this.dragged) return;
    this.pointers.set(event.pointerId, now);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    const { x, y, scale } = this.layers.camera;
    const pace = scale * this.pointers.size;
    let camera = { x: x - (now[0] - before[0]) / pace, y: y - (now[1] - before[1]) / pace, scale };
    if (other) {
      const middle: Point = [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2];
      camera = zoomAbout(camera, middle, this.bounded(distance(now, other) / (distance(before, other) || 1)));
    }
    this.subject = null;
    this.jumpTo(camera);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    // A touchpad's pinch comes as small steps with Ctrl; some mice count in lines.
    const pixels = event.deltaY * (event.ctrlKey ? 5 : 1) * (event.deltaMode ? 30 : 1);
    this.subject = null;
    this.jumpTo(zoomAbout(this.layers.camera, this.offsetOf(event), this.bounded(Math.exp(-pixels / 500))));
  }

  private bounded(factor: number): number {
    if (factor > 1) this.onZoom();
    return Math.max(factor, overview(this.drawing, this.window).scale / this.layers.camera.scale);
  }

  private jumpTo(camera: Camera): void {
    this.goal = confine(camera, this.drawing, this.window);
    this.layers.jumpTo(this.goal, this.window);
  }

  private glideTo(camera: Camera): void {
    if (camera === this.goal || !this.window.width) return;
    if (reducedMotion.peek() || document.hidden) return this.jumpTo(camera);
    this.goal = confine(camera, this.drawing, this.window);
    this.layers.glideTo(this.goal, this.window);
  }
}
