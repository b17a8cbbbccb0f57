import type { GameKind, Level } from "../api/generated";
import { syncedSettings } from "../player/synced";
import type { Game } from "./contract";
import { FACTS, forEachGame } from "./facts";
import { levelsOf } from "./levels";

export const GAME_NAMES = forEachGame((kind) => FACTS[kind].name);

const MODULES = import.meta.glob<Game>("../{checkers,risk}/index.ts", { import: "default" });

/** Each game is fetched when it is first wanted, which keeps the first load small. */
export async function loadGame(kind: GameKind): Promise<Game> {
  const game = await MODULES[`../${kind}/index.ts`]?.().catch(() => undefined);
  if (!game) throw new Error(`${GAME_NAMES[kind]} couldn't be loaded. Check your connection, then reload the page.`);
  return game;
}

const levels = syncedSettings(
  "levels",
  forEachGame((): string => "casual"),
);

/** The level last chosen for a game, which "Play now" uses too. */
export function preferredLevel(kind: GameKind): Level {
  return levelsOf(kind).find((level) => level === levels.value[kind]) ?? "casual";
}

export function preferLevel(kind: GameKind, level: Level): void {
  levels.update((old) => ({ ...old, [kind]: level }));
}
