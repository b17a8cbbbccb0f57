import type { JSX } from "preact";
import type { Phase } from "../../api/generated";
import { asLive } from "../../session/live";
import { Button, classes, IconButton } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { count } from "../../ui/words";
import { MapTools } from "../board/MapTools";
import type { Viewpoint } from "../board/viewpoint";
import { inSetUp } from "../story/scene";
import type { Play } from "./play";

type Steps = [label: string, phases: Phase[]][];

const TURN: Steps = [
  ["Reinforce", ["reinforce"]],
  ["Attack", ["attack", "defend", "occupy"]],
  ["Maneuver", ["maneuver"]],
];
const SET_UP: Steps = [
  ["Claim", ["claim"]],
  ["Place", ["deploy"]],
  ["Capital", ["capital"]],
];

/** The turn's steps and the player's tools. They stand beside the map, so that none of it is covered. */
export function Rail({ play, viewpoint }: { play: Play; viewpoint: Viewpoint }): JSX.Element {
  const { session, orders, table, shared, pointing } = play;
  const { hand, mission, round, best_trade } = table.view;
  const alone = !shared && table.seats.every(({ kind }, seat) => kind === "bot" || seat === table.seat);
  return (
    <div class="rail">
      <TurnSteps play={play} />
      <MapTools viewpoint={viewpoint} />
      {!session.practice && <IconButton icon="list" label="Log and standings" onClick={() => play.open("log")} />}
      {table.seat !== null && !table.outcome && (round > 0 || mission) && (
        <Button
          kind="quiet"
          class="button-icon rail-hand"
          icon="cards"
          aria-label={`Your hand: ${count(hand.length, "card")}`}
          title="Your hand"
          onClick={() => play.open("cards")}
        >
          {hand.length > 0 && (
            <b key={hand.length} class={classes(best_trade && !shared && "rail-set")}>
              {hand.length}
            </b>
          )}
        </Button>
      )}
      {asLive(session)?.hasGuests && table.seat !== null && !table.may.hint && (
        <IconButton
          icon="target"
          label="Point at a territory"
          pressed={pointing.value}
          onClick={() => (pointing.value = !pointing.value)}
        />
      )}
      {(table.may.hint || (alone && !table.rated && !table.challenge)) && !table.outcome && (
        <IconButton
          icon="hint"
          label="Hint"
          disabled={!session.canAct.value}
          pressed={orders.hint.value !== null}
          onClick={() => orders.askForHint()}
        />
      )}
    </div>
  );
}

function roundInWords(round: number, last: number | null): string {
  if (round === 0) return "Set-up";
  return round === last ? "Last round" : `Round ${round}${last ? ` of ${last}` : ""}`;
}

function TurnSteps({ play: { scene, cast, table } }: { play: Play }): JSX.Element {
  if (scene.phase === "over") return <p class="turn-steps">Game over</p>;
  const { last_round, capitals } = table.view;
  const steps = inSetUp(scene) ? SET_UP.slice(0, capitals ? 3 : 2) : TURN;
  return (
    <div class="turn-steps">
      <span>
        <Emblem colour={cast.colourOf(scene.turn)} size={14} />
        {roundInWords(scene.round, last_round)}
      </span>
      <ol class="plain-list" aria-label="Phase">
        {steps.map(([label, phases]) => {
          const current = phases.includes(scene.phase);
          return (
            <li key={label} aria-current={current ? "step" : undefined}>
              <span class={classes(!current && "visually-hidden")}>{label}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
