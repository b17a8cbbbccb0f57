import type { JSX } from "preact";
import { GAME_NAMES, preferredLevel } from "../games/catalogue";
import type { Game } from "../games/contract";
import type { LiveSession } from "../session/live";
import { Button } from "../ui/Button";
import { useTask } from "../ui/useTask";
import { count } from "../ui/words";
import { Invitation } from "./Invitation";
import { NotifyButton } from "./NotifyButton";
import { SeatList } from "./SeatList";

/** A table before its game: who has arrived, and how to bring the rest. */
export function Lobby({ session, game }: { session: LiveSession; game: Game }): JSX.Element {
  const [busy, run] = useTask();
  const { game: kind, seats } = session.table.value;
  const open = seats.flatMap((seat, index) => (seat.kind === "open" ? [index] : []));
  const start = async (): Promise<void> => {
    for (const seat of seats.keys()) {
      // A friend may arrive while the earlier seats are being filled.
      if (session.table.peek().seats[seat]?.kind === "open")
        await session.command(`seats/${seat}`, { player: `bot:${preferredLevel(kind)}` }, "host");
    }
    if (session.table.peek().status === "lobby") await session.command("start", {}, "host");
  };
  return (
    <div class="lobby">
      <div class="lobby-head">
        <p class="eyebrow">{GAME_NAMES[kind]}</p>
        <h1>{open.length > 0 ? "Gathering the players" : "Everyone is here"}</h1>
        <p class="muted" role="status">
          {open.length > 0 && `${count(open.length, "seat is", "seats are")} still open. `}
          {session.mayStart ? "Start when you are ready." : "The game begins when the host starts it."}
        </p>
      </div>
      <section class="card stack">
        <h2>At the table</h2>
        <SeatList session={session} />
        {session.mayStart && (
          <Button
            kind={open.length > 0 ? "plain" : "primary"}
            large={open.length === 0}
            icon="play"
            disabled={busy}
            onClick={() => run(start)}
          >
            {open.length > 0 ? "Fill with computers and start" : "Start the game"}
          </Button>
        )}
        <NotifyButton />
        {game.Menu && <game.Menu session={session} />}
      </section>
      <section class={`card stack ${session.isHost && open.length > 0 ? "lobby-first" : ""}`}>
        <h2>Invite</h2>
        <Invitation session={session} />
      </section>
    </div>
  );
}
