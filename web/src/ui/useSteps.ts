import { useLayoutEffect, useState } from "preact/hooks";

const LONGEST_FRAME_MS = 100;

/** Counts from 0 to `last`, a step a frame, so that something heavy can be drawn in parts with taps heard between. */
export function useSteps(last: number): number {
  // A hidden tab has no frames, and nobody to keep waiting.
  const [step, setStep] = useState(document.hidden ? last : 0);
  useLayoutEffect(() => {
    if (step >= last) return undefined;
    // An ordinary effect would run early, whenever something else drew the component again.
    let timer = setTimeout(() => setStep(step + 1), LONGEST_FRAME_MS);
    const frame = requestAnimationFrame(() => {
      clearTimeout(timer);
      timer = setTimeout(() => setStep(step + 1));
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [step]);
  return step;
}
