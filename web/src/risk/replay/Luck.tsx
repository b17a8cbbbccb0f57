import type { JSX } from "preact";
import type { Replay } from "../../api/generated";
import type { Cast } from "../cast";
import { PlayerCell } from "../table/PlayerCell";

function signed(amount: number): string {
  const size = Math.abs(amount).toFixed(1);
  return size === "0.0" ? size : `${amount > 0 ? "+" : "−"}${size}`;
}

export function Luck({ luck, cast }: { luck: Replay["luck"]; cast: Cast }): JSX.Element {
  return (
    <div>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">Was it the dice?</th>
            <th scope="col">Won</th>
            <th scope="col">Expected</th>
            <th scope="col">Luck</th>
          </tr>
        </thead>
        <tbody>
          {luck.map(({ won, expected }, seat) => (
            <tr key={seat}>
              <PlayerCell cast={cast} seat={seat} />
              <td>{won}</td>
              <td>{expected.toFixed(1)}</td>
              <td class={won < expected ? "luck-bad" : "luck-good"}>{signed(won - expected)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">Enemy armies that each player's dice removed, against the average for the same rolls.</p>
    </div>
  );
}
