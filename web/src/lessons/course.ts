import type { GameKind } from "../api/generated";
import { loadGame } from "../games/catalogue";
import type { Game, Lesson } from "../games/contract";

/** A game's lessons in two parts. The rules are complete without the strategy. */
export interface Course {
  game: Game;
  rules: readonly Lesson[];
  strategy: readonly Lesson[];
}

export async function loadCourse(kind: GameKind): Promise<Course> {
  const game = await loadGame(kind);
  const strategy = await game.strategy?.().catch(() => {
    throw new Error("The lessons couldn't be loaded. Check your connection, then reload the page.");
  });
  return { game, rules: game.lessons, strategy: strategy ?? [] };
}
