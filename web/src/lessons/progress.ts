import type { GameKind } from "../api/generated";
import { stored } from "../ui/stored";

const finished = stored("lessons", 1, (found): unknown[] => (Array.isArray(found) ? found : []));

export function isFinished(kind: GameKind, id: string): boolean {
  return finished.value.includes(`${kind}/${id}`);
}

export function markFinished(kind: GameKind, id: string): void {
  finished.update((old) => [...new Set([...old, `${kind}/${id}`])]);
}

export function lessonAddress(kind: GameKind, id: string): string {
  return `/learn/${kind}/${id}`;
}
