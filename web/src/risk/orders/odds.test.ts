import { expect, test } from "vitest";
import { percent } from "./odds";

test.each([
  [0, "<0.01%"],
  [0.00004, "<0.01%"],
  [0.0004, "0.04%"],
  [0.001, "0.1%"],
  [0.5675928721, "56.8%"],
  [0.999, "99.9%"],
  [0.9996, "99.96%"],
  [0.99996, ">99.99%"],
  [1, ">99.99%"],
])("a chance of %d reads %s, never 0 or 100", (chance, words) => {
  expect(percent(chance)).toBe(words);
});
