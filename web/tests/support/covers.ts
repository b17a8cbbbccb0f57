/**
 * Runs in the page. Playwright waits until its point is clear of the covers against stray taps, but the browser gives
 * a cover a touch that is just outside it too. Such a cover is taken away, or the tap would be lost unnoticed.
 */
export function clearCoverRims(): void {
  const isCover = (target: unknown): target is Element => target instanceof Element && target.matches(".tap-cover");
  addEventListener("pointerover", ({ target, clientX, clientY }) => {
    if (isCover(target) && !isCover(document.elementFromPoint(clientX, clientY))) target.remove();
  });
}
