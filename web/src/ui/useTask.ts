import { useState } from "preact/hooks";
import { messageOf, toast } from "./messages";

/** For a button that asks the server: whether it is waiting, and a way to run it that shows any refusal. */
export function useTask(
  onProblem = (text: string): void => toast(text, "problem"),
): [busy: boolean, run: (task: () => Promise<unknown>) => void] {
  const [busy, setBusy] = useState(false);
  const run = (task: () => Promise<unknown>): void => {
    setBusy(true);
    task()
      .catch((error: unknown) => onProblem(messageOf(error)))
      .finally(() => setBusy(false));
  };
  return [busy, run];
}
