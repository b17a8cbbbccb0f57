import type { JSX } from "preact";
import type { CheckersTable } from "../api/client";
import type { Session } from "../session/session";
import { LinkButton } from "../ui/Button";
import { count } from "../ui/words";
import { readFen, type Side } from "./board/notation";

export function Ending({ session }: { session: Session<CheckersTable> }): JSX.Element {
  const { fen, moves } = session.table.value.view;
  const left = (side: Side): number => [...readFen(fen).pieces.values()].filter((piece) => piece.side === side).length;
  return (
    <>
      <p class="muted" style={{ textAlign: "center" }}>
        After {count(Math.ceil(moves.length / 2), "move")}, Black has {count(left("black"), "piece")} and White{" "}
        {left("white")}.
      </p>
      <ReviewButton session={session} />
    </>
  );
}

/** Nothing until a game with some moves is over. */
export function ReviewButton({ session }: { session: Session<CheckersTable> }): JSX.Element | null {
  const { id, outcome, view } = session.playback.shown.value;
  if (!outcome || session.practice || view.moves.length === 0) return null;
  return (
    <LinkButton icon="chart" href={`/review/${id}`}>
      Review the game
    </LinkButton>
  );
}
