import type { LevelRating } from "../api/generated";
import { levelName } from "../games/levels";

/** However steady a rating is, the graph spans this much, so that a few points don't look like a landslide. */
const LEAST_SPAN = 100;
const STEPS = [25, 50, 100, 200, 250, 500];
const MOST_STEPS = 5;

export interface Scale {
  low: number;
  high: number;
  ticks: number[];
  /** Those that lie within it: always the nearest, so that the line has something to be measured by. */
  levels: LevelRating[];
}

export function scaleFor(ratings: readonly number[], levels: readonly LevelRating[]): Scale {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const distance = ({ rating }: LevelRating): number => Math.max(least - rating, rating - most);
  const nearest = levels.toSorted((a, b) => distance(a) - distance(b))[0]?.rating ?? least;
  const [from, to] = [Math.min(least, nearest), Math.max(most, nearest)];
  const margin = Math.max((to - from) / 8, (LEAST_SPAN - (to - from)) / 2);
  const [low, high] = [from - margin, to + margin];
  const step = STEPS.find((step) => (high - low) / step <= MOST_STEPS) ?? 1000;
  const ticks = [];
  for (let tick = Math.ceil(low / step) * step; tick <= high; tick += step) ticks.push(tick);
  return { low, high, ticks, levels: levels.filter(({ rating }) => rating >= from && rating <= to) };
}

/** "between Casual (1100) and Club (1900)". */
export function amongLevels(rating: number, levels: readonly LevelRating[]): string {
  const named = (level: LevelRating): string => `${levelName(level.level)} (${level.rating})`;
  const below = levels.findLast((level) => level.rating <= rating);
  const above = levels.find((level) => level.rating > rating);
  if (below?.rating === rating) return `level with ${named(below)}`;
  if (below && above) return `between ${named(below)} and ${named(above)}`;
  return below ? `above ${named(below)}` : above ? `below ${named(above)}` : "unranked";
}
