import type { JSX } from "preact";
import type { TurnReview } from "../../api/generated";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { type Cast, whom } from "../cast";
import { PlayerCell } from "../table/PlayerCell";
import { costliestTurns, decidingTurn, points, tallyOf } from "./figures";
import { toneOf } from "./Split";

interface SummaryProps {
  turns: readonly TurnReview[];
  cast: Cast;
  /** What the turn with the largest swing is called. */
  peak: string;
  /** Whose costliest turns are offered. */
  seat: number;
  onSeat: (seat: number) => void;
  onPick: (turn: number) => void;
}

/** The whole game for each player, and the ways to one player's costliest turns. */
export function Summary({ turns, cast, peak, seat, onSeat, onPick }: SummaryProps): JSX.Element {
  const deciding = decidingTurn(turns);
  const costliest = costliestTurns(turns, seat);
  return (
    <section class="review-summary stack" aria-label="The whole game">
      <Field label="Costliest turns of">
        <select value={seat} onChange={({ currentTarget }) => onSeat(Number(currentTarget.value))}>
          {cast.seats.map((each) => (
            <option key={each} value={each}>
              {cast.nameOf(each)}
            </option>
          ))}
        </select>
      </Field>
      <div class="review-costliest">
        {costliest.map(({ index, turn }) => (
          <Button key={index} onClick={() => onPick(index)}>
            Round {turn.round} <span class="review-loss">{points(turn.choice)}</span>
          </Button>
        ))}
        {costliest.length === 0 && <p class="muted small">No turn's choices cost {whom(cast, seat)} a whole point.</p>}
      </div>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Choices, a turn</th>
            <th scope="col">Dice, in all</th>
          </tr>
        </thead>
        <tbody>
          {cast.seats.map((each) => (
            <Tally key={each} turns={turns} cast={cast} seat={each} />
          ))}
        </tbody>
      </table>
      <Button icon="flag" onClick={() => onPick(deciding)}>
        {peak}: round {turns[deciding]?.round}
      </Button>
      <p class="muted small">
        The graph marks those turns with red triangles and a flag. Figures are in points of the chance of winning, over
        each player's own turns. Choices are measured against the expert's, so 0 is as good as it plays. Dice include
        the cards drawn. The chances are the expert's estimates with every card in sight, and shift between turns as it
        weighs what the next player can do.
      </p>
    </section>
  );
}

function Tally({ turns, cast, seat }: Pick<SummaryProps, "turns" | "cast"> & { seat: number }): JSX.Element {
  const tally = tallyOf(turns, seat);
  return (
    <tr>
      <PlayerCell cast={cast} seat={seat} />
      {tally ? (
        [tally.choice, tally.luck].map((change, i) => (
          <td key={i} class={toneOf(change)}>
            {points(change)}
          </td>
        ))
      ) : (
        <td colSpan={2} class="muted">
          Had no turn
        </td>
      )}
    </tr>
  );
}
