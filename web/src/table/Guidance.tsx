import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { connection } from "../api/connection";
import type { Outcome, Table } from "../api/generated";
import { asLive } from "../session/live";
import type { Session } from "../session/session";
import { winnersOf } from "../session/teams";
import { classes } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/messages";
import { listed, sentence } from "../ui/words";
import { NudgeButton } from "./Nudge";
import "./guidance.css";

interface GuidanceProps<T extends Table> {
  session: Session<T>;
  /** Marks the words as a hint. */
  hint?: boolean;
  /** The game's own words for how it ended, where it has better than the server's. */
  how?: string;
  /** What to do now. A refusal, a pause or the result takes its place. */
  children: ComponentChildren;
}

/** The one line that always says what to do. Screen readers hear it whenever it is this device's turn. */
export function Guidance<T extends Table>({ session, hint, how, children }: GuidanceProps<T>): JSX.Element {
  const { status, outcome, version, waiting_for, legal } = session.playback.shown.value;
  const refusal = session.refusal.value;
  const mine = session.canAct.value;
  const lessonDone = session.practice && legal.length === 0;
  const live = asLive(session);
  const line = useRef<HTMLParagraphElement>(null);
  const spoken = useRef("");
  useEffect(() => {
    const text = mine || refusal ? (line.current?.textContent ?? "") : "";
    if (text && text !== spoken.current) announce(text);
    spoken.current = text;
  });
  useEffect(() => {
    session.refusal.value = null;
  }, [session, waiting_for.join(), status]);

  let words = children;
  if (outcome) words = `${verdict(session)}. ${how ?? howItEnded(outcome)}`;
  else if (lessonDone) words = "Well done. That is the lesson.";
  else if (session.busy.value && connection.holding.value) words = "Sending that…";
  else if (status === "paused") words = "The game is paused.";
  return (
    <div
      class={classes("guidance", mine && "guidance-mine", refusal && "guidance-refusal")}
      data-version={version}
      data-can-act={mine}
      data-busy={session.busy.value}
    >
      <Icon name={refusal ? "warning" : outcome || lessonDone ? "crown" : hint ? "hint" : mine ? "forward" : "clock"} />
      <p ref={line}>{refusal ? sentence(refusal) : words}</p>
      {live && <NudgeButton session={live} />}
    </div>
  );
}

/** "You win", "Ana wins", "Ana and Ben win" or "A draw". */
export function verdict<T extends Table>(session: Session<T>): string {
  const { outcome } = session.table.value;
  const winners = winnersOf(session.table.value);
  if (outcome?.code === "called-off") return "Called off";
  if (outcome?.code === "challenge") return winners.length > 0 ? "Goal reached" : "Goal missed";
  if (winners.length === 0) return outcome?.code === "forfeit" ? "No winner" : "A draw";
  return victoryWords(winners, session);
}

export function victoryWords(winners: readonly number[], names: Pick<Session, "isYou" | "nameOf">): string {
  const isYou = (seat: number): boolean => names.isYou(seat);
  const youFirst = winners.toSorted((a, b) => Number(isYou(b)) - Number(isYou(a)));
  return `${listed(youFirst.map((seat) => names.nameOf(seat)))} ${winners.length > 1 || winners.some(isYou) ? "win" : "wins"}`;
}

/** How the game ended. The verdict has said who won. */
export function howItEnded({ how }: Outcome): string {
  return sentence(how);
}
