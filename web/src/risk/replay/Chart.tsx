import type { JSX } from "preact";
import { Emblem, liveryOf } from "../../ui/Emblem";
import type { Cast } from "../cast";
import type { Strength } from "../story/scene";
import type { Turn } from "./timeline";
import "./replay.css";

interface ChartProps {
  title: string;
  measure: keyof Strength;
  turns: readonly Turn[];
  cast: Cast;
  /** The turn to mark; the last unless given. */
  at?: number;
  onPick?: (turn: number) => void;
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 112, 26, 10, 8, 18];

/** A line for each player, turn by turn. */
export function Chart({ title, measure, turns, cast, at = turns.length - 1, onPick }: ChartProps): JSX.Element {
  const now = turns[at]?.strengths ?? [];
  const most = turns.reduce((top, { strengths }) => Math.max(top, ...strengths.map((it) => it[measure])), 1);
  const steps = Math.max(1, turns.length - 1);
  const x = (turn: number): number => LEFT + (turn / steps) * (WIDTH - LEFT - RIGHT);
  const y = (value = 0): number => TOP + (1 - value / most) * (HEIGHT - TOP - BOTTOM);
  const pick = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - LEFT) / (WIDTH - LEFT - RIGHT);
    if (buttons) onPick?.(Math.max(0, Math.min(turns.length - 1, Math.round(share * steps))));
  };
  return (
    <figure class="risk-chart">
      <figcaption>
        <b>{title}</b>
        {now.map((strength, seat) => (
          <span key={seat} role="img" aria-label={`${cast.nameOf(seat)}: ${strength[measure]}`}>
            <Emblem colour={cast.colourOf(seat)} size={14} />
            {strength[measure]}
          </span>
        ))}
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true" onPointerDown={pick} onPointerMove={pick}>
        {[...new Set([0, Math.round(most / 2), most])].map((value) => (
          <g key={value}>
            <path class="risk-chart-rule" d={`M${LEFT} ${y(value)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 7} y={y(value) + 3.5} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        <text x={LEFT} y={HEIGHT - 2}>
          Set-up
        </text>
        <text x={WIDTH - RIGHT} y={HEIGHT - 2} text-anchor="end">
          Round {turns.at(-1)?.round}
        </text>
        <path class="risk-chart-cursor" d={`M${x(at)} ${TOP}V${y(0)}`} />
        {now.map((_, seat) => (
          <polyline
            key={seat}
            points={turns.map(({ strengths }, turn) => `${x(turn)},${y(strengths[seat]?.[measure])}`).join(" ")}
            style={{ stroke: liveryOf(cast.colourOf(seat)).fill }}
          />
        ))}
        {now.map((strength, seat) => (
          <g key={seat} transform={`translate(${x(at) - 6} ${y(strength[measure]) - 6})`}>
            <Emblem colour={cast.colourOf(seat)} size={12} />
          </g>
        ))}
      </svg>
    </figure>
  );
}
