import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { squareAt, type Side } from "./notation";

const SLACK_PIXELS = 6;

/** A piece in the hand: where it came from, where it is in squares from the top left, and the square beneath. */
export interface Drag {
  from: number;
  x: number;
  y: number;
  over: number | null;
}

interface Dragging {
  drag: Drag | null;
  press: (event: PointerEvent, square: number) => void;
  /** Whether a click is only the tail of a drag. */
  endsDrag: (event: MouseEvent) => boolean;
}

interface Handlers {
  canLift: (square: number) => boolean;
  lift: (square: number) => void;
  drop: (square: number) => void;
}

export function useDrag(field: RefObject<HTMLElement | null>, bottom: Side, handlers: Handlers): Dragging {
  const [drag, setDrag] = useState<Drag | null>(null);
  const dragged = useRef(false);
  const newest = useRef(handlers);
  newest.current = handlers;

  const locate = (from: number, { clientX, clientY }: PointerEvent): Drag => {
    const { left, top, width } = field.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const within = (pixels: number): number => (pixels / width) * 8;
    const [x, y] = [within(clientX - left), within(clientY - top)];
    const onBoard = (squares: number): number => Math.min(7.7, Math.max(0.3, squares));
    return { from, x: onBoard(x), y: onBoard(y), over: squareAt(Math.floor(x), Math.floor(y), bottom) };
  };

  const press = (down: PointerEvent, from: number): void => {
    dragged.current = false;
    if (down.button !== 0 || !down.isPrimary || !handlers.canLift(from)) return;
    const held = new AbortController();
    const on = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void): void =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), { signal: held.signal });
    const release = (): void => {
      held.abort();
      setDrag(null);
    };
    on("pointermove", (event) => {
      if (!dragged.current) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK_PIXELS) return;
        dragged.current = true;
        newest.current.lift(from);
      }
      setDrag(locate(from, event));
    });
    on("pointerup", (event) => {
      release();
      const { over } = locate(from, event);
      if (dragged.current && over !== null && over !== from) newest.current.drop(over);
    });
    on("pointercancel", release);
  };

  return { drag, press, endsDrag: (event) => dragged.current && event.detail > 0 };
}
