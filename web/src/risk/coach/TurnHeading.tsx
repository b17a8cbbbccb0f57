import type { ComponentChildren, JSX } from "preact";
import type { TurnReview } from "../../api/generated";
import { IconButton } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import type { Cast } from "../cast";
import { titleOf } from "../story/chronicle";

interface HeadingProps {
  turns: readonly TurnReview[];
  cast: Cast;
  at?: number;
  /** What sets this turn apart, if anything does. */
  note?: string;
  onPick: (turn: number) => void;
  /** One more tool. */
  children: ComponentChildren;
}

/** Which turn is shown, with the ways to its neighbours. */
export function TurnHeading({ turns, cast, at = -1, note, onPick, children }: HeadingProps): JSX.Element {
  const turn = turns[at];
  return (
    <div class="review-heading">
      <div aria-live="polite" aria-atomic="true">
        <p class="eyebrow">{turn ? `Round ${turn.round}${note ? ` · ${note}` : ""}` : "Review"}</p>
        <h1>
          {turn && <Emblem colour={cast.colourOf(turn.seat)} size={18} />}
          <span>{turn ? titleOf(turn, cast) : "How the game went"}</span>
        </h1>
      </div>
      {children}
      <IconButton icon="previous" label="Previous turn" disabled={at <= 0} onClick={() => onPick(at - 1)} />
      <IconButton icon="next" label="Next turn" disabled={at >= turns.length - 1} onClick={() => onPick(at + 1)} />
    </div>
  );
}
