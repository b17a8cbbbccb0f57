import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { Invitation } from "../invite/Invitation";
import { SeatList } from "../invite/SeatList";
import { ReminderSwitch } from "../reminders/ReminderSwitch";
import { Button, LinkButton } from "../ui/Button";
import { confirm, Dialog } from "../ui/Dialog";
import { Link } from "../ui/router";
import { saveFile } from "../ui/share";
import { useTask } from "../ui/useTask";
import { useOwnClub } from "./ownClub";
import type { TableProps } from "./props";
import { resign } from "./resign";
import { timeLimits } from "./time";
import { clubAddress } from "./venue";

export function Menu({ session, game, onClose }: TableProps & { onClose: () => void }): JSX.Element {
  const [busy, run] = useTask();
  const [sharing, setSharing] = useState(false);
  const table = session.table.value;
  const { id, game: kind, status, may, seats } = table;
  const club = useOwnClub(table);
  const seatOpen = seats.some((seat) => seat.kind === "open");
  const closeThen = (task: () => Promise<unknown>) => (): void => {
    onClose();
    run(task);
  };
  const download = async (): Promise<void> => saveFile(`${kind}-${id}.${game.recordExtension}`, await api.record(id));
  const proposeLastRound = async (): Promise<void> => {
    const consent = session.hasGuests ? "Everyone has to agree. " : "";
    const text = `${consent}The game ends with this round. ${game.motions["last-round"] ?? ""}`;
    if (await confirm({ title: "Make this round the last?", text, yes: "Make it the last" }))
      await session.vote("last-round");
  };
  return (
    <Dialog title="This table" onClose={onClose}>
      <SeatList session={session} />
      {timeLimits(table) && <p class="muted small">{timeLimits(table)}</p>}
      {session.isLocal && (
        <p class="muted small">
          This game is kept on <Link href="/device">this device</Link>.
        </p>
      )}
      {game.Menu && <game.Menu session={session} />}
      {session.hasGuests && session.mySeats.value.length > 0 && <ReminderSwitch />}
      <div class="menu-actions">
        {session.isHost && status === "playing" && (session.hasGuests || session.isTimed) && (
          <Button icon="pause" onClick={closeThen(() => session.command("pause", { paused: true }, "host"))}>
            Pause the game
          </Button>
        )}
        {may.last_round && (
          <Button icon="clock" onClick={closeThen(proposeLastRound)}>
            Make this round the last
          </Button>
        )}
        {!session.isLocal && (
          <Button icon="link" onClick={() => setSharing(true)}>
            {seatOpen && session.isHost ? "Invite a player" : "Invite spectators"}
          </Button>
        )}
        <Button icon="download" disabled={busy} onClick={() => run(download)}>
          Save the record
        </Button>
        <LinkButton icon="plus" href={`/new/${kind}`}>
          New game
        </LinkButton>
        {club && (
          <LinkButton icon="people" href={clubAddress(club.id)}>
            Go to the club
          </LinkButton>
        )}
        {session.mySeats.value.length > 0 && status !== "over" && (
          <Button kind="danger" icon="flag" onClick={closeThen(() => resign(session))}>
            Resign
          </Button>
        )}
      </div>
      {sharing && (
        <Dialog title="Invite" onClose={() => setSharing(false)}>
          <Invitation session={session} />
        </Dialog>
      )}
    </Dialog>
  );
}
