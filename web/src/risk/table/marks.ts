import type { Atlas } from "../atlas";
import type { Marks } from "../board/Board";
import type { Holding } from "../board/Garrison";
import { armies, type Cast } from "../cast";
import { enemiesOf, frontFirst } from "../orders/advice";
import { holdingOf, type Scene } from "../story/scene";
import type { Play } from "./play";

export function holdingsOf(
  { territories }: Pick<Scene, "territories">,
  cast: Cast,
  capitals: readonly (string | null)[] = [],
): Partial<Record<string, Holding>> {
  const held = Object.entries(territories).filter(([, { owner }]) => owner !== null);
  return Object.fromEntries(
    held.map(([id, { owner, armies }]) => [
      id,
      { colour: cast.colourOf(owner), armies, capital: capitals.includes(id) },
    ]),
  );
}

/** What a screen reader says of each territory. */
export function describer(
  scene: Scene,
  atlas: Atlas,
  cast: Cast,
  capitals: readonly (string | null)[] = [],
): (id: string) => string {
  return (id) => {
    const { owner, armies: amount } = holdingOf(scene, id);
    const held = owner === null ? "empty" : `${cast.isYou(owner) ? "yours" : cast.nameOf(owner)}, ${armies(amount)}`;
    const capital = capitals.includes(id) ? ", a capital" : "";
    const borders = atlas.neighbours(id).map((other) => atlas.name(other));
    return `${atlas.name(id)}, ${held}${capital}. In ${atlas.continentOf(id)}. Borders ${borders.join(", ")}.`;
  };
}

/** The scene's armies, with what the player is about to place or move in. */
export function intendedHoldings({ scene, cast, orders, table, session }: Play): Partial<Record<string, Holding>> {
  const holdings = holdingsOf(scene, cast, table.view.capitals);
  for (const [id, holding] of Object.entries(holdings)) {
    const staged = orders.staging.beyond(scene, id);
    if (holding && staged > 0) holdings[id] = { ...holding, armies: holding.armies + staged, staged };
  }
  const { battle } = table.view;
  const [source, conquest] = [holdings[battle?.from ?? ""], holdings[battle?.to ?? ""]];
  if (source && conquest && scene.phase === "occupy" && conquest.armies === 0 && session.playback.caughtUp.value) {
    source.armies -= orders.movingIn;
    conquest.armies += orders.movingIn;
  }
  return holdings;
}

/** What the map points at, and what it keeps in sight. */
export function directions(play: Play): { marks: Marks; focus: readonly string[] } {
  const { orders, stage, atlas, table, commanding } = play;
  const { view } = table;
  const staged = { marks: stage.marks.value, focus: stage.focus.value };
  const { changes } = staged.marks;
  const hint = orders.hint.value;
  if (table.outcome) return { marks: {}, focus: Object.keys(view.territories) };
  if (hint && !hint.action.startsWith("trade")) {
    const [from, to] = hint.action.split(" ").filter((word) => Object.hasOwn(view.territories, word));
    const noted = [from ?? [], to ?? []].flat();
    if (from) return { marks: { noted, arrow: to ? { from, to, kind: "hint" } : undefined }, focus: noted };
  }
  if (!commanding || view.round === 0) return staged;

  const choices = orders.choices.value;
  const { from, to } = view.battle ?? orders.selection.value;
  if (view.phase === "reinforce") {
    const selected = orders.staging.canUndo ? from : undefined;
    return {
      marks: { selected, changes },
      focus: selected ? [selected] : frontFirst(choices.next("place"), view, atlas),
    };
  }
  if (view.phase === "occupy" && from && to) {
    const targets = enemiesOf(to, view, atlas);
    return { marks: { selected: to, arrow: { from, to, kind: "move" }, changes }, focus: [from, to, ...targets] };
  }
  const verb = view.phase === "maneuver" ? "maneuver" : "attack";
  if (!from) {
    const sources = frontFirst(choices.next(verb), view, atlas);
    return { marks: { targets: sources, changes }, focus: sources };
  }
  const targets = to ? [to] : choices.next(verb, from);
  const arrow = to ? ({ from, to, kind: verb === "attack" ? "attack" : "move" } as const) : undefined;
  return { marks: { selected: from, targets, arrow, changes }, focus: [from, ...targets] };
}
