/** Reading positions and moves, to draw them. What is legal is the server's to say. */

export type Side = "black" | "white";

export interface Piece {
  side: Side;
  king: boolean;
}

export interface Position {
  turn: Side;
  pieces: ReadonlyMap<number, Piece>;
}

export const OPENING = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";
export const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);

export function opposite(side: Side): Side {
  return side === "black" ? "white" : "black";
}

/** Reads a FEN as the server prints it. */
export function readFen(fen: string): Position {
  const [turn, ...lists] = fen.split(":");
  const pieces = new Map<number, Piece>();
  for (const list of lists) {
    const side = list.startsWith("B") ? "black" : "white";
    for (const [, king, square] of list.matchAll(/(K?)(\d+)/g))
      pieces.set(Number(square), { side, king: king === "K" });
  }
  return { turn: turn === "W" ? "white" : "black", pieces };
}

/** The squares that a move stands on, from its first to its last. */
export function routeOf(move: string): number[] {
  return move.split(/[-x]/).map(Number);
}

export function isJump(move: string): boolean {
  return move.includes("x");
}

/** Column and row from the top left, each 0 to 7, with the given side nearest. */
export function placeOf(square: number, bottom: Side = "white"): [column: number, row: number] {
  const row = Math.floor((square - 1) / 4);
  const column = ((square - 1) % 4) * 2 + (row % 2 === 0 ? 1 : 0);
  return bottom === "white" ? [column, row] : [7 - column, 7 - row];
}

/** Null for a light square, and off the board. */
export function squareAt(column: number, row: number, bottom: Side = "white"): number | null {
  return SQUARES.find((square) => placeOf(square, bottom).join() === `${column},${row}`) ?? null;
}

/** The squares that a route passes over, in order. */
export function jumpedBy(route: readonly number[]): number[] {
  return route.slice(1).flatMap((square, index) => {
    const [fromColumn, fromRow] = placeOf(route[index] ?? square);
    const [column, row] = placeOf(square);
    return squareAt((fromColumn + column) / 2, (fromRow + row) / 2) ?? [];
  });
}
