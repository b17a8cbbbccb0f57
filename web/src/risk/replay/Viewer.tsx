import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { winnersOf } from "../../session/teams";
import { victoryWords } from "../../table/Guidance";
import { IconButton } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { Field } from "../../ui/fields";
import { useLoaded } from "../../ui/useLoaded";
import { sentence } from "../../ui/words";
import { Board } from "../board/Board";
import { MapTools } from "../board/MapTools";
import { Viewpoint } from "../board/viewpoint";
import { castOf, whom } from "../cast";
import { Clash } from "../pieces/Clash";
import { titleOf } from "../story/chronicle";
import { shareInWords } from "../story/ending";
import { inFog, scenesOf } from "../story/scene";
import { describer, holdingsOf, marksOf } from "../table/marks";
import { Players } from "../table/Players";
import { Chart } from "./Chart";
import { Luck } from "./Luck";
import { replayOf } from "./request";
import type { PastGame } from "./source";
import { timelineOf } from "./timeline";
import "../table/table.css";

const STEP_MS = 900;

/** A game on its map, with a scrubber, charts and the players' luck. */
export function Viewer({ record, replay, atlas, you }: PastGame): JSX.Element {
  const { events, seats, luck, outcome, options } = replay;
  const cast = useMemo(() => castOf(seats, you, options), [replay]);
  const viewpoint = useMemo(() => new Viewpoint(), []);
  const { moments, turns } = useMemo(() => timelineOf(events, atlas, cast), [replay]);
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [seenBy, setSeenBy] = useState<number>();
  const sight = useLoaded(
    async () => (seenBy === undefined ? undefined : scenesOf((await replayOf(record, seenBy)).events)),
    String(seenBy),
  );
  const last = moments.length - 1;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (at < last ? setAt(at + 1) : setPlaying(false)), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);

  const moment = moments[at];
  const turn = turns[moment?.turn ?? 0];
  if (!moment || !turn) return <p class="setback">This game hadn't begun when its record was saved.</p>;
  const go = (to = at): void => {
    setPlaying(false);
    setAt(Math.max(0, Math.min(last, to)));
  };
  const title = turn.seat === null ? "Set-up" : `Round ${turn.round} · ${titleOf(turn, cast)}`;
  const scene = {
    ...(sight.value?.[moment.version] ?? moment.scene),
    teams: options.teams === undefined ? undefined : Number(options.teams),
  };
  const winners = winnersOf(replay);
  const result = winners.length === 0 ? "A draw" : victoryWords(winners, cast);
  const verdict = outcome && `${result}. ${shareInWords(outcome, scene) ?? sentence(outcome.how)}`;
  const { fight, touched } = moment;
  const chart = { turns, cast, at: moment.turn, onPick: (picked: number) => go(turns[picked]?.end) };
  return (
    <div class="risk risk-replay">
      <div class="risk-head">
        <Players scene={scene} cast={cast} viewer={seenBy} active={turn.seat === null ? [] : [turn.seat]} />
      </div>
      <div class="risk-side">
        <section class="scrubber" aria-label="Replay">
          <div class="scrubber-words" aria-live={playing ? "off" : "polite"}>
            <h1>
              {turn.seat !== null && <Emblem colour={cast.colourOf(turn.seat)} size={20} />}
              {title}
            </h1>
            <p>
              {moment.text} {at === last && <b>{verdict ?? "The record ends here."}</b>}
            </p>
          </div>
          <input
            type="range"
            aria-label="Moment of the game"
            aria-valuetext={title}
            min={0}
            max={last}
            value={at}
            onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
          />
          <div class="scrubber-buttons">
            <IconButton
              icon="first"
              label="Previous turn"
              disabled={at === 0}
              onClick={() => go(turns[moment.turn - 1]?.end)}
            />
            <IconButton icon="previous" label="Previous move" disabled={at === 0} onClick={() => go(at - 1)} />
            <IconButton
              kind="primary"
              icon={playing ? "pause" : "play"}
              label={playing ? "Pause" : "Play"}
              onClick={() => {
                if (at === last && !playing) setAt(0);
                setPlaying(!playing);
              }}
            />
            <IconButton icon="next" label="Next move" disabled={at === last} onClick={() => go(at + 1)} />
            <IconButton
              icon="last"
              label="Next turn"
              disabled={at === last}
              onClick={() => go(turns.find(({ end }) => end > at)?.end)}
            />
            <MapTools viewpoint={viewpoint} />
          </div>
        </section>
        <section class="replay-figures stack" aria-label="Charts and luck" tabIndex={0}>
          {options.fog === true && (
            <Field label="Show" note={sight.problem}>
              <select
                value={seenBy ?? ""}
                onChange={({ currentTarget: { value } }) => setSeenBy(value ? Number(value) : undefined)}
              >
                <option value="">The whole board</option>
                {cast.seats.map((seat) => (
                  <option key={seat} value={seat}>
                    What {whom(cast, seat)} saw
                  </option>
                ))}
              </select>
            </Field>
          )}
          <Chart title="Territories" measure="territories" {...chart} />
          <Chart title="Armies" measure="armies" {...chart} />
          <Luck luck={luck} cast={cast} />
        </section>
      </div>
      <Board
        drawing={atlas.drawing}
        holdings={holdingsOf(scene, cast)}
        fog={inFog(scene)}
        marks={marksOf(moment)}
        focus={{ must: touched, close: !!moment.arrow, all: at === 0 }}
        viewpoint={viewpoint}
        describe={describer(scene, atlas, cast)}
      >
        {fight && <Clash fight={fight} atlas={atlas} cast={cast} />}
      </Board>
    </div>
  );
}
