import type { JSX } from "preact";
import { Waiting } from "../ui/Frame";
import { useLoaded } from "../ui/useLoaded";

const FAILED = "This screen couldn't be loaded. Check your connection, then try again.";

/** A screen whose code is fetched when it is first wanted. */
export function Lazy<T>({ load, show }: { load: () => Promise<T>; show: (module: T) => JSX.Element }): JSX.Element {
  const { value, problem } = useLoaded(load, "");
  // A browser remembers a failed import, so only a reload can try it again.
  return value ? show(value) : <Waiting problem={problem && FAILED} retry={() => location.reload()} />;
}
