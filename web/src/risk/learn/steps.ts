import type { RiskTable } from "../../api/client";
import type { Lesson, Step } from "../../games/contract";

export type RiskLesson = Lesson<RiskTable>;
export type RiskStep = Step<RiskTable>;

/** Turns back any action that doesn't match. */
export const only =
  (pattern: RegExp, words: string): RiskStep["objection"] =>
  (action) =>
    pattern.test(action) ? null : words;

export const moveIn = (say: string): RiskStep => ({
  say,
  hint: ({ legal }) => ({ action: `occupy ${legal[0]?.max ?? 1}`, sentence: "Armies are most use at the front." }),
});
