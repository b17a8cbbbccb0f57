import type { JSX } from "preact";
import type { RiskTable } from "../../api/client";
import { Emblem } from "../../ui/Emblem";
import type { Cast } from "../cast";
import { strengthOf } from "../story/scene";

/** The players in a table of figures, strongest first. */
export function Standings({ table, cast }: { table: RiskTable; cast: Cast }): JSX.Element {
  const { view, outcome } = table;
  const rows = table.seats
    .map((_, seat) => ({ seat, won: Number(seat === outcome?.winner), ...strengthOf(view, seat) }))
    .sort((a, b) => b.won - a.won || b.territories - a.territories || b.armies - a.armies);
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Territories</th>
          <th scope="col">Armies</th>
          {!outcome && <th scope="col">Income</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, territories, armies }) => (
          <tr key={seat}>
            <th scope="row">
              <span>
                <Emblem colour={cast.colourOf(seat)} size={20} />
                {cast.nameOf(seat)}
              </span>
            </th>
            <td>{territories}</td>
            <td>{armies}</td>
            {!outcome && <td>{view.players[seat]?.standing === "playing" ? view.players[seat].income : "–"}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
