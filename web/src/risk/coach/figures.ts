/** The review's arithmetic. Chances run from 0 to 1, and are shown in points of a hundred. */

import type { TurnReview } from "../../api/generated";

type Figures = Pick<TurnReview, "seat" | "chances" | "after" | "choice" | "luck" | "swing">;

/** A choice that cost less than this is within the doubt of the estimate. */
const SLIGHT = 0.01;
const MOST_COSTLY = 3;

const tenths = (chance: number): number => Math.round(chance * 1000);

export const percent = (chance: number): string => `${(tenths(chance) / 10).toFixed(1)}%`;

export function points(change: number): string {
  const rounded = tenths(change);
  return `${rounded === 0 ? "" : rounded > 0 ? "+" : "−"}${(Math.abs(rounded) / 10).toFixed(1)}`;
}

/** The mover's figures, rounded so that what is shown adds up. */
export function splitOf({
  seat,
  chances,
  after,
  choice,
}: Figures): Record<"before" | "choice" | "luck" | "after", number> {
  const [start, chosen, end] = [tenths(chances[seat] ?? 0), tenths(choice), tenths(after[seat] ?? 0)];
  return { before: start / 1000, choice: chosen / 1000, luck: (end - start - chosen) / 1000, after: end / 1000 };
}

/** The index of the turn that did most for the winner. */
export function decidingTurn(turns: readonly Figures[]): number {
  return turns.reduce((best, { swing }, index) => (swing > (turns[best]?.swing ?? 0) ? index : best), 0);
}

/** A seat's choices on average, and its luck in all. Null if it had no turn. */
export function tallyOf(turns: readonly Figures[], seat: number): { choice: number; luck: number } | null {
  const own = turns.filter((turn) => turn.seat === seat);
  const sum = (part: "choice" | "luck"): number => own.reduce((total, turn) => total + turn[part], 0);
  return own.length > 0 ? { choice: sum("choice") / own.length, luck: sum("luck") } : null;
}

/** The few turns in which a seat's choices cost most, the worst first. */
export function costliestTurns<T extends Figures>(turns: readonly T[], seat: number): { index: number; turn: T }[] {
  return turns
    .map((turn, index) => ({ index, turn }))
    .filter(({ turn }) => turn.seat === seat && turn.choice <= -SLIGHT)
    .sort((a, b) => a.turn.choice - b.turn.choice)
    .slice(0, MOST_COSTLY);
}
