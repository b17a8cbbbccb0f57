import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./messages";

export interface Loaded<T> {
  value?: T;
  problem?: string;
  retry: () => void;
}

/** Runs `load` whenever `key` changes, and ignores answers that come too late. */
export function useLoaded<T>(load: () => Promise<T>, key: string): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ key: string; value?: T; problem?: string }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      (error: unknown) => wanted && setResult({ key, problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, attempt]);
  return { ...(result?.key === key ? result : {}), retry: () => setAttempt(attempt + 1) };
}
