const LONGEST_FRAME_MS = 100;

/** Runs something heavy once the coming frame is drawn, so that the two don't share a task. Returns what cancels it. */
export function afterFrame(run: () => void): () => void {
  const cancel = (): void => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
  const runOnce = (): void => {
    cancel();
    run();
  };
  let timer = setTimeout(runOnce, LONGEST_FRAME_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(runOnce);
  });
  return cancel;
}
