import type { JSX } from "preact";
import { api, type RiskTable } from "../../api/client";
import type { Session } from "../../session/session";
import { LinkButton } from "../../ui/Button";
import { useLoaded } from "../../ui/useLoaded";
import { tableAtlas } from "../atlas";
import { castAt } from "../cast";
import { ReviewLink } from "../coach/ReviewLink";
import { Chart } from "../replay/Chart";
import { replayOf } from "../replay/request";
import { timelineOf } from "../replay/timeline";
import { Standings } from "./Standings";

/** The final places, how the game swung, and the ways to its review and replay. */
export function Ending({ session }: { session: Session<RiskTable> }): JSX.Element {
  const table = session.table.value;
  const cast = castAt(table, session.mySeats.value);
  const { value: timeline } = useLoaded(async () => {
    // Under fog this device saw only part of the game.
    const events = table.options.fog
      ? (await replayOf(await api.record(table.id))).events
      : session.playback.log.peek();
    return timelineOf(events, await tableAtlas(table.id), cast);
  }, table.id);
  return (
    <>
      <ReviewLink table={table}>Review: what decided it?</ReviewLink>
      <Standings table={table} cast={cast} />
      {timeline && timeline.turns.length > 1 && (
        <Chart title="Territories" measure="territories" turns={timeline.turns} cast={cast} />
      )}
      <LinkButton icon="play" href={`/replay/risk/${table.id}`}>
        Replay, charts and luck
      </LinkButton>
    </>
  );
}
