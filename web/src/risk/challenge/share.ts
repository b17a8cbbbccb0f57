import type { ChallengeResult } from "../../api/generated";
import { streakWords } from "../../training/words";
import { linkTo } from "../../ui/router";
import { fateOf } from "./words";

/** The most winning chance that a turn of each colour gave away. */
const SQUARES = [
  [0.01, "🟩"],
  [0.05, "🟨"],
  [Infinity, "🟥"],
] as const;

export function dateOf(day: number): string {
  const date = new Date(Date.UTC(1970, 0, 1 + day));
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" });
}

/** It names no territory and no move, so it spoils nothing. */
export function shareText({ challenge, mark, turns, expert_score, streak }: ChallengeResult, origin?: string): string {
  const squares = turns.map(({ cost }) => SQUARES.find(([most]) => cost <= most)?.[1]).join("");
  return [
    `Crownfield Risk challenge, ${dateOf(challenge.day)}`,
    `${squares} ${mark.score}/100 (expert ${expert_score})`.trim(),
    [fateOf(mark), streak && streakWords(streak)].filter(Boolean).join(" · "),
    origin && linkTo("/challenge", origin),
  ]
    .filter(Boolean)
    .join("\n");
}
