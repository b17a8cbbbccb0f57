import type { Event, Holding, RiskPlayer, RiskView, Standing } from "../../api/generated";

/** What is on the table at one moment of the playback. */
export interface Scene extends Pick<
  RiskView,
  "phase" | "turn" | "round" | "to_place" | "cards" | "territories" | "capitals" | "teams"
> {
  /** By seat. One that is missing is playing. */
  players: Partial<Record<number, Pick<RiskPlayer, "standing">>>;
}

export const EMPTY: Scene = { phase: "claim", turn: 0, round: 0, to_place: 0, cards: [], territories: {}, players: {} };

export function sceneAfter(scene: Scene, { risk, action, seat }: Event): Scene {
  if (!risk) return scene;
  const { phase, turn, round, to_place, cards, changes, eliminated, outset } = risk;
  let { territories, capitals, players } = scene;
  if (Object.keys(changes).length > 0) territories = { ...territories, ...changes };
  if (outset) [capitals, players] = [outset.capitals ?? undefined, outset.standings.map((standing) => ({ standing }))];
  if (action.startsWith("capital ")) capitals = [...(capitals ?? []), action.slice("capital ".length)];
  if (action === "resign" && seat !== null) players = { ...players, [seat]: { standing: "resigned" } };
  if (eliminated !== undefined && standingOf(scene, eliminated) === "playing")
    players = { ...players, [eliminated]: { standing: "eliminated" } };
  return { phase, turn, round, to_place, cards, territories, capitals, players, teams: scene.teams };
}

/** The scene at each version of a whole log. */
export function scenesOf(log: readonly Event[]): Scene[] {
  let scene = EMPTY;
  return [EMPTY, ...log.map((event) => (scene = sceneAfter(scene, event)))];
}

export function holdingOf({ territories }: Pick<Scene, "territories">, id: string): Holding {
  return territories[id] ?? { owner: null, armies: 0 };
}

export function areAllied(
  { teams = Infinity }: Pick<Scene, "teams">,
  one: number | null,
  other: number | null,
): boolean {
  return one === other || (one !== null && other !== null && one % teams === other % teams);
}

/** The territories that fog hides. */
export function inFog({ territories }: Pick<Scene, "territories">): string[] {
  return Object.keys(territories).filter((id) => territories[id]?.hidden);
}

/** Whether a viewer sees all that a seat holds, so that its totals are true. */
export function seesAllOf(scene: Scene, viewer: number | null, seat: number): boolean {
  return inFog(scene).length === 0 || (areAllied(scene, viewer, seat) && strengthOf(scene, seat).territories > 0);
}

/** An action out of sight comes as one word, which for every step of a battle is "attack". */
export function isUnseen({ action }: Pick<Event, "action">): boolean {
  return ["place", "capital", "attack", "maneuver"].includes(action);
}

export function standingOf({ players }: Scene, seat: number): Standing {
  return players[seat]?.standing ?? "playing";
}

export interface Strength {
  territories: number;
  armies: number;
}

export function strengthOf({ territories }: Pick<Scene, "territories">, owner: number): Strength {
  const held = Object.values(territories).filter((holding) => holding.owner === owner);
  return { territories: held.length, armies: held.reduce((sum, { armies }) => sum + armies, 0) };
}

export function capitalsOf(scene: Scene, owner: number): number {
  return scene.capitals?.filter((id) => id !== null && holdingOf(scene, id).owner === owner).length ?? 0;
}

/** The territories that passed from one owner to another between two scenes, as far as both show them. */
export function conquests(earlier: Scene, later: Scene): string[] {
  return Object.entries(earlier.territories)
    .filter(([id, { owner }]) => owner !== null && ![owner, null].includes(holdingOf(later, id).owner))
    .map(([id]) => id);
}

export function inSetUp({ phase }: Pick<Scene, "phase">): boolean {
  return phase === "claim" || phase === "deploy" || phase === "capital";
}

/** Whether a seat's person has asked for the rest of their starting armies to be placed. */
export function leftSetUp(log: readonly Event[], seat: number | null): boolean {
  return log.some((event) => event.action === "finish-setup" && event.seat === seat);
}
