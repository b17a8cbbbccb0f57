import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { connection } from "../api/connection";
import { canStandIn } from "../api/dispatch";
import { GAME_NAMES, loadGame } from "../games/catalogue";
import { FixtureLobby } from "../invite/FixtureLobby";
import { Lobby } from "../invite/Lobby";
import { RulesButton } from "../lessons/RulesScreen";
import { me } from "../player/me";
import { isLocal } from "../pocket/place";
import { LiveSession } from "../session/live";
import { IconButton } from "../ui/Button";
import { Frame, Setback, Waiting } from "../ui/Frame";
import { toast } from "../ui/messages";
import { RatedMark } from "../ui/RatedMark";
import { useLoaded } from "../ui/useLoaded";
import { useBookmark, useCatchingUp, useNews, useStartingBell, useTurnAlert } from "./attention";
import { Billing } from "./Billing";
import { ChatButton } from "./Chat";
import { awaitedHolder, Curtain, isKeptApart } from "./Curtain";
import { Ending } from "./Ending";
import { useComing, useNextGame } from "./fixture";
import { Menu } from "./Menu";
import { Notices } from "./Notices";
import { PlayOnHere } from "./PlayOnHere";
import type { TableProps } from "./props";
import "./table.css";

const REWOUND = "The server came back without the latest moves. This is how the game stands now.";
const REMOVED = "Whoever runs the server has removed it, or the program is running on another data folder.";
const DELETED = "It has been deleted from this device.";
const WAITING = "This game is on the server, which isn’t answering. It opens as soon as the connection is back.";

export function TableScreen({ id }: { id: string }): JSX.Element {
  const [opening, setOpening] = useState(0);
  const [holding, setHolding] = useState<{ id: string; seat?: number }>();
  const holder = holding?.id === id ? holding.seat : undefined;
  const { value, problem, retry } = useLoaded(
    async () => {
      const session = await LiveSession.open(id, holder);
      return { session, game: await loadGame(session.table.peek().game) };
    },
    `${id} ${opening} ${holder ?? ""}`,
  );
  const reopen = (): void => setOpening(opening + 1);
  const ended = value?.session.replica.ended.value;
  useEffect(() => {
    if (ended !== "rewound") return;
    toast(REWOUND, "problem");
    reopen();
  }, [ended]);
  const seated = value !== undefined && hasJustSat(value.session);
  useEffect(() => {
    if (seated) reopen();
  }, [seated]);
  if (ended === "removed")
    return <Setback title="This table is gone" text={isLocal(id) ? DELETED : REMOVED} retry={reopen} />;
  if (!value && !isLocal(id) && connection.silent.value && canStandIn())
    return (
      <Setback title="Waiting for a connection" text={WAITING}>
        <PlayOnHere id={id} />
      </Setback>
    );
  return value && !ended ? (
    <OpenTable {...value} passTo={(seat) => setHolding({ id, seat })} />
  ) : (
    <Waiting problem={problem} retry={retry} />
  );
}

/** A club's member takes a seat with no token, here or in another tab, so only the table tells of it. */
function hasJustSat({ table, mySeats, openedAt }: LiveSession): boolean {
  const { venue, seats, version } = table.value;
  const watching = venue !== null && mySeats.value.length === 0 && version > openedAt;
  return watching && seats.some(({ player }) => player === me.value?.player.id);
}

function OpenTable({ session, game, passTo }: TableProps & { passTo: (seat?: number) => void }): JSX.Element {
  const [menuOpen, setMenuOpen] = useState(false);
  useEffect(() => session.connect(), [session]);
  useBookmark(session);
  useNews(session);
  useCatchingUp(session);
  useStartingBell(session);
  useComing(session);
  useNextGame(session);
  const myTurn = useTurnAlert(session);

  const table = session.playback.shown.value;
  const inLobby = table.status === "lobby";
  const awaited = awaitedHolder(session, game);
  const isOpenAgain = session.replica.holder !== undefined && !table.outcome && !isKeptApart(session, game);
  useEffect(() => {
    if (isOpenAgain) passTo();
  }, [isOpenAgain]);
  if (awaited !== undefined) {
    return (
      <Frame title={GAME_NAMES[table.game]} width="full" meaning={`curtain ${awaited}`}>
        <Curtain session={session} seat={awaited} onLift={() => passTo(awaited)} />
      </Frame>
    );
  }
  const Gathering = session.fixture ? FixtureLobby : Lobby;
  const tools = (
    <>
      {table.rated && !inLobby && <RatedMark />}
      <RulesButton kind={table.game} game={game} />
      {session.hasGuests && <ChatButton session={session} />}
      {!inLobby && <IconButton icon="menu" label="Table menu" onClick={() => setMenuOpen(true)} />}
    </>
  );
  return (
    <Frame
      title={`${myTurn ? "● Your turn · " : ""}${GAME_NAMES[table.game]}`}
      width={inLobby ? "wide" : "full"}
      meaning={`seat ${table.seat ?? ""}`}
      tools={tools}
      banner={<Notices session={session} game={game} />}
    >
      {inLobby ? (
        <Gathering session={session} game={game} />
      ) : (
        <>
          <h1 class="visually-hidden">{GAME_NAMES[table.game]}</h1>
          <Billing table={table} />
          <game.Table session={session} />
          <Ending session={session} game={game} />
        </>
      )}
      {menuOpen && <Menu session={session} game={game} onClose={() => setMenuOpen(false)} />}
    </Frame>
  );
}
