import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterFrame } from "../../ui/afterFrame";
import { isPlacingInSecret } from "../setup/variants";
import { inSetUp, leftSetUp } from "../story/scene";
import type { Play } from "../table/play";
import { Attack, Defend, Occupy } from "./Attack";
import { HintPanel } from "./HintPanel";
import { Maneuver } from "./Maneuver";
import { Reinforce } from "./Reinforce";
import { SetUp } from "./SetUp";
import { Watching } from "./Watching";

/** What to do now, and the buttons that do it. */
export function Dock({ play }: { play: Play }): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const focused = useRef<Element>(null);
  // When the button in use goes away, the keyboard lands on the likeliest next one. Focusing needs a layout, so it waits for one.
  const refocus = (): void => {
    if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
    const [next] = [".button-primary", ".target", ".orders-actions button"].flatMap(
      (selector) => element.current?.querySelector<HTMLElement>(selector) ?? [],
    );
    next?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => (focused.current?.isConnected === false ? afterFrame(refocus) : undefined));
  return (
    <section
      class="orders"
      aria-label="Orders"
      data-meaning={play.commanding && play.table.view.phase}
      ref={element}
      onFocusIn={({ target }) => (focused.current = target as Element)}
      onKeyDown={({ key }) => key === "Escape" && play.commanding && play.orders.back()}
    >
      {panelFor(play)}
    </section>
  );
}

function panelFor(play: Play): JSX.Element {
  const { table, scene, commanding } = play;
  const { phase, battle, players } = table.view;
  const hint = play.orders.hint.value;
  const seat = table.seats[table.seat ?? -1];
  const playing = seat?.kind === "human" && players[table.seat ?? -1]?.standing === "playing" && !play.session.practice;
  if (hint) return <HintPanel play={play} hint={hint} />;
  if (isPlacingInSecret(table)) {
    const placing = commanding && !leftSetUp(play.session.playback.log.value, table.seat);
    return placing ? <Reinforce play={play} /> : <Watching play={play} />;
  }
  if (inSetUp(scene) && (commanding || (playing && !leftSetUp(play.session.playback.log.value, table.seat)))) {
    return <SetUp play={play} />;
  }
  if (!commanding || scene.phase === "over") return <Watching play={play} />;
  if (phase === "reinforce") return <Reinforce play={play} />;
  if (phase === "attack") return <Attack play={play} />;
  if (phase === "defend" && battle) return <Defend play={play} battle={battle} />;
  if (phase === "occupy" && battle) return <Occupy play={play} battle={battle} />;
  return phase === "maneuver" ? <Maneuver play={play} /> : <Watching play={play} />;
}
