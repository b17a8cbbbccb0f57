import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { winnersOf } from "../../session/teams";
import { Button } from "../../ui/Button";
import { Viewpoint } from "../board/viewpoint";
import { castOf } from "../cast";
import type { PastGame } from "../replay/source";
import { EMPTY, scenesOf } from "../story/scene";
import { Players } from "../table/Players";
import { ChanceGraph } from "./ChanceGraph";
import { decidingTurn } from "./figures";
import { playedPlan } from "./plan";
import { PlanBoard } from "./PlanBoard";
import { Progress } from "./Progress";
import { reviewerOf } from "./reviewer";
import { Steps } from "./Steps";
import { Summary } from "./Summary";
import { tryAgain } from "./tryAgain";
import { TurnHeading } from "./TurnHeading";
import { TurnPanel, type Way } from "./TurnPanel";
import { useChosenTurn } from "./useChosenTurn";
import "../table/table.css";
import "./review.css";

/** A finished game's chances turn by turn, and one turn as the expert would play it. */
export function Review({ record, replay, atlas, table, you }: PastGame): JSX.Element {
  const { events, seats, options } = replay;
  const cast = useMemo(() => castOf(seats, you, options), [replay]);
  const scenes = useMemo(() => scenesOf(events), [replay]);
  const viewpoint = useMemo(() => new Viewpoint(), []);
  const reviewer = reviewerOf(record);
  useEffect(() => {
    void reviewer.run();
    return () => reviewer.stop();
  }, [reviewer]);
  const [chosen, choose] = useChosenTurn();
  const [way, setWay] = useState<Way>("expert");
  const [leg, setLeg] = useState<number>();
  const [summing, setSumming] = useState(false);
  const [studied, setStudied] = useState(you ?? 0);
  const panel = useRef<HTMLDivElement>(null);

  const [turns, done] = [reviewer.turns.value, reviewer.done.value];
  if (done && turns.length === 0) return <p class="setback">This game ended before its first turn.</p>;
  const deciding = done ? decidingTurn(turns) : undefined;
  const at = chosen !== undefined && chosen < turns.length ? chosen : deciding;
  const turn = turns[at ?? -1];
  const scene = scenes[turn?.first_event ?? events.length] ?? EMPTY;
  const plan =
    turn && (way === "expert" ? turn.expert : playedPlan(scene, events.slice(turn.first_event, turn.last_event)));
  const showSummary = (shown: boolean): void => {
    // The summary's buttons go with it, and the keyboard mustn't lose its place.
    if (summing && panel.current?.contains(document.activeElement)) panel.current.focus();
    setSumming(shown);
    panel.current?.scrollTo(0, 0);
  };
  const pick = (index: number): void => {
    choose(index);
    setLeg(undefined);
    showSummary(false);
  };
  const turnTo = (other: Way): void => {
    setWay(other);
    setLeg(undefined);
  };
  const peak = winnersOf(replay).length > 0 ? "Deciding turn" : "Biggest swing";
  const shared = { turns, cast, onPick: pick };
  return (
    <div class="risk risk-review" data-done={done}>
      <div class="risk-head">
        <Players scene={scene} cast={cast} active={turn ? [turn.seat] : []} />
      </div>
      <div class="review-graph">
        <ChanceGraph
          {...shared}
          at={at}
          deciding={deciding}
          studied={done ? studied : undefined}
          total={reviewer.total.value ?? 0}
        />
      </div>
      <div class="risk-side">
        <TurnHeading {...shared} at={at} note={at === deciding ? peak : undefined}>
          <Button kind="tool" icon="list" disabled={!done} pressed={summing} onClick={() => showSummary(!summing)}>
            Summary
          </Button>
        </TurnHeading>
        <div class="review-panel stack" ref={panel} role="region" aria-label="Review" tabIndex={0}>
          <Progress reviewer={reviewer} />
          {summing ? (
            <Summary {...shared} peak={peak} seat={studied} onSeat={setStudied} />
          ) : turn && plan && at !== undefined ? (
            <>
              <TurnPanel
                {...{ turn, cast, viewpoint, way }}
                fog={options.fog === true}
                onWay={turnTo}
                onTry={() => tryAgain(record, at, table)}
              />
              <Steps plan={plan} atlas={atlas} chosen={leg} onChoose={setLeg} />
            </>
          ) : (
            <p class="muted small">
              The expert weighs every turn, then opens the one that mattered most. Meanwhile, pick any on the graph.
            </p>
          )}
        </div>
      </div>
      <PlanBoard scene={scene} plan={plan} leg={leg} atlas={atlas} cast={cast} viewpoint={viewpoint} />
    </div>
  );
}
