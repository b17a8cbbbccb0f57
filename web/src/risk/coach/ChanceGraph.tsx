import type { JSX } from "preact";
import type { TurnReview } from "../../api/generated";
import { Emblem, liveryOf } from "../../ui/Emblem";
import { Icon } from "../../ui/Icon";
import type { Cast } from "../cast";
import { titleOf } from "../story/chronicle";
import { costliestTurns } from "./figures";

interface GraphProps {
  /** Those that have arrived, of `total`. */
  turns: readonly TurnReview[];
  total: number;
  cast: Cast;
  at?: number;
  deciding?: number;
  /** The seat whose costliest turns are marked. */
  studied?: number;
  onPick: (turn: number) => void;
}

/** A share of a turn's width at each end. Chances move between turns too, once the next player's options are weighed. */
const GAP = 0.15;

/** In a game of more turns, a rule for each round would hide the lines. */
const MOST_RULED = 150;

const whole = (chance = 0): string => `${Math.round(chance * 100)}%`;

/** Everyone's chances, a line to each player or team. Each turn has a stretch of its own. */
export function ChanceGraph({ turns, total, cast, at, deciding, studied, onPick }: GraphProps): JSX.Element {
  const sides = cast.seats.filter((seat) => cast.teamOf(seat)[0] === seat);
  const nameOf = (seat: number): string => (cast.teamName(seat) ? `Team ${cast.teamName(seat)}` : cast.nameOf(seat));
  const points = turns.flatMap(({ chances, after }, index) => [
    { along: index + GAP, chances },
    { along: index + 1 - GAP, chances: after },
  ]);
  const index = at ?? turns.length - 1;
  const shown = turns[index];
  const x = (point: number): number => (100 * point) / Math.max(1, total);
  const y = (chance = 0): number => 100 - 100 * chance;
  const rounds = turns.flatMap(({ round }, i) =>
    total <= MOST_RULED && round !== turns[i - 1]?.round ? `M${x(i)} 0V100` : [],
  );

  const seek = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    if (buttons !== 1 || turns.length === 0) return;
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onPick(Math.max(0, Math.min(turns.length - 1, Math.floor(((clientX - left) / width) * total))));
  };
  const spoken =
    shown &&
    `Round ${shown.round}, ${titleOf(shown, cast)}. After it: ` +
      sides.map((seat) => `${nameOf(seat)} ${whole(shown.after[seat])}`).join(", ");
  return (
    <figure class="chances">
      <figcaption>
        <b>Chances {at !== undefined && <>after&nbsp;this&nbsp;turn</>}</b>
        {shown &&
          sides.map((seat) => (
            <span
              key={seat}
              role="img"
              aria-label={`${nameOf(seat)}: ${whole(shown.after[seat])}`}
              title={nameOf(seat)}
            >
              {cast.teamOf(seat).map((member) => (
                <Emblem key={member} colour={cast.colourOf(member)} size={14} />
              ))}
              {whole(shown.after[seat])}
            </span>
          ))}
      </figcaption>
      <input
        type="range"
        class="visually-hidden"
        aria-label="Turn on the graph of chances"
        aria-valuetext={spoken}
        min={0}
        max={Math.max(0, turns.length - 1)}
        value={at ?? 0}
        disabled={turns.length === 0}
        onInput={({ currentTarget }) => onPick(currentTarget.valueAsNumber)}
      />
      <div class="chances-plot" data-board aria-hidden="true" onPointerDown={seek} onPointerMove={seek}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <rect class="chances-known" width={x(turns.length)} height="100" />
          {at !== undefined && <rect class="chances-here" x={x(at)} width={x(1)} height="100" />}
          <path class="chances-rule" d={`M0 0H100M0 50H100M0 100H100${rounds.join("")}`} />
          {sides.map((seat) => (
            <polyline
              key={seat}
              points={points.map(({ along, chances }) => `${x(along)},${y(chances[seat])}`).join(" ")}
              style={{ "--fill": liveryOf(cast.colourOf(seat)).fill }}
            />
          ))}
        </svg>
        {[1, 0.5, 0].map((chance) => (
          <small key={chance} style={{ top: `${y(chance)}%` }}>
            {whole(chance)}
          </small>
        ))}
        {costliestTurns(turns, studied ?? -1).map(({ index }) => (
          <span key={index} class="chances-costly" style={{ left: `${x(index + 0.5)}%` }} />
        ))}
        {deciding !== undefined && (
          <span class="chances-flag" style={{ left: `${x(deciding + 0.5)}%` }}>
            <Icon name="flag" size={13} />
          </span>
        )}
        {shown &&
          sides.map((seat) => (
            <span key={seat} style={{ left: `${x(index + 1 - GAP)}%`, top: `${y(shown.after[seat])}%` }}>
              <Emblem colour={cast.colourOf(seat)} size={13} />
            </span>
          ))}
      </div>
    </figure>
  );
}
