import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { IS_SITE, ROOT } from "../pocket/place";

/** A plain host has the page at one address only, so there the screen's follows a `#`. */
const inAddressBar = (): string =>
  IS_SITE ? location.hash.slice(1).replace(/^(?!\/).*/, "/") : location.pathname + location.search;
const hrefOf = (to: string): string => (IS_SITE ? `#${to}` : to);

/** The screen's path and query. Secrets travel only in the fragment, which no server sees. */
export const address = signal(typeof location === "undefined" ? "/" : inAddressBar());

export const currentPath = (): string => address.peek().replace(/\?.*/, "");

/** A whole link to a screen. */
export const linkTo = (path: string, origin = location.origin): string => (IS_SITE ? ROOT : origin) + hrefOf(path);

let isOutdated = false;

/** For when a newer release is there. Whatever is on the screen now carries on undisturbed. */
export function loadNextScreenAfresh(): void {
  isOutdated = true;
}

export function followHistory(): void {
  addEventListener("popstate", () => (address.value = inAddressBar()));
}

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", hrefOf(to));
  if (isOutdated && !replace) return location.reload();
  address.value = inAddressBar();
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
  return <a {...props} href={hrefOf(props.href)} onClick={follow} />;
}
