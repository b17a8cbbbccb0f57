/** The device's database, as far as the page looks into it without the module. */

import { signal } from "@preact/signals";
import { stored, withDefaults } from "../ui/stored";
import { DATABASE, RECORDS } from "./protocol";

/** The browser refuses storage, so what is played lasts only as long as the tab. */
export const isVolatile = signal(false);

export const deviceSettings = stored(
  "device",
  1,
  withDefaults({
    /** New games that could be local are, though the server answers. */
    keepHere: false,
    askedToPersist: false,
    /** The database may still hold the training of a player who has signed out. */
    hasFormerPlayer: false,
  }),
);

/** Whether any key has this prefix. It makes no database where there is none. */
export function holdsAny(prefix: string): Promise<boolean> {
  if (isVolatile.peek()) return Promise.resolve(true);
  return new Promise<boolean>((resolve) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.transaction?.abort();
    // A database that fails may well hold games, and the module says what is wrong with it.
    opening.onerror = () => resolve(opening.error?.name === "UnknownError");
    opening.onsuccess = () => {
      const database = opening.result;
      try {
        const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
        const finding = database.transaction(RECORDS).objectStore(RECORDS).getKey(range);
        finding.onsuccess = () => resolve(finding.result !== undefined);
        finding.onerror = () => resolve(true);
      } catch {
        resolve(false);
      }
      database.close();
    };
  }).catch(() => false);
}

export const holdsGames = (): Promise<boolean> => holdsAny("card/");

/** Asks the browser not to clear the storage when space runs short. Firefox puts that to the person. */
export async function askToPersist(): Promise<boolean> {
  deviceSettings.update((old) => ({ ...old, askedToPersist: true }));
  return "storage" in navigator && navigator.storage.persist().catch(() => false);
}
