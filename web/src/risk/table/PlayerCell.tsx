import type { JSX } from "preact";
import { Emblem } from "../../ui/Emblem";
import type { Cast } from "../cast";

/** Heads a player's row in a `standings` table. */
export function PlayerCell({ cast, seat, place }: { cast: Cast; seat: number; place?: number }): JSX.Element {
  const team = cast.teamName(seat);
  return (
    <th scope="row">
      <span>
        {place !== undefined && <span class="standings-place">{place}</span>}
        <Emblem colour={cast.colourOf(seat)} size={20} />
        <span class="standings-name">{cast.nameOf(seat)}</span>
        {team && <span class="player-team">{team}</span>}
      </span>
    </th>
  );
}
