import type { JSX } from "preact";
import { FACTS } from "../games/facts";
import { tableAddress } from "../session/seating";
import { spares, takeUpSpare } from "../session/spares";
import { Button } from "../ui/Button";
import { confirm } from "../ui/Dialog";
import { useTask } from "../ui/useTask";
import { ago } from "../ui/words";

/** For a game that waits for its server, if this device has a spare of it. */
export function PlayOnHere({ id }: { id: string }): JSX.Element | null {
  const [busy, run] = useTask();
  const spare = spares.value[id];
  if (!spare) return null;
  const playOn = async (): Promise<void> => {
    const cards = FACTS[spare.game].hasDice ? " The computers’ hidden cards are dealt afresh." : "";
    const text = `It goes on from the start of the last turn that this device saw (${ago(Date.now() - spare.at)}), with no clock, and stays here.${cards}`;
    if (!spare.successor && !(await confirm({ title: "Play on with no connection?", text, yes: "Play on" }))) return;
    // Loading afresh also ends whatever this page was still sending to the old table.
    location.replace(tableAddress(await takeUpSpare(id, spare)));
  };
  return (
    <Button kind="primary" disabled={busy} onClick={() => run(playOn)}>
      Play on here
    </Button>
  );
}
