/** What the lessons on strategy are built from: positions, and steps that answer each wrong choice in its own words. */

import type { RiskPosition } from "../../api/generated";
import world from "../board/world.json";
import type { RiskStep } from "./steps";

/** The chance to conquer, in percent, of each battle that a lesson quotes. A test holds them to the server's. */
export const QUOTED_ODDS = {
  "6 v 3": 86,
  "6 v 6": 52,
  "7 v 2": 97,
  "7 v 7": 54,
  "7 v 12": 17,
  "10 v 10": 57,
  "19 v 14": 86,
  "19 v 24": 37,
} as const;

export const odds = (battle: keyof typeof QUOTED_ODDS): string => `${QUOTED_ODDS[battle]}%`;

type Armies = Record<string, number>;

/** Each seat's armies, the learner's first. The `others` share what is left in turn, so none gains a continent by it. */
export function board(seats: readonly Armies[], others = [1, 2, 3]): Pick<RiskPosition, "turn" | "territories"> {
  const holdings = world.territories.map(({ id }, i) => {
    const owner = seats.findIndex((held) => id in held);
    const rest = { owner: others[i % others.length] ?? null, armies: 1 + (i % 2) };
    return [id, owner < 0 ? rest : { owner, armies: seats[owner]?.[id] ?? 1 }] as const;
  });
  return { turn: 0, territories: Object.fromEntries(holdings) };
}

export const oneEach = (...ids: string[]): Armies => Object.fromEntries(ids.map((id) => [id, 1]));

/** Actions, and what to say of them: null lets one through. The first that matches counts. */
type Answers = readonly (readonly [action: RegExp, words: string | null])[];

export const answering =
  (answers: Answers) =>
  (action: string): string | null =>
    answers.find(([pattern]) => pattern.test(action))?.[1] ?? null;

/** All of the turn's armies belong on one territory. */
export const placeOn = (id: string, sentence: string, answers: Answers): Omit<RiskStep, "say"> => ({
  hint: ({ view }) => ({ action: `place ${id} ${view.to_place}`, sentence }),
  objection: answering([[new RegExp(`^place ${id} `), null], ...answers]),
  done: ({ view }) => view.phase === "attack",
});

/** One attack is right, by blitz or round by round. The lesson's dice are laid out for three at a time. */
export const conquer = (from: string, to: string, sentence: string, answers: Answers): Omit<RiskStep, "say"> => ({
  hint: { action: `blitz ${from} ${to} 1`, sentence },
  objection: (action, { view }) => {
    if (action.split(" ").slice(1, 3).join() !== [from, to].join()) return answering(answers)(action);
    if (/^attack .* [12]$/.test(action)) return "The right target. Roll all 3 dice: fewer only lower your odds.";
    return action.startsWith("blitz") && view.phase !== "occupy" ? "The right target. Blitz it to the end." : null;
  },
  done: ({ view }) => view.phase === "occupy",
});

/** The best attack is none. */
export const stop = (sentence: string, answers: Answers): Omit<RiskStep, "say"> => ({
  hint: { action: "end-attack", sentence },
  objection: answering([[/^end-/, null], ...answers]),
});
