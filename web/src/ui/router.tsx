import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

/** The address bar's path and query. Secrets travel only in the fragment, which no server sees. */
export const address = signal(typeof location === "undefined" ? "/" : location.pathname + location.search);

export function followHistory(): void {
  addEventListener("popstate", () => (address.value = location.pathname + location.search));
}

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  address.value = location.pathname + location.search;
  if (!replace) scrollTo(0, 0);
}

export function queryParameter(name: string): string | null {
  return new URLSearchParams(address.value.split("?")[1]).get(name);
}

interface LinkProps {
  href: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** A link within the page. With a modifier key it opens a tab, as any link does. */
export function Link(props: LinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  return <a {...props} onClick={follow} />;
}
