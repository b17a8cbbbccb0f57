import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { connection } from "../api/connection";
import type { Motion } from "../api/generated";
import { Answer, invitationWords } from "../invite/Answer";
import { SitButton } from "../invite/ClubSeat";
import { onThisMachine, useNetwork } from "../invite/network";
import { isVolatile } from "../pocket/database";
import type { LiveSession } from "../session/live";
import { tableAddress } from "../session/seating";
import { spares } from "../session/spares";
import { Button, LinkButton } from "../ui/Button";
import { Banner, connectionNotice, type Notice } from "../ui/Notice";
import { useTask } from "../ui/useTask";
import { count, listed } from "../ui/words";
import { useClosingTime } from "./closingTime";
import { tableNews } from "./news";
import { PlayOnHere } from "./PlayOnHere";
import type { TableProps } from "./props";

const MOTIONS: Record<Motion, string> = {
  takeback: "to take back a move",
  "last-round": "to make this round the last",
};

/** Whatever stands between the players and the game, each with its way out, the most pressing first. */
export function Notices({ session, game }: TableProps): JSX.Element {
  const { replica } = session;
  const acting = session.busy.value;
  useEffect(() => {
    if (acting) replica.missed.value = [];
  }, [acting]);
  const closed = useClosedNetwork(session);
  const held = isHeld(session);
  const volatile = useVolatileStorage();
  const closing = useClosingTime(session);
  const notices = [
    trouble(session),
    session.isLocal ? volatile : null,
    wentOnHere(session),
    invitation(session),
    vote({ session, game }),
    held ? closed : null,
    paused(session),
    ...handedOver(session),
    lapse({ session, game }),
    unseated(session),
    missed({ session, game }),
    closing,
    held ? null : closed,
    expected(session),
  ];
  return <Banner notices={notices.filter((notice) => notice !== null)} />;
}

function Deed({ label, deed, minor }: { label: string; deed: () => Promise<unknown>; minor?: boolean }): JSX.Element {
  const [busy, run] = useTask();
  return (
    <Button kind={minor ? "plain" : "primary"} disabled={busy} onClick={() => run(deed)}>
      {label}
    </Button>
  );
}

function trouble(session: LiveSession): Notice | null {
  const { status } = session.table.value;
  const timed = session.isTimed && status === "playing" && session.mySeats.value.length > 0;
  if (connection.lost.value && !session.isLocal) {
    const waiting = status === "over" ? "" : "The game is waiting.";
    const actions = spares.value[session.id] && <PlayOnHere id={session.id} />;
    return { ...connectionNotice(timed ? "The clock may be running." : waiting), actions };
  }
  const text = session.replica.problem.value;
  return text === null ? null : { id: "problem", icon: "warning", text, urgent: true };
}

function wentOnHere({ id }: LiveSession): Notice | null {
  const successor = spares.value[id]?.successor;
  if (!successor) return null;
  const actions = <LinkButton href={tableAddress(successor.id)}>Go there</LinkButton>;
  return {
    id: "went-on",
    icon: "phone",
    text: "While there was no connection, this game went on here as a copy.",
    actions,
  };
}

/** A rematch can begin before everyone has come. The lobby says these things itself. */
function invitation(session: LiveSession): Notice | null {
  if (session.table.value.status === "lobby" || session.fixture) return null;
  if (session.isInvited)
    return {
      id: "invited",
      icon: "swords",
      text: `${invitationWords(session)}.`,
      actions: <Answer session={session} />,
    };
  if (session.declined.length === 0) return null;
  const text = `${listed(session.declined)} declined this game.`;
  return { id: "declined", icon: "people", text, actions: <LinkButton href="/">Home</LinkButton> };
}

function expected(session: LiveSession): Notice | null {
  if (session.table.value.status === "lobby" || session.isInvited || session.invited.length === 0) return null;
  if (session.fixture) return null;
  const names = listed(session.invited.map((seat) => session.nameOf(seat)));
  return { id: "expected", icon: "people", text: `Waiting for ${names} to accept.` };
}

function vote({ session, game }: TableProps): Notice | null {
  const { vote } = session.table.value;
  const mine = session.mySeats.value;
  if (!vote || !session.hasGuests) return null;
  if (vote.waiting_for.some((seat) => mine.includes(seat))) {
    const text = `${session.nameOf(vote.proposer)} asks ${MOTIONS[vote.motion]}. ${game.motions[vote.motion] ?? ""}`;
    const actions = (
      <>
        <Deed label="Agree" deed={() => session.answer(true)} />
        <Deed label="Decline" minor deed={() => session.answer(false)} />
      </>
    );
    return { id: `asked ${vote.motion}`, icon: "people", text, actions };
  }
  return {
    id: "asking",
    icon: "people",
    text: `Waiting for ${listed(vote.waiting_for.map((seat) => session.nameOf(seat)))} to agree ${MOTIONS[vote.motion]}.`,
    actions: mine.includes(vote.proposer) && <Deed label="Withdraw" minor deed={() => session.withdraw()} />,
  };
}

/** Whether it was the server that paused, on shutting the network out. */
function isHeld(session: LiveSession): boolean {
  if (session.table.value.status !== "paused") return false;
  const last = session.playback.log.value.findLast(({ action }) => action === "pause" || action === "resume");
  return last?.cause === "automatic";
}

function paused(session: LiveSession): Notice | null {
  const { status, seats } = session.table.value;
  if (status !== "paused") return null;
  if (seats.some(({ kind }) => kind === "open"))
    return {
      id: "open",
      icon: "pause",
      text: "Paused until the open seat is filled. The host can fill it from the table menu.",
      actions: <SitButton session={session} />,
    };
  const why = isHeld(session)
    ? "The game was paused when other devices were shut out."
    : session.hasGuests
      ? "The host has paused the game and its clock."
      : "The game and its clock are paused.";
  const away = session.away.map((seat) => session.nameOf(seat));
  const mayResume = session.fixture ? session.mySeats.value.length > 0 : session.isHost;
  return {
    id: "paused",
    icon: "pause",
    text: away.length > 0 ? `${why} Still away: ${listed(away)}.` : why,
    actions: mayResume && <Deed label="Resume" deed={() => session.command("pause", { paused: false }, "host")} />,
  };
}

function handedOver(session: LiveSession): Notice[] {
  const { status, seats } = session.table.value;
  return session.mySeats.value
    .filter((seat) => status !== "over" && seats[seat]?.standing_in)
    .map((seat) => ({
      id: `stand-in ${seat}`,
      icon: "computer",
      text: `The computer is playing for ${session.isYou(seat) ? "you" : session.nameOf(seat)}.`,
      actions: <Deed label="Take my seat back" deed={() => session.command(`seats/${seat}`, { player: "me" }, seat)} />,
    }));
}

/** An order that the clock gave for a seat here stands until its person answers for it. */
function lapse({ session, game: { lapse } }: TableProps): Notice | null {
  if (!lapse || !session.table.value.clock || session.table.value.outcome) return null;
  const lastOrder = (seat: number): boolean =>
    session.playback.log.value.findLast(
      (event) => event.seat === seat && [lapse.order, lapse.undo.action].includes(event.action),
    )?.cause === "clock";
  const seat = session.mySeats.value.find(lastOrder);
  if (seat === undefined) return null;
  return {
    id: `lapse ${seat}`,
    icon: "clock",
    text: session.isYou(seat) ? lapse.text : `${session.nameOf(seat)}: ${lapse.text}`,
    actions: <Deed label={lapse.undo.label} deed={() => session.act(lapse.undo.action, seat)} />,
    dismiss: () => session.act(lapse.order, seat),
  };
}

function unseated({ replica, mySeats }: LiveSession): Notice | null {
  if (!replica.unseated.value) return null;
  return {
    id: "unseated",
    icon: "phone",
    text: `${mySeats.value.length > 0 ? "A seat here" : "Your seat"} has gone to another device. The host can send a link to get it back.`,
    dismiss: () => (replica.unseated.value = false),
  };
}

function missed({ session, game }: TableProps): Notice | null {
  const missed = session.replica.missed.value;
  const isOthers = ({ seat }: { seat: number | null }): boolean =>
    seat === null || !session.mySeats.value.includes(seat);
  const played = missed.filter((event) => game.isPlay(event));
  const chats = missed.filter((event) => event.action === "chat" && isOthers(event)).length;
  const parts = [
    played.some(isOthers) ? game.recap(played, session) : "",
    ...missed.flatMap((event) => tableNews(event, session) ?? []).slice(-2),
    chats > 0 ? `${count(chats, "new message")} in the chat.` : "",
  ].filter(Boolean);
  if (parts.length === 0 || session.table.value.status === "lobby") return null;
  const dismiss = (): unknown => (session.replica.missed.value = []);
  const watch = (): void => {
    dismiss();
    game.lookBack?.(session);
  };
  const actions = game.lookBack && played.some(isOthers) && session.table.value.seat !== null && (
    <Button onClick={watch}>Watch</Button>
  );
  return { id: "missed", icon: "clock", text: `While you were away: ${parts.join(" ")}`, actions, dismiss };
}

/** The program starts closed to the network each time, which would strand the friends of a game under way. */
function useClosedNetwork(session: LiveSession): Notice | null {
  const { status } = session.table.value;
  const [dismissed, setDismissed] = useState(false);
  const matters =
    !dismissed && (status === "playing" || status === "paused") && session.away.length > 0 && onThisMachine();
  const { network, busy, setOpen } = useNetwork(matters);
  if (!matters || !network?.may_open || network.open) return null;
  const actions = (
    <Button kind="primary" disabled={busy} onClick={() => setOpen(true)}>
      Let this network join
    </Button>
  );
  return {
    id: "closed",
    icon: "network",
    text: "Other devices can’t reach this computer.",
    actions,
    dismiss: () => setDismissed(true),
  };
}

function useVolatileStorage(): Notice | null {
  const [dismissed, setDismissed] = useState(false);
  if (!isVolatile.value || dismissed) return null;
  return {
    id: "volatile",
    icon: "warning",
    text: "This browser refuses storage, so the game lasts only until this tab closes or reloads.",
    urgent: true,
    actions: <LinkButton href="/device">Export</LinkButton>,
    dismiss: () => setDismissed(true),
  };
}
