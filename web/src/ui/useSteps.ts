import { useLayoutEffect, useState } from "preact/hooks";
import { afterFrame } from "./afterFrame";

/** Counts from 0 to `last`, a step a frame, so that something heavy can be drawn in parts with taps heard between. */
export function useSteps(last: number): number {
  // A hidden tab has no frames, and nobody to keep waiting.
  const [step, setStep] = useState(document.hidden ? last : 0);
  // An ordinary effect would run early, whenever something else drew the component again.
  useLayoutEffect(() => (step < last ? afterFrame(() => setStep(step + 1)) : undefined), [step]);
  return step;
}
