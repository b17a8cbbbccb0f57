import { reducedMotion } from "../../ui/settings";
import { placeOf, routeOf, type Side } from "./notation";

export const HOP_MS = 230;

/** How long the board takes to show a move. */
export function moveDuration(move: string): number {
  return reducedMotion.peek() ? 0 : (routeOf(move).length - 1) * HOP_MS;
}

/** The CSS `translate` that puts a square-sized element on a square. */
export function translation(square: number, bottom: Side): string {
  const [column, row] = placeOf(square, bottom);
  return `${column * 100}% ${row * 100}%`;
}

/** Carries a piece along a route to where it already stands, lifting it over each jump. */
export function glide(piece: Element | null | undefined, route: readonly number[], bottom: Side): void {
  const [first, second] = route;
  if (!piece || reducedMotion.peek() || first === undefined || second === undefined) return;
  const hops = route.length - 1;
  const jumping = Math.abs(placeOf(first)[1] - placeOf(second)[1]) > 1;
  piece.animate(
    route.map((square) => ({ translate: translation(square, bottom), zIndex: 3, easing: "ease-in-out" })),
    hops * HOP_MS,
  );
  piece.firstElementChild?.animate({ scale: [1, jumping ? 1.22 : 1.05, 1] }, { duration: HOP_MS, iterations: hops });
}
