import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { LessonSession } from "../../lessons/session";
import { asLive } from "../../session/live";
import { messageOf } from "../../ui/messages";
import { Board } from "../board/Board";
import type { Viewpoint } from "../board/viewpoint";
import { Clash } from "../pieces/Clash";
import type { Moment } from "../replay/timeline";
import { takenSinceLastTurn } from "../story/lastTurn";
import { inFog } from "../story/scene";
import { FirstRoll } from "./FirstRoll";
import { Herald } from "./Herald";
import { describer, directions, holdingsOf, intendedHoldings, marksOf } from "./marks";
import type { Play } from "./play";

interface TableBoardProps {
  play: Play;
  viewpoint: Viewpoint;
  /** Shown in place of the present. */
  past?: Moment;
}

/** The map of a game in play, with what happened while the player was away and where a message points. */
export function TableBoard({ play, viewpoint, past }: TableBoardProps): JSX.Element {
  const { session, atlas, cast, orders, table, pointing } = play;
  const live = asLive(session);
  useLayoutEffect(() => {
    if (live) live.talk.placeName.value = (id) => atlas.name(id);
  }, [live, atlas]);
  const missed = live?.replica.missed.value;
  const taken = useMemo(
    () => (missed?.length ? takenSinceLastTurn(session.playback.log.peek(), table.seat, table.view) : []),
    [missed],
  );

  const scene = past?.scene ?? play.scene;
  let { marks, focus } = past ? { marks: marksOf(past), focus: { must: past.touched } } : directions(play);
  const setting = session instanceof LessonSession ? session.lesson.setting : undefined;
  if (setting && !focus.must?.length) focus = { must: setting, close: true };
  // Until the player has placed an army, the map shows what the daily challenge is about.
  const isOpening = play.commanding && table.view.phase === "reinforce" && !orders.staging.canUndo;
  const objectives = isOpening && !past ? table.challenge?.objectives : undefined;
  if (objectives)
    [marks, focus] = [
      { ...marks, noted: objectives },
      { ...focus, must: objectives },
    ];
  const pointed = live?.talk.pointedAt.value?.place;
  if (taken.length > 0 && !past) marks = { ...marks, noted: [...(marks.noted ?? []), ...taken] };
  if (pointed !== undefined) [marks, focus] = [{ ...marks, pointed }, { must: [pointed] }];
  const pick = (id: string): void => {
    play.stage.flourish.value = null;
    if (pointing.peek()) {
      pointing.value = false;
      live?.say("", id).catch((error: unknown) => session.refuse(messageOf(error)));
    } else if (!past) void orders.pick(id);
  };
  return (
    <Board
      drawing={atlas.drawing}
      holdings={past ? holdingsOf(scene, cast) : intendedHoldings(play)}
      fog={inFog(scene)}
      marks={marks}
      focus={focus}
      describe={describer(scene, atlas, cast)}
      viewpoint={viewpoint}
      onPick={pick}
    >
      <FirstRoll play={play} />
      {past ? past.fight?.last && <Clash fight={past.fight} atlas={atlas} cast={cast} /> : <LastFight play={play} />}
      {!past && !pointing.value && <Herald play={play} />}
      {pointing.value && (
        <p class="board-prompt" role="status">
          Tap a territory to point it out to{" "}
          {live?.listener === "team" ? "your team" : live?.listener ? cast.nameOf(live.listener.seat) : "everyone"}.
        </p>
      )}
    </Board>
  );
}

/** The dice stay until the player turns to another target. */
function LastFight({ play: { stage, orders, commanding, scene, atlas, cast } }: { play: Play }): JSX.Element | null {
  const fight = stage.fight.value;
  const { to } = orders.selection.value;
  if (!fight || scene.phase === "over" || (commanding && to && to !== fight.to)) return null;
  return <Clash fight={fight} atlas={atlas} cast={cast} />;
}
