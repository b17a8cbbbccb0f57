import { expect, test } from "vitest";
import { costliestTurns, decidingTurn, percent, points, splitOf, tallyOf } from "./figures";

const turn = (seat: number, choice: number, luck = 0, swing = 0): Parameters<typeof splitOf>[0] => {
  const both = (chance: number): number[] => (seat === 0 ? [chance, 1 - chance] : [1 - chance, chance]);
  return { seat, choice, luck, swing, chances: both(0.3004), after: both(0.3004 + choice + luck) };
};

test("the four figures that are shown add up, however each would round alone", () => {
  const { before, choice, luck, after } = splitOf(turn(1, -0.0206, 0.1004));
  expect([percent(before), points(choice), points(luck), percent(after)]).toEqual(["30.0%", "−2.1", "+10.1", "38.0%"]);
});

test("a change too small to show has no sign", () => {
  expect([points(-0.0004), points(0.0004)]).toEqual(["0.0", "0.0"]);
});

test("the deciding turn has the largest swing, even where none is a gain", () => {
  expect(decidingTurn([turn(0, 0, 0, 0.1), turn(1, 0, 0, 0.4), turn(0, 0, 0, -0.6)])).toBe(1);
  expect(decidingTurn([turn(0, 0, 0, -0.3), turn(1, 0, 0, -0.1)])).toBe(1);
});

test("a player's choices are averaged and their luck summed, over their own turns", () => {
  const turns = [turn(0, -0.25, 0.125), turn(1, -0.1, 0.3), turn(0, 0, 0.25)];
  expect(tallyOf(turns, 0)).toEqual({ choice: -0.125, luck: 0.375 });
  expect(tallyOf(turns, 2)).toBeNull();
});

test("the costliest turns are a player's own worst three, without the slight ones", () => {
  const turns = [turn(0, -0.02), turn(1, -0.2), turn(0, -0.1), turn(0, -0.03), turn(0, -0.05), turn(1, -0.004)];
  expect(costliestTurns(turns, 0).map(({ index }) => index)).toEqual([2, 4, 3]);
  expect(costliestTurns(turns, 1).map(({ index }) => index)).toEqual([1]);
});
