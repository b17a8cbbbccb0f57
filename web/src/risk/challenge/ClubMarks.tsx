import type { JSX } from "preact";
import type { ClubMarks as Marks } from "../../api/generated";
import { nameOf } from "../../clubs/words";
import { me } from "../../player/me";
import { clubAddress } from "../../table/venue";
import { Link } from "../../ui/router";
import { fateOf } from "./words";

/** Today's scores in one of the player's clubs. */
export function ClubMarks({ club: { id, name, members, marks } }: { club: Marks }): JSX.Element {
  return (
    <section class="card stack challenge-club" aria-label={`Today at ${name}`}>
      <h2>
        <Link href={clubAddress(id)}>
          <bdi>{name}</bdi>
        </Link>
      </h2>
      {marks.length > 0 && (
        <table class="challenge-table">
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Streak</th>
              <th scope="col">Score</th>
            </tr>
          </thead>
          <tbody>
            {marks.map((row) => (
              <tr key={row.player} aria-current={row.player === me.value?.player.id || undefined}>
                <th scope="row">
                  {row.place}.&nbsp;<bdi>{nameOf(row)}</bdi> <span class="muted small">{fateOf(row.mark)}</span>
                </th>
                <td>{row.streak}</td>
                <td>
                  <b>{row.mark.score}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="muted small">
        {marks.length === 0 ? "Nobody has finished today’s yet." : `Finished today: ${marks.length} of ${members}.`}
      </p>
    </section>
  );
}
