import { expect, test } from "vitest";
import { choose, nextSquares } from "./entry";
import { squareBeside } from "./keyboard";
import { jumpedBy, placeOf, readFen, squareAt, SQUARES } from "./notation";

test("each side has a dark corner on its left, and every square is found where it is drawn", () => {
  expect(placeOf(4, "black")).toEqual([0, 7]);
  expect(placeOf(29, "white")).toEqual([0, 7]);
  for (const bottom of ["black", "white"] as const) {
    expect(SQUARES.map((square) => squareAt(...placeOf(square, bottom), bottom))).toEqual(SQUARES);
  }
});

test("a route passes over the squares between its hops, and a step over none", () => {
  expect(jumpedBy([3, 10, 19, 26])).toEqual([7, 15, 23]);
  expect(jumpedBy([11, 15])).toEqual([]);
});

test("arrow keys stop at the edges", () => {
  expect(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"].map((key) => squareBeside(5, key, "white"))).toEqual([
    5, 6, 1, 9,
  ]);
  expect(squareBeside(4, "ArrowDown", "black")).toBe(4);
});

test("a jump is entered hop by hop, or by its far end where only one ends there", () => {
  const position = readFen("B:W14,22,23:B1,9");
  const legal = ["9x18x25", "9x18x27"];
  expect(choose(position, legal, [9], 18)).toEqual({ route: [9, 18] });
  expect(nextSquares(legal, [9, 18])).toEqual([25, 27]);
  expect(choose(position, legal, [9, 18], 27).move).toBe("9x18x27");
  expect(choose(position, legal, [9], 25).move).toBe("9x18x25");
});

test("a king may circle back to the square it left, by the route that the player picks", () => {
  const position = readFen("B:W14,15,22,23:BK10");
  const legal = ["10x17x26x19x10", "10x19x26x17x10"];
  expect(choose(position, legal, [10], 10)).toEqual({ route: [] });
  expect(choose(position, legal, [10, 19, 26, 17], 10).move).toBe("10x19x26x17x10");
});

test("an illegal try is passed on, so that the server names the rule", () => {
  const position = readFen("B:W14,23:B1,9");
  expect(choose(position, ["9x18x27"], [1], 5).move).toBe("1-5");
  expect(choose(position, ["9x18x27"], [9, 18], 22).move).toBe("9x18");
});
