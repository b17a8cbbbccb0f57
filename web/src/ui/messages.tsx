import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import "./messages.css";

interface Message {
  id: number;
  text: string;
  tone?: "info" | "problem";
}

const spoken = signal<Message[]>([]);
const shown = signal<Message | null>(null);
let lastId = 0;

/** Tells screen readers, after whatever they are saying. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-7), { id: ++lastId, text }];
}

/** Shows a passing message for long enough to read it, and announces it. */
export function toast(text: string, tone: Message["tone"] = "info"): void {
  const id = ++lastId;
  shown.value = { id, text, tone };
  announce(text);
  setTimeout(
    () => {
      if (shown.peek()?.id === id) shown.value = null;
    },
    Math.min(2500 + text.length * 55, 9000),
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : "Something went wrong. Try again.";
}

export function Messages(): JSX.Element {
  return (
    <>
      <div class="visually-hidden" role="log" aria-live="polite" aria-label="Announcements">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {shown.value && <Toast key={shown.value.id} {...shown.value} />}
    </>
  );
}

function Toast({ text, tone }: Message): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // As a popover it shows above an open dialog.
  useLayoutEffect(() => {
    if ("showPopover" in HTMLElement.prototype) element.current?.showPopover();
  }, []);
  return (
    <div ref={element} popover="manual" class={`toast toast-${tone ?? "info"}`} aria-hidden="true">
      {tone === "problem" && <Icon name="warning" />}
      <span>{text}</span>
    </div>
  );
}
