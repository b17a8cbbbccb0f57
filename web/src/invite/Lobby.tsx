import type { JSX } from "preact";
import { GAME_NAMES, preferredLevel } from "../games/catalogue";
import type { Game } from "../games/contract";
import { ReminderSwitch } from "../reminders/ReminderSwitch";
import type { LiveSession } from "../session/live";
import { NudgeButton } from "../table/Nudge";
import { timeLimits } from "../table/time";
import { Button } from "../ui/Button";
import { confirm } from "../ui/Dialog";
import { RatedMark } from "../ui/RatedMark";
import { navigate } from "../ui/router";
import { useTask } from "../ui/useTask";
import { count, listed } from "../ui/words";
import { Answer, invitationWords } from "./Answer";
import { ClubNote, SitButton } from "./ClubSeat";
import { Invitation } from "./Invitation";
import { OwnSeat } from "./OwnSeat";
import { SeatList } from "./SeatList";

/** A table before its game: who has arrived, and how to bring the rest. */
export function Lobby({ session, game }: { session: LiveSession; game: Game }): JSX.Element {
  const [busy, run] = useTask();
  const { game: kind, seats, rated, venue } = session.table.value;
  const open = seats.flatMap((seat, index) => (seat.kind === "open" ? [index] : []));
  const away = session.away.map((seat) => session.nameOf(seat));
  const whoIsAway = areAway(away);
  const { title, advice } = standing(session, open.length);
  const expecting = session.invited.length > 0;
  const othersCame = seats.some(
    ({ kind, invited }, seat) => kind === "human" && !invited && !session.mySeats.value.includes(seat),
  );
  const callOff = async (): Promise<void> => {
    for (const seat of session.invited) await session.command(`seats/${seat}`, { player: "open" }, "host");
    await session.leave();
    navigate("/");
  };
  const start = async (): Promise<void> => {
    const text = `${whoIsAway} ${session.isTimed ? "Their clock will run when their turn comes." : "The game will wait at their turn."}`;
    if (away.length > 0 && !(await confirm({ title: "Start without them?", text, yes: "Start anyway" }))) return;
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
        <p class="eyebrow">
          {GAME_NAMES[kind]} {rated && <RatedMark />}
        </p>
        <h1>{title}</h1>
        <p class="muted" role="status">
          {advice}
        </p>
        <ClubNote session={session} />
      </div>
      <section class="card stack">
        <h2>At the table</h2>
        <SeatList session={session} />
        {timeLimits(session.table.value) && <p class="muted small">{timeLimits(session.table.value)}</p>}
        <SitButton session={session} large />
        {session.isInvited && <Answer session={session} large />}
        {expecting && !othersCame && !session.isInvited && session.isHost && (
          <Button icon="close" disabled={busy} onClick={() => run(callOff)}>
            Call it off
          </Button>
        )}
        {session.mayStart &&
          !session.isInvited &&
          (!expecting || othersCame) &&
          (open.length === 0 || session.isHost) && (
            <Button
              kind={open.length > 0 ? "plain" : "primary"}
              large={open.length === 0}
              icon="play"
              disabled={busy || session.mustWait}
              onClick={() => run(start)}
            >
              {open.length > 0 ? "Fill with computers and start" : "Start the game"}
            </Button>
          )}
        <NudgeButton session={session} />
        {!session.isInvited && <OwnSeat session={session} palette={game.colours} />}
        {session.hasGuests && session.mySeats.value.length > 0 && <ReminderSwitch />}
        {game.Menu && <game.Menu session={session} />}
      </section>
      {(open.length > 0 || !expecting) && !session.isLocal && (
        <section class={`card stack ${session.isHost && open.length > 0 && !venue ? "lobby-first" : ""}`}>
          <h2>Invite</h2>
          <Invitation session={session} />
        </section>
      )}
    </div>
  );
}

const areAway = (names: string[]): string => `${listed(names)} ${names.length === 1 ? "is" : "are"} away.`;

function standing(session: LiveSession, open: number): { title: string; advice: string } {
  const names = (seats: number[]): string[] => seats.map((seat) => session.nameOf(seat));
  const { declined, invited } = session;
  if (session.isInvited) {
    const advice = session.table.value.rated ? "It counts towards your rating, and has no hints or takebacks." : "";
    return { title: invitationWords(session), advice };
  }
  if (declined.length > 0) {
    const advice = session.isHost ? "Invite someone else, or let the computer have the seat." : "Their seat is open.";
    return { title: `${listed(declined)} declined`, advice };
  }
  if (invited.length > 0) {
    const advice = "They see it at home, on any of their devices. You needn’t wait here.";
    return { title: `Waiting for ${listed(names(invited))} to accept`, advice };
  }
  const away = names(session.away);
  let next = session.mayStart ? "Start when you are ready." : "The game begins when the host starts it.";
  if (session.mustWait) next = "A game on a clock begins only with everyone here.";
  const facts = [
    open > 0 && `${count(open, "seat is", "seats are")} still open.`,
    away.length > 0 && areAway(away),
    next,
  ];
  const title =
    open > 0 ? "Gathering the players" : away.length > 0 ? `Waiting for ${listed(away)}` : "Everyone is here";
  return { title, advice: facts.filter(Boolean).join(" ") };
}
