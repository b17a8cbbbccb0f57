import type { Game } from "../games/contract";
import type { LiveSession } from "../session/live";

/** What each part of the table's shell is given. */
export interface TableProps {
  session: LiveSession;
  game: Game;
}
