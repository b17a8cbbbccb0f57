import type { JSX } from "preact";
import type { RiskTable } from "../../api/client";
import type { Session } from "../../session/session";
import { AskAgain } from "../../ui/AskAgain";
import { useLoaded } from "../../ui/useLoaded";

/** Fetched only at a challenge's end, so that no other game carries it. */
export function ChallengeEnding({ session }: { session: Session<RiskTable> }): JSX.Element | null {
  const { value, problem, retry } = useLoaded(() => import("./Result"), "");
  if (problem) return <AskAgain problem={problem} retry={retry} />;
  return value ? <value.Result table={session.table.value.id} isOwn={session.mySeats.value.length > 0} /> : null;
}
