import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Table } from "../api/generated";
import { FACTS } from "../games/facts";
import { asLive, type LiveSession } from "../session/live";
import { enterRematch, tableAddress } from "../session/seating";
import type { Session } from "../session/session";
import { Button, LinkButton } from "../ui/Button";
import { navigate } from "../ui/router";
import { useTask } from "../ui/useTask";
import { nextGame } from "./fixture";
import { eventAddress } from "./venue";

/** Whether the ending is on screen. */
export const endingOpen = signal(false);

/** What stays at hand once the ending has been closed. Nothing until the game is over. */
export function AfterGame<T extends Table>({
  session,
  children,
}: {
  session: Session<T>;
  children?: ComponentChildren;
}): JSX.Element | null {
  const live = asLive(session);
  if (!live?.playback.shown.value.outcome) return null;
  return (
    <div class="dialog-actions">
      <OnwardButton session={live} />
      {children}
      <Button icon="crown" onClick={() => (endingOpen.value = true)}>
        Result
      </Button>
    </div>
  );
}

/** The main way on from a finished game: a rematch, or in an event the next game or the event itself. */
export function OnwardButton({ session }: { session: LiveSession }): JSX.Element | null {
  const event = session.fixture && session.table.value.venue?.event;
  if (!event) return <RematchButton session={session} />;
  const next = nextGame.value;
  return (
    <LinkButton kind="primary" icon={next ? "play" : undefined} href={next ? tableAddress(next) : eventAddress(event)}>
      {next ? "Next game" : "Back to the event"}
    </LinkButton>
  );
}

function RematchButton({ session }: { session: LiveSession }): JSX.Element | null {
  const { game, rematch, challenge } = session.table.value;
  const seated = session.mySeats.value.length > 0;
  const [busy, run] = useTask();
  const go = async (): Promise<void> => {
    // A local rematch may have been deleted, and asking again makes it anew.
    if (!rematch || session.isLocal)
      await session.command("rematch", { swap: FACTS[game].hasSides, lobby: session.hasGuests && session.isTimed });
    const table = session.table.peek();
    if (table.rematch) navigate(await enterRematch(table, table.rematch));
  };
  if (!seated && !rematch) return null;
  const again = challenge ? "Practise it" : "Rematch";
  return (
    <Button kind="primary" icon="again" disabled={busy} onClick={() => run(go)}>
      {!seated ? "Watch the rematch" : rematch && session.hasGuests && !busy ? "Join the rematch" : again}
    </Button>
  );
}
