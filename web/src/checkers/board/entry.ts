import { isJump, routeOf, type Position } from "./notation";

/** A move being entered: the squares chosen so far, and once it is whole, the move to send. */
export interface Entry {
  route: readonly number[];
  move?: string;
}

function continuing(legal: readonly string[], route: readonly number[]): string[] {
  return legal.filter((move) => route.every((square, index) => routeOf(move)[index] === square));
}

/** Where the route can go next; for an empty route, the pieces that can move. */
export function nextSquares(legal: readonly string[], route: readonly number[]): number[] {
  return [...new Set(continuing(legal, route).flatMap((move) => routeOf(move)[route.length] ?? []))];
}

/** What choosing a square does. A move that isn't legal is still sent, so that the server can say why. */
export function choose(
  { pieces, turn }: Position,
  legal: readonly string[],
  route: readonly number[],
  square: number,
): Entry {
  const longer = [...route, square];
  const open = continuing(legal, longer);
  if (open.length > 0) return { route: longer, move: open.find((move) => routeOf(move).length === longer.length) };
  if (square === route.at(-1)) return { route: route.length > 1 ? route : [] };
  if (pieces.get(square)?.side === turn) return { route: [square] };

  // The far end of a jump stands for the whole of it, where only one jump ends there.
  const [only, ...others] = continuing(legal, route).filter((move) => isJump(move) && routeOf(move).at(-1) === square);
  if (only) return others.length === 0 ? { route: routeOf(only), move: only } : { route };
  if (route.length === 0) return { route };
  return { route: [], move: route.length > 1 ? route.join("x") : longer.join("-") };
}
