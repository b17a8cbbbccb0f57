import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { refusedWith } from "../api/http";
import type { Rolls } from "../games/contract";
import { keysOf } from "../session/keyring";
import type { LiveSession } from "../session/live";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { messageOf } from "../ui/messages";
import { useTask } from "../ui/useTask";
import { count } from "../ui/words";
import type { Finding } from "./audit";

const ICONS = { passed: "check", failed: "warning", skipped: "minus" } as const;

export function DiceCheck({ session, rolls }: { session: LiveSession; rolls: Rolls }): JSX.Element {
  const [findings, setFindings] = useState<Finding[]>();
  const [busy, run] = useTask();
  const check = async (): Promise<void> => {
    const [{ audit }, record] = await Promise.all([import("./audit"), api.record(session.id)]);
    setFindings([
      await replayed(record),
      ...audit(record, keysOf(session.id) ?? {}, session.playback.log.peek(), rolls),
    ]);
  };
  return (
    <>
      <Button icon="dice" disabled={busy} onClick={() => run(check)}>
        Check the dice
      </Button>
      <div role="status" class={findings ? "checks" : "visually-hidden"}>
        {findings && (
          <>
            <ul class="plain-list stack" style={{ "--gap": "0.4rem" }}>
              {findings.map(({ verdict, text }) => (
                <li key={text} class={`check-${verdict}`}>
                  <Icon name={ICONS[verdict]} />
                  {text}
                </li>
              ))}
            </ul>
            <p class="muted">
              {!session.isLocal && "Whoever runs the server could still have looked ahead at the dice. "}To check
              without this page, save the record from the table menu and give it to <code>crownfield verify</code>.
            </p>
          </>
        )}
      </div>
    </>
  );
}

/** Has the record played again from its seed, as `crownfield verify` does. */
async function replayed(record: string): Promise<Finding> {
  try {
    const { dice, cards } = await api.verify(record);
    return {
      verdict: "passed",
      text: `All ${count(dice, "die", "dice")} and ${count(cards, "card")} follow from the seed.`,
    };
  } catch (error) {
    if (!refusedWith(error, "malformed", "against_the_rules")) throw error;
    return { verdict: "failed", text: `The record doesn’t follow from its seed: ${messageOf(error)}` };
  }
}
