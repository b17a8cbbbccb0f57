import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isStandingIn } from "../../api/dispatch";
import type { PosedBlunder } from "../../api/generated";
import { whoAmI } from "../../player/me";
import { IS_SITE } from "../../pocket/place";
import { Button, LinkButton } from "../../ui/Button";
import { Crest, Frame, Waiting } from "../../ui/Frame";
import { Link } from "../../ui/router";
import { useLoaded } from "../../ui/useLoaded";
import { count } from "../../ui/words";
import { trainingApi } from "../api";
import { ExerciseView } from "../exercise/ExerciseView";
import type { Listener } from "../exercise/solver";
import { progress, record, refreshProgress } from "../progress";

/** Has the player's latest games searched, one a request, for as long as that is `wanted`. */
export async function lookBack(wanted: () => boolean): Promise<void> {
  if (!IS_SITE && (!(await whoAmI()) || isStandingIn())) return;
  for (let more = true; more && wanted(); await refreshProgress()) ({ more } = await trainingApi.lookBack());
}

export function whenNext(days: number | null): string {
  return days === null ? "" : `The next comes back ${days === 1 ? "tomorrow" : `in ${days} days`}.`;
}

export function BlunderScreen(): JSX.Element {
  const [round, setRound] = useState(0);
  const load = async (): Promise<{ day: number; posed: PosedBlunder | null }> => {
    const { day } = (await refreshProgress()).daily;
    await lookBack(() => progress.peek()?.daily.blunders_due === 0);
    return { day, posed: await trainingApi.nextBlunder() };
  };
  const { value, problem, retry } = useLoaded(load, String(round));
  if (!value) return <Waiting problem={problem} retry={retry} />;
  const { day, posed } = value;
  if (!posed) return <NoneDue />;
  const { exercise, played, table, mended } = posed;
  const hear: Listener = (what, { missed, helped }) => {
    if (!missed && !helped) record({ kind: "blunder", id: exercise.id, day, solved: what === "solved" });
  };
  const due = progress.value?.daily.blunders_due ?? 0;
  return (
    <ExerciseView
      key={`${exercise.id} ${round}`}
      exercise={{ ...exercise, id: `${exercise.id} ${day}` }}
      hear={hear}
      title="Your blunders"
      score={<p class="exercise-score">{due} due</p>}
      back={{ href: "/train", words: "Training" }}
      task={exercise.goal === "win" ? "Find the win that you missed" : "Find a move that holds"}
      about={(isOver) => (
        <p class="muted small">
          You played <b>{played}</b> here{mended > 0 && `, and have put it right ${count(mended, "time")} since`}.{" "}
          {isOver && <Link href={`/review/${table}`}>Review that game</Link>}
        </p>
      )}
      next={
        <Button kind="primary" icon="forward" onClick={() => setRound(round + 1)}>
          {due > 0 ? "Next blunder" : "Finish"}
        </Button>
      }
    />
  );
}

function NoneDue(): JSX.Element {
  const next = whenNext(progress.value?.next_blunder_in ?? null);
  return (
    <Frame title="Your blunders">
      <div class="setback">
        <Crest size={56} />
        <h1>Nothing to put right</h1>
        <p>{next || "When a move of yours throws a game away, it comes back here until you have learnt it."}</p>
        <div class="row">
          <LinkButton kind="primary" href="/puzzles">
            Solve puzzles
          </LinkButton>
          <LinkButton href="/train">Training</LinkButton>
        </div>
      </div>
    </Frame>
  );
}
