import type { GameKind, Level } from "../api/generated";
import { openTable } from "../session/seating";
import { navigate } from "../ui/router";
import { loadGame } from "./catalogue";

/** Sits down against computers, with no questions asked. */
export async function playNow(kind: GameKind, level: Level): Promise<void> {
  const { seats, quickStart } = await loadGame(kind);
  const rivals = Array.from({ length: seats.usual - 1 }, () => `bot:${level}`);
  navigate(await openTable({ game: kind, seats: ["me", ...rivals], options: quickStart }));
}
