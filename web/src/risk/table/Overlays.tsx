/** What lies on and about the map: the goal, the turn's steps, the dice, and the player's hand and tools. */

import type { JSX } from "preact";
import type { Phase } from "../../api/generated";
import { Button, classes, IconButton } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { count } from "../../ui/words";
import { missionInWords } from "../cast";
import { CardBack, CardFace } from "../pieces/CardFace";
import { DicePairs, Die } from "../pieces/Dice";
import { goalOf } from "../setup/variants";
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

export function TurnSteps({ play: { scene, cast, table } }: { play: Play }): JSX.Element | null {
  if (scene.phase === "over") return null;
  const { last_round, capitals } = table.view;
  const steps = inSetUp(scene) ? SET_UP.slice(0, capitals ? 3 : 2) : TURN;
  return (
    <div class="turn-steps">
      <Emblem colour={cast.colourOf(scene.turn)} size={18} />
      <span>{scene.round === 0 ? "Set-up" : `Round ${scene.round}${last_round ? `/${last_round}` : ""}`}</span>
      <ol class="plain-list" aria-label="Phase">
        {steps.map(([label, phases]) => (
          <li key={label} aria-current={phases.includes(scene.phase) ? "step" : undefined}>
            {label}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Goal({ play: { table, shared, scene, cast } }: { play: Play }): JSX.Element | null {
  const { mission } = table.view;
  const words = mission && !shared ? `Your mission: ${missionInWords(mission, cast)}` : goalOf(table.options);
  return words && scene.phase !== "over" ? <p class="goal">{words}</p> : null;
}

export function DiceTray({ play }: { play: Play }): JSX.Element | null {
  const { stage, cast, orders, commanding, table } = play;
  const shown = stage.dice.value;
  if (!shown) return <FirstRoll play={play} />;
  const { key, roll, fight } = shown;
  const { to } = orders.selection.value;
  if (table.outcome || (commanding && to && to !== fight.to)) return null;
  const sides = [
    [fight.attacker, fight.lost],
    [fight.defender, fight.destroyed],
  ] as const;
  return (
    <div class="tray tray-battle">
      <DicePairs key={key} roll={roll} />
      <div class="tolls">
        {sides.map(([seat, lost]) => (
          <span key={seat} role="img" aria-label={`${cast.nameOf(seat)} lost ${lost} in this battle`}>
            <Emblem colour={cast.colourOf(seat)} size={18} />
            {lost > 0 ? `−${lost}` : "0"}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The roll for first player, which stays on the table until this device's first move. */
function FirstRoll({ play: { session, cast, scene, orders } }: { play: Play }): JSX.Element | null {
  const log = session.playback.log.value;
  const start = log.find(({ risk }) => risk?.first_rolls)?.risk;
  const moved = log.some(({ seat, action, risk }) => {
    return (risk || action === "finish-setup") && action !== "start" && session.mySeats.value.includes(seat ?? -1);
  });
  const watched = session.mySeats.value.length === 0 && log.length > 20;
  if (!start?.first_rolls || moved || watched || scene.round > 1 || orders.staging.canUndo) return null;
  const tries = start.first_rolls.slice(-2);
  return (
    <div class="tray tray-first">
      {tries.map((faces, i) => (
        <div key={i} class={classes("first-roll", i < tries.length - 1 && "first-roll-tied")}>
          {faces.map((face, seat) => (
            <span key={seat} role="img" aria-label={`${cast.nameOf(seat)}: ${face ?? "no roll"}`}>
              {face && <Die face={face} colour={cast.colourOf(seat)} />}
            </span>
          ))}
        </div>
      ))}
      <p>
        {tries.length > 1 && "After a tie: "}
        <b>
          {cast.nameOf(start.turn)} {cast.isYou(start.turn) ? "go" : "goes"} first.
        </b>
      </p>
    </div>
  );
}

export function Tools({ play }: { play: Play }): JSX.Element {
  const { session, orders, table, shared } = play;
  const { hand, mission } = table.view;
  return (
    <div class="table-tools">
      {table.seat !== null && !table.outcome && (table.view.round > 0 || mission) && (
        <Button
          kind="quiet"
          class="fan"
          icon={hand.length === 0 ? "cards" : undefined}
          aria-label={`Your hand: ${count(hand.length, "card")}`}
          title="Your hand"
          onClick={() => play.open("cards")}
        >
          {hand.slice(-5).map((card, i) => (shared ? <CardBack key={i} /> : <CardFace key={i} card={card} />))}
        </Button>
      )}
      {!session.practice && (
        <IconButton icon="list" label="Log and standings" class="log-button" onClick={() => play.open("log")} />
      )}
      {(table.may.hint || (!shared && table.seats.every(({ kind }, seat) => kind === "bot" || seat === table.seat))) &&
        !table.outcome && (
          <Button
            kind="quiet"
            icon="hint"
            disabled={!session.canAct.value}
            pressed={orders.hint.value !== null}
            onClick={() => orders.askForHint()}
          >
            Hint
          </Button>
        )}
    </div>
  );
}
