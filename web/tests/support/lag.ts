/** A test that doesn't wait for an answer fails now and then on a busy machine, and far more often with this set. */
export const LAG_MS = Number(process.env.CROWNFIELD_LAG_MS ?? 0);

/** Runs in the page. Whatever the server or a worker says arrives late, and in order. */
export function lagBehind(ms: number): void {
  // Some tests replace the page's timers.
  const [fetchNow, later] = [fetch, setTimeout];
  window.fetch = (...request) => fetchNow(...request).finally(() => new Promise((resolve) => later(resolve, ms)));

  // So do the steps in which a screen is drawn.
  const frameNow = requestAnimationFrame;
  const waiting = new Set<number>();
  window.requestAnimationFrame = (draw) => {
    const frame = frameNow(() => later(() => waiting.delete(frame) && draw(performance.now()), ms));
    waiting.add(frame);
    return frame;
  };
  window.cancelAnimationFrame = (frame) => void waiting.delete(frame);

  const holdBack = (source: EventTarget): EventTarget => {
    source.addEventListener("message", (event) => {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      const late = new MessageEvent("message", { data: (event as MessageEvent<unknown>).data });
      later(() => source.dispatchEvent(late), ms);
    });
    return source;
  };
  const lagging = <T extends typeof Worker | typeof WebSocket>(kind: T): T =>
    new Proxy(kind, { construct: (_, args) => holdBack(Reflect.construct(kind, args) as EventTarget) });
  Object.assign(window, { Worker: lagging(Worker), WebSocket: lagging(WebSocket) });
}
