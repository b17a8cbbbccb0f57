import type { JSX } from "preact";
import type { TurnReview } from "../../api/generated";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { useTask } from "../../ui/useTask";
import { MapTools } from "../board/MapTools";
import type { Viewpoint } from "../board/viewpoint";
import type { Cast } from "../cast";
import { Split } from "./Split";

const WAYS = [
  { value: "expert", label: "Expert's turn" },
  { value: "played", label: "As played" },
] as const;

/** Whose version of a turn the map shows. */
export type Way = (typeof WAYS)[number]["value"];

interface TurnPanelProps {
  turn: TurnReview;
  cast: Cast;
  fog: boolean;
  viewpoint: Viewpoint;
  way: Way;
  onWay: (way: Way) => void;
  onTry: () => Promise<void>;
}

/** The verdict on one turn, and what can be done with it. */
export function TurnPanel({ turn, cast, fog, viewpoint, way, onWay, onTry }: TurnPanelProps): JSX.Element {
  const [trying, run] = useTask();
  return (
    <>
      <Split turn={turn} cast={cast} />
      <p class="review-why">
        <b>The expert:</b> {turn.expert.why}{" "}
        {fog && <span class="muted small">It sees the whole board and every card. Under fog, the players didn't.</span>}
      </p>
      <div class="review-ways">
        <Choice label="Show on the map" hideLabel value={way} options={WAYS} onChange={onWay} />
        <MapTools viewpoint={viewpoint} />
      </div>
      <Button kind="primary" icon="again" disabled={trying} onClick={() => run(onTry)}>
        Try that turn again
      </Button>
    </>
  );
}
