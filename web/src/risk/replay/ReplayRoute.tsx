import type { JSX } from "preact";
import { Waiting } from "../../ui/Frame";
import { useLoaded } from "../../ui/useLoaded";

/** Fetches the replay only when it is wanted. */
export function ReplayRoute({ id }: { id?: string }): JSX.Element {
  const { value, problem, retry } = useLoaded(() => import("./ReplayScreen"), "replay");
  return value ? <value.ReplayScreen id={id} /> : <Waiting problem={problem} retry={retry} />;
}
