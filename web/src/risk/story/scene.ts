import type { Event, Holding, RiskView, Roll } from "../../api/generated";

/** What is on the table at one moment of the playback. */
export type Scene = Pick<RiskView, "phase" | "turn" | "round" | "to_place" | "cards" | "territories">;

export function sceneAfter(scene: Scene, { risk }: Event): Scene {
  if (!risk) return scene;
  const { phase, turn, round, to_place, cards, changes } = risk;
  return { phase, turn, round, to_place, cards, territories: { ...scene.territories, ...changes } };
}

export function holdingOf({ territories }: Scene, id: string): Holding {
  return territories[id] ?? { owner: null, armies: 0 };
}

export interface Strength {
  territories: number;
  armies: number;
}

export function strengthOf({ territories }: Pick<Scene, "territories">, owner: number): Strength {
  const held = Object.values(territories).filter((holding) => holding.owner === owner);
  return { territories: held.length, armies: held.reduce((sum, { armies }) => sum + armies, 0) };
}

export function inSetUp({ phase }: Pick<Scene, "phase">): boolean {
  return phase === "claim" || phase === "deploy" || phase === "capital";
}

/** Whether a seat's person has asked for the rest of their starting armies to be placed. */
export function leftSetUp(log: readonly Event[], seat: number | null): boolean {
  return log.some((event) => event.action === "finish-setup" && event.seat === seat);
}

/** Who lost each pair of a roll. This only labels the dice: the armies lost are the server's word. */
export function losersOf({ attacker, defender }: Roll): ("attacker" | "defender")[] {
  return attacker.slice(0, defender.length).map((red, i) => (red > (defender[i] ?? 0) ? "defender" : "attacker"));
}

export function lossesOf(roll: Roll): { attacker: number; defender: number } {
  const losers = losersOf(roll);
  const attacker = losers.filter((loser) => loser === "attacker").length;
  return { attacker, defender: losers.length - attacker };
}
