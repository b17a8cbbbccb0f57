import { expect, test } from "vitest";
import type { Event, RiskEvent } from "../../api/generated";
import { EMPTY } from "../story/scene";
import { legsOf, placedBy, playedPlan } from "./plan";

const event = (action: string, risk: Partial<RiskEvent> = {}): Event =>
  ({ action, seat: 0, risk: { changes: {}, cards: [], ...risk } }) as Event;

/** A round from Peru, and the defenders that it leaves. */
const round = (to: string, attacker: number, defender: number, left: number): Event =>
  event("defend 2", {
    battle: { from: "peru", to, dice: 3 },
    losses: { attacker, defender, pairs: [] },
    changes: { [to]: { owner: left > 0 ? 1 : 0, armies: left } },
  });

test("a played turn is read as its sets, placings, battles and maneuver", () => {
  const territories = { brazil: { owner: 1, armies: 3 }, argentina: { owner: 1, armies: 4 } };
  const plan = playedPlan({ ...EMPTY, territories }, [
    event("trade peru siam wild"),
    event("place peru 4"),
    event("place siam 1"),
    event("place peru 2"),
    round("argentina", 2, 0, 4),
    round("brazil", 1, 1, 2),
    round("brazil", 0, 2, 0),
    event("occupy 3"),
    round("argentina", 1, 1, 3),
    event("maneuver brazil peru 2"),
  ]);
  expect(plan.sets).toBe(1);
  expect(Object.fromEntries(placedBy(plan))).toEqual({ peru: 6, siam: 1 });
  expect(legsOf(plan)).toEqual([
    { from: "peru", to: "argentina", result: { taken: false, lost: 2 } },
    { from: "peru", to: "brazil", result: { taken: true, lost: 1 } },
    { from: "peru", to: "argentina", result: { taken: false, lost: 1 } },
    { from: "brazil", to: "peru", armies: 2 },
  ]);
});
