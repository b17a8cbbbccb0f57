import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Network } from "../api/generated";
import { useLoaded } from "../ui/useLoaded";
import { useTask } from "../ui/useTask";

interface NetworkState {
  network?: Network;
  problem?: string;
  busy: boolean;
  setOpen: (open: boolean) => void;
}

/** How other devices can reach the server, and the switch that lets them. */
export function useNetwork(): NetworkState {
  const { value, problem } = useLoaded(() => api.network(), "network");
  const [changed, setChanged] = useState<Network>();
  const [busy, run] = useTask();
  return {
    network: changed ?? value,
    problem,
    busy,
    setOpen: (open) => run(async () => setChanged(await api.network({ open }))),
  };
}

export function onThisMachine(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
}
