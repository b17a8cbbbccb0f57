import type { JSX } from "preact";

export const NEEDS_SERVER = "To invite friends, join a club or get a rating, run the Crownfield program on a computer.";

/** The one line that a static site has in place of all that it lacks. */
export function NeedsServer(): JSX.Element {
  return <p class="muted small needs-server">{NEEDS_SERVER}</p>;
}
