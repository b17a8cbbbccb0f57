import type { JSX } from "preact";
import type { Phase } from "../../api/generated";
import { AfterGame } from "../../table/AfterGame";
import { Button } from "../../ui/Button";
import { listed } from "../../ui/words";
import { whom } from "../cast";
import { ReviewLink } from "../coach/ReviewLink";
import { prefer, preferences } from "../preferences";
import { isPlacingInSecret } from "../setup/variants";
import type { Play } from "../table/play";
import { Standings } from "../table/Standings";
import { Panel } from "./parts";

const DOING: Record<Phase, string> = {
  claim: "claiming a territory",
  deploy: "placing an army",
  capital: "choosing a capital",
  reinforce: "placing armies",
  attack: "attacking",
  defend: "attacking",
  occupy: "moving in",
  maneuver: "maneuvering",
  over: "done",
};

const LINES_SHOWN = 3;

function whatIsGoingOn({ session, cast, scene, table }: Play): string {
  if (session.practice && table.to_act === table.seat && session.playback.caughtUp.value) return "Well done.";
  if (scene.phase === "over") return "The game is over.";
  if (isPlacingInSecret(table) && table.waiting_for.length > 0)
    return `Waiting for ${listed(table.waiting_for.map((seat) => whom(cast, seat)))} to place. Then all is shown.`;
  const defending = table.view.phase === "defend" && session.playback.caughtUp.value && table.to_act !== null;
  const seat = defending ? (table.to_act ?? 0) : scene.turn;
  const out = !session.practice && table.seat !== null && table.view.players[table.seat]?.standing !== "playing";
  const doing = defending ? "choosing dice" : DOING[scene.phase];
  const note = out && cast.isYou(table.seat) ? "You are out of the game. " : "";
  return `${note}${cast.nameOf(seat)} ${cast.isYou(seat) ? "are" : "is"} ${doing}…`;
}

/** Someone else's turn, or the game's end. */
export function Watching({ play }: { play: Play }): JSX.Element {
  const { session, table, chronicle, stage } = play;
  const slow = preferences.value.pace === "follow";
  const lines = chronicle.chapters.findLast(({ lines }) => lines.length > 0)?.lines.slice(-LINES_SHOWN) ?? [];
  const controls = (
    <>
      <Button icon="eye" pressed={slow} onClick={() => prefer({ pace: slow ? "fast" : "follow" })}>
        Follow closely
      </Button>
      <Button icon="skip" disabled={session.playback.caughtUp.value} onClick={() => stage.skip()}>
        Skip
      </Button>
    </>
  );
  const afterwards = (
    <AfterGame session={session}>
      <ReviewLink table={table}>Review</ReviewLink>
    </AfterGame>
  );
  return (
    <Panel play={play} say={whatIsGoingOn(play)} actions={!session.practice && (table.outcome ? afterwards : controls)}>
      {table.outcome && !session.practice ? (
        <Standings table={table} cast={play.cast} />
      ) : (
        <ul class="ticker plain-list">
          {lines.map(({ text }, i) => (
            <li key={i}>{text}</li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
