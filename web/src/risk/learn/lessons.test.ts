import { expect, test } from "vitest";
import { lessons } from "./lessons";

test("the lessons cover every core rule, and trading cards", () => {
  const core = Array.from({ length: 17 }, (_, i) => `R${i + 1}`);
  expect(lessons.flatMap(({ rules }) => rules)).toEqual(expect.arrayContaining([...core, "R19", "R20", "R21"]));
});
