import "./taps.css";

/** Longer than the gap in a double tap, and about as long as it takes to read a new label. */
const MOMENT_MS = 450;
const TAP_MS = 150;
/** How far a second tap strays from the first. */
const FINGER_PIXELS = 40;
const CONTROLS = "button, a[href], label, input, select, summary, dialog";

interface Target {
  element: Element;
  meaning: string;
}

/**
 * Makes a tap do what the person meant: a control that has just come under the finger, or has changed its meaning
 * there, is covered for a moment. So is the whole screen when a dialog opens, and when
 * something marked `data-unasked` comes or goes.
 *
 * A control's meaning is its words, apart from counts, together with the `data-meaning` of everything round it.
 * A drawing, or an element marked `data-board`, counts as one control with no words, so that quick play goes through.
 */
export function guardTaps(): void {
  let finger: { x: number; y: number; on: Target | null } | null = null;
  let frame = 0;
  /** Says whether it had to cover what is under the finger. */
  const look = (): boolean => {
    cancelAnimationFrame(frame);
    frame = 0;
    if (!finger) return false;
    const { x, y, on: before } = finger;
    const now = (finger.on = targetAt(x, y));
    if (!now || (now.element === before?.element && now.meaning === before.meaning)) return false;
    cover(now.element, new DOMRect(x - FINGER_PIXELS, y - FINGER_PIXELS, 2 * FINGER_PIXELS, 2 * FINGER_PIXELS));
    return true;
  };
  const press = (event: PointerEvent): void => {
    const { clientX: x, clientY: y } = event;
    // A press that came between a change and its frame was aimed before the cover was up. It will end on the cover.
    if (frame !== 0 && look() && document.elementFromPoint(x, y)?.matches(".tap-cover")) {
      event.preventDefault();
      event.stopPropagation();
    }
    finger = { x, y, on: targetAt(x, y) };
  };
  addEventListener("pointerdown", press, { capture: true });
  // A change between a press and its end has to be covered before the click is aimed.
  addEventListener("pointerup", () => frame !== 0 && look(), { capture: true });
  for (const scrolling of ["pointercancel", "wheel"])
    addEventListener(scrolling, () => (finger = null), { capture: true, passive: true });

  // An observer runs before the next event can, however busy the device is.
  new MutationObserver((changes) => {
    const nodes = changes.flatMap(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes]);
    if (nodes.length === changes.length && nodes.every(isCover)) return;
    // They take the screen, or shift all that is on it.
    if (nodes.some(upsetsScreen)) cover([...document.querySelectorAll("dialog[open]")].at(-1), wholeWindow());
    // Looking needs a layout, which the next frame makes anyway.
    if (finger) frame ||= requestAnimationFrame(look);
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "data-meaning"],
  });
}

const wholeWindow = (): DOMRect => new DOMRect(0, 0, innerWidth, innerHeight);
const isCover = (node: Node): boolean => node instanceof Element && node.classList.contains("tap-cover");

function upsetsScreen(node: Node): boolean {
  const kinds = node.isConnected ? "dialog, [data-unasked]" : "[data-unasked]";
  return node instanceof HTMLElement && (node.matches(kinds) || node.querySelector(kinds) !== null);
}

function targetAt(x: number, y: number): Target | null {
  const hit = document.elementsFromPoint(x, y).find((element) => !isCover(element));
  const board = hit?.closest("[data-board]");
  const control = board ? null : hit?.closest(CONTROLS);
  const element = board ?? control ?? outermostDrawing(hit);
  if (!element) return null;
  const words = control?.matches("button, a") ? (control.getAttribute("aria-label") ?? control.textContent) : "";
  let meaning = words.replace(/\d+\s*\p{L}*|\P{L}/gu, "");
  for (let around: Element | null = element; around; around = around.parentElement)
    meaning += around.getAttribute("data-meaning") ?? "";
  return { element, meaning };
}

function outermostDrawing(hit?: Element | null): Element | undefined {
  const drawing = hit?.closest("svg") ?? undefined;
  return drawing && (outermostDrawing(drawing.parentElement) ?? drawing);
}

function cover(control: Element | undefined, { left, top, width, height }: DOMRect): void {
  const sheet = document.createElement("div");
  sheet.className = "tap-cover";
  Object.assign(sheet.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  // Outside an open dialog it would be inert. As a popover it is neither clipped nor moved by the dialog.
  (control?.closest("dialog") ?? document.body).append(sheet);
  if ("showPopover" in HTMLElement.prototype) Object.assign(sheet, { popover: "manual" }).showPopover();

  let pressedAt = -Infinity;
  sheet.onpointerdown = ({ timeStamp }) => (pressedAt = timeStamp);
  // A tap is aimed when the finger lifts, so the cover has to outlast one that began on it.
  setTimeout(() => {
    if (performance.now() - pressedAt > TAP_MS) sheet.remove();
    else setTimeout(() => sheet.remove(), TAP_MS);
  }, MOMENT_MS);
  sheet.onmousedown = (event) => event.preventDefault();
}
