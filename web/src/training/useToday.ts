import { useEffect } from "preact/hooks";
import { offlineCopy } from "../offline/installation";
import { holdsAny } from "../pocket/database";
import { IS_SITE } from "../pocket/place";
import { type Loaded, useLoaded } from "../ui/useLoaded";

/** Loads again whenever the page comes into view: one that was left open overnight has another day. */
export function useToday<T>(load: () => Promise<T>, key: string): Loaded<T> {
  const loaded = useLoaded(load, key);
  useEffect(() => {
    const look = (): void => (document.hidden ? undefined : loaded.retry());
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  });
  return loaded;
}

/** For a row at home. On a static site it waits until the module is at hand, so that a first visit stays light. */
export function useTodayAtHome<T>(load: () => Promise<T>, key: string): T | undefined {
  const isKept = IS_SITE && offlineCopy.value === "ready";
  const loadIfCheap = async (): Promise<T | undefined> =>
    !IS_SITE || isKept || (await holdsAny("")) ? load() : undefined;
  const { value, retry } = useToday(loadIfCheap, key);
  useEffect(() => {
    if (isKept && !value) retry();
  }, [isKept]);
  return value;
}
