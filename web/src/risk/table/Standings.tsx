import type { JSX } from "preact";
import type { RiskTable } from "../../api/client";
import type { Cast } from "../cast";
import { capitalsOf, seesAllOf, standingOf, strengthOf } from "../story/scene";
import { PlayerCell } from "./PlayerCell";

const OUT = { resigned: "Resigned", eliminated: "Eliminated" };

/** The players in a table of figures: strongest first, and at the end in the places that the server gave them. */
export function Standings({
  table: { view, outcome, seat: viewer },
  cast,
}: {
  table: RiskTable;
  cast: Cast;
}): JSX.Element {
  const rows = cast.seats
    .map((seat) => ({
      seat,
      place: outcome?.places[seat] ?? 0,
      standing: standingOf(view, seat),
      known: seesAllOf(view, viewer, seat),
      ...strengthOf(view, seat),
    }))
    .sort(
      (a, b) =>
        a.place - b.place || Number(b.known) - Number(a.known) || b.territories - a.territories || b.armies - a.armies,
    );
  const columns: [title: string, figure: (row: (typeof rows)[number]) => number | null | undefined][] = [
    [outcome ? "Territories" : "Land", ({ territories, known }) => (known ? territories : null)],
    ["Armies", ({ armies, known }) => (known ? armies : null)],
  ];
  if (view.capitals) columns.unshift(["Capitals", ({ seat, known }) => (known ? capitalsOf(view, seat) : null)]);
  if (!outcome)
    columns.push(
      ["Cards", ({ seat }) => view.cards[seat]],
      ["Income", ({ seat, known }) => (known ? view.players[seat]?.income : null)],
    );
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Player</th>
          {columns.map(([title]) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.seat}>
            <PlayerCell cast={cast} seat={row.seat} place={outcome?.places[row.seat]} />
            {row.standing === "playing" ? (
              columns.map(([title, figure]) => <td key={title}>{figure(row) ?? "?"}</td>)
            ) : (
              <td colSpan={columns.length} class="muted">
                {OUT[row.standing]}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
