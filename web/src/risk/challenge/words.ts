import type { Challenge, ChallengeMark } from "../../api/generated";
import { count } from "../../ui/words";

/** "Eliminate Blue within 2 turns". */
export function termsOf({ goal, turns }: Challenge): string {
  return `${goal} ${turns === 1 ? "in" : "within"} ${count(turns, "turn")}`;
}

/** The goal, and where the player stands with it. */
export function progressOf({ goal, turns, played, is_met }: Challenge, isOnTurn: boolean): string {
  if (is_met) return `${goal}: ${isOnTurn ? "now play out the turn" : "so far it stands"}`;
  if (played >= turns) return `${goal}: lost again`;
  return `${goal} · ${isOnTurn ? `turn ${played + 1} of ${turns}` : `${count(turns - played, "turn")} left`}`;
}

export function fateOf({ is_reached, is_given_up }: ChallengeMark): string {
  return is_given_up ? "Given up" : is_reached ? "Goal reached" : "Goal missed";
}
