import { expect, test } from "vitest";
import { linesOf } from "./Garrison";

test.each([
  ["East Africa", ["East Africa"]],
  ["Afghanistan", ["Afghanistan"]],
  ["Western United States", ["Western", "United States"]],
  ["Western-United-States", ["Western-", "United-States"]],
  ["Newfoundland-", ["Newfoundland-"]],
])("%s is broken into %j", (name, lines) => expect(linesOf(name)).toEqual(lines));
