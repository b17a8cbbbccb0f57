import type { JSX } from "preact";
import type { TurnReview } from "../../api/generated";
import { classes } from "../../ui/Button";
import { type Cast, whose } from "../cast";
import { percent, points, splitOf } from "./figures";

/** The class that colours a gain or a loss. */
export function toneOf(change: number): string {
  const shown = points(change);
  return classes(shown.startsWith("+") && "review-gain", shown.startsWith("−") && "review-loss");
}

/** The mover's chance before and after a turn, and what made the difference. */
export function Split({ turn, cast }: { turn: TurnReview; cast: Cast }): JSX.Element {
  const { before, choice, luck, after } = splitOf(turn);
  const team = cast.teamName(turn.seat);
  const parts = [
    ["Before", percent(before), ""],
    ["Choices", points(choice), toneOf(choice)],
    ["Dice", points(luck), toneOf(luck)],
    ["After", percent(after), ""],
  ];
  return (
    <div class="split">
      <h2>{team ? `Team ${team}'s` : cast.isYou(turn.seat) ? "Your" : whose(cast, turn.seat)} chance of winning</h2>
      <dl>
        {parts.map(([name, figure, tone]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class={tone}>{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
