import type { GameKind, Level } from "../api/generated";
import { FACTS } from "./facts";

const NAMES: Partial<Record<Level, string>> = {
  beginner: "Beginner",
  casual: "Casual",
  club: "Club",
  expert: "Expert",
};

const NOTES: Record<Level, string> = {
  beginner: "Makes the mistakes that a new player makes.",
  "2": "Starts to look ahead, on one move in three.",
  casual: "A fair game for someone who plays now and then.",
  "4": "Seldom gives a piece away for nothing.",
  "5": "Sees most two-for-ones coming.",
  "6": "Sets simple traps, and knows its endings.",
  club: "Punishes loose play.",
  "8": "Sees long combinations.",
  "9": "Errs only in deep positions.",
  expert: "Plays as well as it can.",
};

const ALL: readonly Level[] = ["beginner", "2", "casual", "4", "5", "6", "club", "8", "9", "expert"];

/** Weakest first. */
export function levelsOf(kind: GameKind): readonly Level[] {
  return FACTS[kind].hasTenLevels ? ALL : ALL.filter((level) => level in NAMES);
}

export const levelNote = (level: Level): string => NOTES[level];

/** "Casual", or "Level 4". */
export const levelName = (level: Level): string => NAMES[level] ?? `Level ${level}`;

/** Within a sentence: "casual level", or "level 4". */
export const levelWords = (level: Level): string => (level in NAMES ? `${level} level` : `level ${level}`);

export function levelAbove(kind: GameKind, level: Level): Level | undefined {
  const levels = levelsOf(kind);
  return levels[levels.indexOf(level) + 1];
}
