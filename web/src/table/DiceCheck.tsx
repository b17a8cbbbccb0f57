import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { keysOf } from "../session/keyring";
import type { LiveSession } from "../session/live";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import type { Finding } from "./audit";

const ICONS = { passed: "check", failed: "warning", skipped: "minus" } as const;

export function DiceCheck({ session }: { session: LiveSession }): JSX.Element {
  const [findings, setFindings] = useState<Finding[]>();
  const [busy, run] = useTask();
  const check = async (): Promise<void> => {
    const [{ audit }, record] = await Promise.all([import("./audit"), api.record(session.id)]);
    setFindings(await audit(record, keysOf(session.id) ?? {}));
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
            <p class="muted">This can’t show that whoever runs the server didn’t look ahead at the dice.</p>
          </>
        )}
      </div>
    </>
  );
}
