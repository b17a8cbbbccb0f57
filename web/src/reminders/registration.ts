import { installWorker } from "../offline/installation";
import { WHERE_ARE_YOU } from "./notices";

const FAILED = "Reminders couldn’t be set up. Check your connection, and that this site may store data.";

export function runningWorker(): Promise<ServiceWorkerRegistration> {
  return installWorker().catch(() => Promise.reject(new Error(FAILED)));
}

/** Lets a tap on a notice find the window that is at its table. */
export function answerWorker(): void {
  navigator.serviceWorker.onmessage = ({ data, ports: [port] }) => {
    if (data === WHERE_ARE_YOU) port?.postMessage(location.pathname);
  };
}

/** Nothing where the browser withholds service workers. */
export function workerIfAny(): Promise<ServiceWorkerRegistration | undefined> {
  return "serviceWorker" in navigator
    ? navigator.serviceWorker.getRegistration().catch(() => undefined)
    : Promise.resolve(undefined);
}
