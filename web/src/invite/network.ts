import { signal } from "@preact/signals";
import { api } from "../api/client";
import { connection } from "../api/connection";
import type { Network } from "../api/generated";
import { IS_SITE } from "../pocket/place";
import { useLoaded } from "../ui/useLoaded";
import { useTask } from "../ui/useTask";

interface NetworkState {
  network?: Network;
  problem?: string;
  busy: boolean;
  setOpen: (open: boolean) => void;
}

const known = signal<Network>();

/** How other devices can reach the server, and the switch that lets them. It is asked again after a restart. */
export function useNetwork(wanted = true): NetworkState {
  const asking = wanted && !connection.lost.value;
  const { problem } = useLoaded(async () => {
    if (asking && !IS_SITE) known.value = await api.network();
  }, String(asking));
  const [busy, run] = useTask();
  return {
    network: known.value,
    problem,
    busy,
    setOpen: (open) => run(async () => (known.value = await api.openNetwork(open))),
  };
}

export function onThisMachine(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
}

const PRIVATE_ADDRESS = /^(10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)\.|^\[(::1\]|f[cde])/;
const LOCAL_NAME = /^[^.]+$|\.(local|localhost|lan|internal|home\.arpa)\.?$/;

/** From where an origin can be opened. Any other bare address may or may not be behind a firewall. */
export function reachOf(origin: string): "anywhere" | "network" | "unknown" {
  const { hostname } = new URL(origin);
  if (/^[\d.]+$|^\[/.test(hostname)) return PRIVATE_ADDRESS.test(hostname) ? "network" : "unknown";
  return LOCAL_NAME.test(hostname) ? "network" : "anywhere";
}

/** The origins to put in a link, best first. */
export function originsToShare(network: Network | undefined): string[] {
  const offered = network?.origins ?? [];
  const reachesFurther = reachOf(location.origin) !== "anywhere" && offered.some((it) => reachOf(it) === "anywhere");
  // An address that reached the server from elsewhere is known to work; localhost is no use to a friend.
  return onThisMachine() || reachesFurther ? offered : [location.origin];
}
