import { expect, test } from "vitest";
import type { RiskReview, TurnReview } from "../../api/generated";
import { Reviewer } from "./reviewer";

/** Two turns at a time of a game of five, each known by its round. */
const answer = (from: number): RiskReview => ({
  turns: 5,
  reviewed: [0, 1, 2, 3, 4].slice(from, from + 2).map((round) => ({ round }) as TurnReview),
});

const rounds = (reviewer: Reviewer): number[] => reviewer.turns.value.map(({ round }) => round);

test("a failure keeps what has arrived, and asking again goes on from there", async () => {
  const asked: number[] = [];
  const reviewer = new Reviewer((from) =>
    asked.push(from) === 2 ? Promise.reject(new Error("No answer.")) : Promise.resolve(answer(from)),
  );
  await reviewer.run();
  expect([rounds(reviewer), reviewer.problem.value, reviewer.done.value]).toEqual([[0, 1], "No answer.", false]);
  await reviewer.run();
  expect([rounds(reviewer), reviewer.problem.value, reviewer.done.value]).toEqual([[0, 1, 2, 3, 4], undefined, true]);
  expect(asked).toEqual([0, 2, 2, 4]);
});

test("asking twice at once takes each turn once, and stopping asks no further", async () => {
  const [twice, stopped] = [0, 1].map(() => new Reviewer((from) => Promise.resolve(answer(from)))) as [
    Reviewer,
    Reviewer,
  ];
  const running = [twice.run(), twice.run(), stopped.run()];
  stopped.stop();
  await Promise.all(running);
  expect([rounds(twice), rounds(stopped)]).toEqual([[0, 1, 2, 3, 4], []]);
});

test("an answer with no turn in it is a failure, not a reason to ask for ever", async () => {
  const reviewer = new Reviewer(() => Promise.resolve({ turns: 5, reviewed: [] }));
  await reviewer.run();
  expect(reviewer.problem.value).toMatch("couldn't review");
});
