import type { JSX } from "preact";
import { preferLevel } from "../games/catalogue";
import { FACTS } from "../games/facts";
import { levelAbove, levelWords } from "../games/levels";
import type { LiveSession } from "../session/live";
import { openTable } from "../session/seating";
import { Button } from "../ui/Button";
import { navigate } from "../ui/router";
import { useTask } from "../ui/useTask";

/** Offered to someone who has beaten the computer. Play now then follows them up the ladder. */
export function NextLevel({ session }: { session: LiveSession }): JSX.Element | null {
  const { game, seats, outcome, options, rated, venue } = session.table.value;
  const [busy, run] = useTask();
  const beaten = seats.find(({ kind, standing_in }) => kind === "bot" && !standing_in)?.level;
  const next = beaten && levelAbove(game, beaten);
  const won = session.mySeats.value.some((seat) => seat === outcome?.winner && !seats[seat]?.standing_in);
  if (!FACTS[game].hasTenLevels || !next || !won || venue) return null;
  const go = async (): Promise<void> => {
    const players = seats.map(({ kind }) => (kind === "bot" ? `bot:${next}` : "me"));
    const address = await openTable({ game, seats: players, options, rated });
    preferLevel(game, next);
    navigate(address);
  };
  return (
    <Button icon="play" disabled={busy} onClick={() => run(go)}>
      Try {levelWords(next)}
    </Button>
  );
}
