import { useEffect, useState } from "preact/hooks";
import { currentPath, navigate, queryParameter } from "../../ui/router";

/** Browsers limit how often the address may change, and a drag across the graph would pass that. */
const SETTLE_MS = 250;

/** The index of the turn that the player chose, if any. The address keeps it, counted from 1, for a reload or a link. */
export function useChosenTurn(): [turn: number | undefined, choose: (turn: number) => void] {
  const [turn, choose] = useState(() => {
    const number = Number(queryParameter("turn"));
    return Number.isInteger(number) && number > 0 ? number - 1 : undefined;
  });
  useEffect(() => {
    if (turn === undefined) return;
    const path = currentPath();
    const note = (): unknown => currentPath() === path && navigate(`${path}?turn=${turn + 1}`, { replace: true });
    const timer = setTimeout(note, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [turn]);
  return [turn, choose];
}
