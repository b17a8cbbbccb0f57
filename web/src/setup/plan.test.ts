import { expect, test } from "vitest";
import type { Colour } from "../api/generated";
import { recoloured, resized, seating, type PlannedSeat } from "./plan";

const seat = (player: PlannedSeat["player"], colour: Colour): PlannedSeat => ({
  player,
  colour,
  level: "club",
  name: " Ana ",
});

test("no two seats ever share a colour", () => {
  const four = resized([seat("me", "green"), seat("bot", "red")], 4, ["red", "blue", "green", "yellow"]);
  expect(four.map(({ colour }) => colour)).toEqual(["green", "red", "blue", "yellow"]);
  expect(recoloured(four, 0, "blue").map(({ colour }) => colour)).toEqual(["blue", "red", "green", "yellow"]);
});

test("in checkers, choosing white is taking the second seat", () => {
  expect(seating([seat("me", "white"), seat("bot", "black")], ["black", "white"], true)).toEqual({
    seats: ["bot:club", "me"],
    names: [null, "Ana"],
  });
});
