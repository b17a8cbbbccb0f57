import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { RiskTable } from "../../api/client";
import { usePresenter } from "../../session/playback";
import type { Session } from "../../session/session";
import { winnersOf } from "../../session/teams";
import { SeatStatus } from "../../table/SeatStatus";
import { timeOfDay } from "../../table/time";
import { Button, classes } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/useLoaded";
import { useSteps } from "../../ui/useSteps";
import { type Atlas, namedAtlas, tableAtlas } from "../atlas";
import { Viewpoint } from "../board/viewpoint";
import { castAt, missionInWords } from "../cast";
import { progressOf } from "../challenge/words";
import { Dock } from "../orders/Dock";
import { Hand } from "../orders/Hand";
import { Orders } from "../orders/orders";
import { goalOf, isPlacingInSecret } from "../setup/variants";
import { Chronicle } from "../story/chronicle";
import { Log } from "../story/Log";
import { type Scene, sceneAfter } from "../story/scene";
import { LookBack, lookingBackAt, useLookBack } from "./LookBack";
import type { Play, Sheet } from "./play";
import { Players } from "./Players";
import { Rail } from "./Rail";
import { Stage } from "./stage";
import { Standings } from "./Standings";
import { TableBoard } from "./TableBoard";
import "./table.css";

export function Table({ session }: { session: Session<RiskTable> }): JSX.Element {
  const { id } = session.table.peek();
  const key = session.practice ? "" : id;
  const { value: atlas, problem, retry } = useLoaded(() => (key ? tableAtlas(key) : namedAtlas("classic")), key);
  if (atlas) return <Game session={session} atlas={atlas} />;
  return (
    <div class={problem ? "setback" : "setback setback-waiting"} role="status">
      <p>{problem ?? "Unfolding the map…"}</p>
      {problem && <Button onClick={retry}>Try again</Button>}
    </div>
  );
}

function usePlay(session: Session<RiskTable>, atlas: Atlas, open: Play["open"]): Play {
  const { playback } = session;
  const table = playback.shown.value;
  const log = playback.log.value;
  const roster = JSON.stringify([session.mySeats.value, table.seats.map(({ name, colour }) => [name, colour])]);
  const cast = useMemo(() => castAt(table, session.mySeats.peek()), [roster]);
  const opening = useMemo(() => (session.practice ? table.view.territories : {}), [session]);
  const chronicle = useMemo(() => new Chronicle(atlas, cast, opening), [opening, atlas, cast]).follow(log);
  const orders = useMemo(() => new Orders(session, atlas), [session, atlas]);
  const stage = useMemo(() => new Stage(session), [session]);
  useLayoutEffect(() => orders.watch(), [orders]);
  useLayoutEffect(() => stage.greet(chronicle, cast), [stage]);
  usePresenter(
    playback,
    (event, pace) => stage.present(event, pace, chronicle.follow(playback.log.peek()), cast),
    (waiting, hurried) => stage.stride(waiting, hurried, chronicle),
  );

  const since = log.slice(log.findLastIndex(({ version }) => version <= table.version) + 1);
  const scene = since.reduce<Scene>(sceneAfter, table.view);
  const pointing = useSignal(false);
  const sameTurn = (scene.turn === table.view.turn || isPlacingInSecret(table)) && scene.round === table.view.round;
  const shared = session.mySeats.value.length > 1;
  return {
    ...{ session, atlas, cast, orders, chronicle, stage, table, scene, shared, open, pointing },
    commanding: table.legal.length > 0 && (since.length === 0 || (sameTurn && table.view.phase !== "defend")),
    addressed: (words, when = true) => (shared && when ? `${cast.nameOf(table.seat ?? 0)}: ${words}` : words),
  };
}

function Game({ session, atlas }: { session: Session<RiskTable>; atlas: Atlas }): JSX.Element {
  const [sheet, setSheet] = useState<{ name: Sheet; seat: number | null } | null>(null);
  const play = usePlay(session, atlas, (name) => setSheet(name && { name, seat: session.playback.shown.peek().seat }));
  const { cast, chronicle, table, scene } = play;
  const retrospect = useLookBack(play);
  const past = retrospect?.moments[retrospect.at];
  const onTurn = isPlacingInSecret(table) ? table.waiting_for : [scene.turn];
  const lookBack = (): void => {
    play.open(null);
    lookingBackAt.value = session;
  };
  const step = useSteps(1);
  const viewpoint = useMemo(() => new Viewpoint(), []);
  // One player's open hand must never turn into the next one's.
  const openSheet = sheet?.seat === table.seat ? sheet.name : null;
  useEffect(() => setSheet(null), [table.seat]);

  // The chronicle grows in place, so the log needs a copy to notice.
  const chapters = [...chronicle.chapters];
  return (
    <div class="risk" data-phase={scene.phase} data-lesson={session.practice || undefined} data-meaning={table.seat}>
      <div class="risk-head">
        <Players
          scene={scene}
          cast={cast}
          active={table.outcome ? winnersOf(table) : onTurn}
          viewer={table.seat}
          goal={table.view.territories_to_win}
          incomes={table.view.players.map(({ income }) => income)}
          status={(seat) => <SeatStatus session={session} seat={seat} />}
        />
        <Goal play={play} />
      </div>
      {step > 0 && (
        <div class="risk-side">
          <Rail play={play} viewpoint={viewpoint} />
          {retrospect ? <LookBack play={play} retrospect={retrospect} /> : <Dock play={play} />}
          <section class="risk-side-log" aria-label="Log" tabIndex={0}>
            <Log chapters={chapters} cast={cast} />
          </section>
        </div>
      )}
      {step > 0 && <TableBoard play={play} viewpoint={viewpoint} past={past} />}
      {openSheet === "cards" && (
        <Dialog title="Your hand" wide={table.view.hand.length > 4} onClose={() => play.open(null)}>
          <Hand play={play} />
        </Dialog>
      )}
      {openSheet === "log" && (
        <Dialog title="The game so far" wide onClose={() => play.open(null)}>
          <Goal play={play} />
          <Standings table={table} cast={cast} />
          {table.seat !== null && scene.round > 0 && !table.outcome && (
            <Button icon="eye" onClick={lookBack}>
              Watch what happened since your last turn
            </Button>
          )}
          <Log chapters={chapters} cast={cast} />
        </Dialog>
      )}
    </div>
  );
}

function Goal({ play: { table, shared, scene, cast } }: { play: Play }): JSX.Element | null {
  const { mission, last_round, turn } = table.view;
  if (table.challenge && !table.outcome) {
    const isOnTurn = table.seats[turn]?.kind === "human";
    return <p class="goal goal-pinned goal-challenge">{progressOf(table.challenge, isOnTurn)}</p>;
  }
  const goal = mission && !shared ? `Your mission: ${missionInWords(mission, cast)}` : goalOf(table.view);
  const end = table.ends_at && last_round !== scene.round && `Finish by ${timeOfDay(table.ends_at)}`;
  const words = [goal, end].filter(Boolean).join(" · ");
  return words && scene.phase !== "over" ? (
    <p class={classes("goal", (mission ?? end) && "goal-pinned")}>{words}</p>
  ) : null;
}
