import type { Event, ExpertTurn } from "../../api/generated";
import { holdingOf, type Scene, sceneAfter } from "../story/scene";

/** How a battle that was really fought came out. */
export interface Result {
  taken: boolean;
  lost: number;
}

/** What a turn is made of, be it the expert's or the one that was played. */
export interface Plan extends Pick<ExpertTurn, "sets" | "placings" | "maneuver"> {
  attacks: { from: string; to: string; result?: Result }[];
}

/** The turn that these events made of a scene. Rounds in a row between two territories are one attack. */
export function playedPlan(start: Scene, events: readonly Event[]): Plan {
  const plan: Plan = { sets: 0, placings: [], attacks: [], maneuver: null };
  let scene = start;
  for (const event of events) {
    const [verb, first = "", second = "", third] = event.action.split(" ");
    const { battle, losses } = event.risk ?? {};
    if (verb === "trade") plan.sets += 1;
    if (verb === "place") plan.placings.push({ at: first, armies: Number(second) });
    if (verb === "maneuver") plan.maneuver = { from: first, to: second, armies: Number(third) };
    if (battle && losses) {
      const { from, to } = battle;
      const last = plan.attacks.at(-1);
      const earlier = last?.from === from && last.to === to ? plan.attacks.pop()?.result : undefined;
      const taken = losses.defender >= holdingOf(scene, to).armies;
      plan.attacks.push({ from, to, result: { taken, lost: (earlier?.lost ?? 0) + losses.attacker } });
    }
    scene = sceneAfter(scene, event);
  }
  return plan;
}

/** The armies placed on each territory, in the order of the first placing there. */
export function placedBy({ placings }: Plan): Map<string, number> {
  const placed = new Map<string, number>();
  for (const { at, armies } of placings) placed.set(at, (placed.get(at) ?? 0) + armies);
  return placed;
}

/** An arrow of a plan. Its number is its place in `legsOf`, from 1. */
export interface Leg {
  from: string;
  to: string;
  result?: Result;
  /** Present in the maneuver. */
  armies?: number;
}

export const legsOf = ({ attacks, maneuver }: Plan): Leg[] => (maneuver ? [...attacks, maneuver] : attacks);
