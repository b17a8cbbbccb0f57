import { afterFrame } from "../../ui/afterFrame";
import { between, type Camera, FARTHEST_COUNTS, type Size } from "./camera";

const GLIDE = { duration: 380, easing: "cubic-bezier(0.33, 1, 0.68, 1)" };
/** Farther out than this, there is room for the counts alone. */
const FARTHEST_NAMES = 0.39;

/** Shows a camera's view in the SVG layers inside an element. It writes to them itself, so no component renders. */
export class Layers {
  private drawn: Camera = { x: 0, y: 0, scale: 0 };
  private glide?: { from: Camera; animations: Animation[] };
  private cancelDraw?: () => void;

  constructor(private readonly element: HTMLElement) {}

  /** What is in sight, in the middle of a glide too. */
  get camera(): Camera {
    const share = this.glide?.animations[0]?.effect?.getComputedTiming().progress ?? 1;
    return this.glide ? between(this.glide.from, this.drawn, share) : this.drawn;
  }

  jumpTo(camera: Camera, { width, height }: Size): void {
    this.stop();
    const { x, y, scale } = (this.drawn = camera);
    const box = [x * scale - width / 2, y * scale - height / 2, width, height].map((pixels) => pixels / scale);
    for (const layer of this.layers) layer.setAttribute("viewBox", box.join(" "));
    // Armies and names grow more slowly than the land, so they can be read from afar and never crowd it.
    this.element.style.setProperty("--mark", (1.19 * scale ** -0.62).toFixed(3));
    this.element.style.setProperty("--pixel", (1 / scale).toFixed(3));
    this.element.dataset.detail = scale < FARTHEST_COUNTS ? "dots" : scale < FARTHEST_NAMES ? "counts" : "full";
  }

  /** A new view box lays out the whole map again. So only the last view is drawn, and its picture slides into place. */
  glideTo(to: Camera, window: Size): void {
    this.cancelDraw?.();
    this.cancelDraw = afterFrame(() => {
      const from = this.camera;
      this.jumpTo(to, window);
      const [right, down] = [(to.x - from.x) * from.scale, (to.y - from.y) * from.scale];
      const transform = [`translate(${right}px, ${down}px) scale(${from.scale / to.scale})`, "none"];
      this.glide = { from, animations: this.layers.map((layer) => layer.animate({ transform }, GLIDE)) };
      this.element.toggleAttribute("data-gliding", true);
      this.glide.animations[0]?.addEventListener("finish", () => this.endGlide());
    });
  }

  stop(): void {
    this.cancelDraw?.();
    this.endGlide();
  }

  private endGlide(): void {
    for (const animation of this.glide?.animations ?? []) animation.cancel();
    this.glide = undefined;
    this.element.toggleAttribute("data-gliding", false);
  }

  private get layers(): Element[] {
    return [...this.element.querySelectorAll(":scope > svg")];
  }
}
