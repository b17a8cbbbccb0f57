import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Level, Seat, Venue } from "../api/generated";
import { preferredLevel } from "../games/catalogue";
import { LevelChoice } from "../games/LevelChoice";
import { levelWords } from "../games/levels";
import type { LiveSession } from "../session/live";
import { send } from "../session/requests";
import { tableAddress } from "../session/seating";
import { teamName } from "../session/teams";
import { Button, classes, IconButton } from "../ui/Button";
import { confirm, Dialog } from "../ui/Dialog";
import { Emblem } from "../ui/Emblem";
import { Link } from "../ui/router";
import { useTask } from "../ui/useTask";
import { ShareLink } from "./ShareLink";
import "./invite.css";

/** Who sits where, with the changes that this device may make to each seat. */
export function SeatList({ session }: { session: LiveSession }): JSX.Element {
  const [changing, setChanging] = useState<number | null>(null);
  const { seats, venue } = session.table.value;
  const mine = session.mySeats.value;
  const team = (seat: number): string | null => teamName(session.table.value, seat);
  const changed = seats[changing ?? -1];
  return (
    <>
      <ul class="plain-list seats">
        {seats.map((seat, index) => (
          <li key={index} class={classes(seat.kind === "open" && "seat-open")}>
            <Emblem colour={seat.colour} size={32} />
            <div>
              <bdi class="seat-name">{seatTitle(seat)}</bdi>
              <span class="muted small">
                {team(index) && <b>Team {team(index)} · </b>}
                {describeSeat(seat, mine.includes(index), venue)}
              </span>
            </div>
            {mayChange(session, seat, index) && (
              <IconButton
                icon="settings"
                label={`Change seat ${index + 1}: ${seatTitle(seat)}`}
                onClick={() => setChanging(index)}
              />
            )}
          </li>
        ))}
      </ul>
      {changing !== null && changed && (
        <SeatDialog session={session} index={changing} seat={changed} onClose={() => setChanging(null)} />
      )}
    </>
  );
}

/** In a rated game or an event's, each seat stays with whoever began it, and nobody hands their own to the computer. */
function mayChange(session: LiveSession, seat: Seat, index: number): boolean {
  if (session.fixture || session.table.value.challenge) return false;
  const { status, rated } = session.table.value;
  const mine = session.mySeats.value.includes(index);
  if (status === "over" || !rated) return status !== "over" && (mine || session.isHost);
  const abandoned = seat.kind === "open" || seat.invited || (seat.kind === "human" && seat.player === null);
  return session.isHost && !mine && (status === "lobby" || abandoned);
}

const seatTitle = ({ kind, name }: Seat): string => (kind === "open" ? "Open seat" : name);

function describeSeat(
  { kind, level, standing_in, connected, invited }: Seat,
  here: boolean,
  venue: Venue | null,
): string {
  if (kind === "open") return `Waiting for a ${venue ? "member" : "friend"}`;
  if (standing_in) return "The computer is standing in";
  if (kind === "bot") return level ? `Computer, ${levelWords(level)}` : "Computer";
  if (invited) return venue?.fixture ? "Not here yet" : "Invited";
  return here ? "On this device" : connected ? "Connected" : "Away";
}

function SeatDialog({
  session,
  index,
  seat,
  onClose,
}: {
  session: LiveSession;
  index: number;
  seat: Seat;
  onClose: () => void;
}): JSX.Element {
  const { game, rated } = session.table.value;
  const [level, setLevel] = useState<Level>(seat.level ?? preferredLevel(game));
  const [code, setCode] = useState<string>();
  const [busy, run] = useTask();
  const mine = session.mySeats.value.includes(index);
  const hasOwner = seat.kind === "human" || seat.standing_in;
  const change = (player: string, as: number | "host"): Promise<void> =>
    session.command(`seats/${index}`, { player }, as).then(onClose);
  const free = async (): Promise<void> => {
    const question = {
      title: "Open this seat?",
      text: `${seat.name} loses it, and anyone with the invitation can take it.`,
      yes: "Open the seat",
      danger: true,
    };
    if (!hasOwner || (await confirm(question))) await change("open", "host");
  };
  const makeLink = async (): Promise<void> =>
    setCode((await send.link(session.table.peek(), session.tokenOf(index), index)).code);

  return (
    <Dialog title={seatTitle(seat)} onClose={onClose}>
      {code ? (
        <>
          <p>Open this link on the other device. It works once, and the old device then loses the seat.</p>
          {mine && (
            <p class="muted small">
              To play all your games on both, <Link href="/me/devices">add a device</Link> instead.
            </p>
          )}
          <ShareLink label="Seat link" path={`${tableAddress(session.id)}#seat=${encodeURIComponent(code)}`} />
        </>
      ) : (
        <>
          {mine && seat.standing_in && (
            <Button kind="primary" icon="person" disabled={busy} onClick={() => run(() => change("me", index))}>
              Take my seat back
            </Button>
          )}
          <LevelChoice kind={game} label="Computer’s level" value={level} onChange={setLevel} />
          <Button icon="computer" disabled={busy} onClick={() => run(() => change(`bot:${level}`, index))}>
            {seat.kind === "bot" ? "Play at this level" : "Let the computer play"}
          </Button>
          {hasOwner && !rated && !session.isLocal && (
            <Button icon="phone" disabled={busy} onClick={() => run(makeLink)}>
              {mine ? "Move to another device" : "Make a new link to this seat"}
            </Button>
          )}
          {session.isHost && seat.kind !== "open" && !session.isLocal && (
            <Button icon="people" disabled={busy} onClick={() => run(free)}>
              Open the seat to a friend
            </Button>
          )}
        </>
      )}
    </Dialog>
  );
}
