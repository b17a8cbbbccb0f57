import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Table } from "../api/generated";
import type { Session } from "../session/session";
import { classes } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { sentence } from "../ui/words";
import "./guidance.css";

interface GuidanceProps<T extends Table> {
  session: Session<T>;
  /** Marks the words as a hint. */
  hint?: boolean;
  /** What to do now. A refusal, a pause or the result takes its place. */
  children: ComponentChildren;
}

/** The one line that always says what to do. Screen readers hear it whenever it is this device's turn. */
export function Guidance<T extends Table>({ session, hint, children }: GuidanceProps<T>): JSX.Element {
  const { status, outcome, version, to_act, seat, legal } = session.playback.shown.value;
  const refusal = session.refusal.value;
  const mine = to_act !== null && to_act === seat && session.playback.caughtUp.value;
  useEffect(() => {
    session.refusal.value = null;
  }, [session, to_act, status]);

  let words = children;
  if (outcome) words = `${verdict(session)}. ${sentence(outcome.reason)}`;
  else if (session.practice && legal.length === 0) words = "Well done. That is the lesson.";
  else if (status === "paused") words = "The game is paused.";
  return (
    <div
      class={classes("guidance", mine && "guidance-mine", refusal && "guidance-refusal")}
      data-version={version}
      data-can-act={session.canAct.value}
    >
      <Icon name={refusal ? "warning" : outcome ? "crown" : hint ? "hint" : mine ? "forward" : "clock"} />
      <p aria-live={mine || refusal ? "polite" : "off"} aria-atomic="true">
        {refusal ? sentence(refusal) : words}
      </p>
    </div>
  );
}

/** "You win", "Ana wins" or "A draw". */
export function verdict<T extends Table>(session: Session<T>): string {
  const winner = session.table.value.outcome?.winner ?? null;
  if (winner === null) return "A draw";
  return session.isYou(winner) ? "You win" : `${session.nameOf(winner)} wins`;
}
