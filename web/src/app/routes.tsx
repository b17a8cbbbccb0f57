import type { JSX } from "preact";
import { Setback } from "../ui/Frame";

const ROUTES: [pattern: RegExp, screen: (...parts: string[]) => JSX.Element][] = [];

export function screenAt(path: string): JSX.Element {
  for (const [pattern, screen] of ROUTES) {
    const match = pattern.exec(path.replace(/(.)\/$/, "$1"));
    if (match) return screen(...match.slice(1));
  }
  return <Setback title="No such page" text="Check the link, or start from home." />;
}
