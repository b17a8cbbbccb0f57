import type { JSX, TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";
import type { LevelRating, RatingPoint } from "../api/generated";
import { levelName } from "../games/levels";
import { count } from "../ui/words";
import { scaleFor } from "./scale";
import { dayOf, gain } from "./words";
import "./graph.css";

interface GraphProps {
  /** The rating before the first of the points. */
  start: number;
  points: readonly RatingPoint[];
  levels: readonly LevelRating[];
}

/** Only the line is stretched to fit; the words keep their size. A slider over it reads out each game. */
export function RatingGraph({ start, points, levels }: GraphProps): JSX.Element {
  const ratings = [start, ...points.map(({ rating }) => rating)];
  const [chosen, choose] = useState(points.length);
  const scale = scaleFor(ratings, levels);
  const x = (index: number): number => (100 * index) / points.length;
  const y = (rating: number): number => (100 * (scale.high - rating)) / (scale.high - scale.low);
  const line = ratings.map((rating, index) => `${x(index).toFixed(2)},${y(rating).toFixed(2)}`).join(" ");
  const [before = start, after = start] = [ratings[chosen - 1], ratings[chosen]];
  const day = dayOf(points[chosen - 1]?.at ?? null);
  const reading =
    chosen === 0
      ? `Before these games: ${start}`
      : `Game ${chosen} of ${points.length}${day && `, ${day}`}: ${after} (${gain({ before, after })})`;
  const follow = ({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    choose(Math.round(points.length * Math.min(Math.max((clientX - left) / width, 0), 1)));
  };
  return (
    <figure class="rating-graph">
      <p class="rating-reading small" aria-hidden="true">
        {reading}
      </p>
      <div class="rating-plot" onPointerDown={follow} onPointerMove={follow}>
        <div aria-hidden="true">
          {scale.ticks.map((tick) => (
            <div key={tick} class="rating-tick" style={{ top: `${y(tick)}%` }}>
              <span>{tick}</span>
            </div>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polygon points={`0,100 ${line} 100,100`} />
            <polyline points={line} />
          </svg>
          {scale.levels.map(({ level, rating }) => (
            <div key={level} class="rating-level" style={{ top: `${y(rating)}%` }}>
              <span>
                {levelName(level)} ({rating})
              </span>
            </div>
          ))}
          <div class="rating-dot" style={{ left: `${x(chosen)}%`, top: `${y(after)}%` }} />
        </div>
        <input
          type="range"
          class="visually-hidden"
          aria-label="Rating after each game"
          aria-valuetext={reading}
          min={0}
          max={points.length}
          value={chosen}
          onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
        />
      </div>
      <figcaption class="muted small">
        From {start} to {ratings.at(-1)} in {count(points.length, "rated game")}.
        {points.length > 1 && ` Highest ${Math.max(...ratings)}, lowest ${Math.min(...ratings)}.`}
      </figcaption>
    </figure>
  );
}
