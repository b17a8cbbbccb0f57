import { type IDBPDatabase, openDB } from "idb";
import { DATABASE, DATABASE_VERSION, RECORDS } from "./protocol";

/** Makes it if need be. It is closed when a newer release wants to change it, or the browser takes it away. */
export async function openDatabase(closed?: () => void): Promise<IDBPDatabase> {
  const database = await openDB(DATABASE, DATABASE_VERSION, {
    upgrade: (fresh) => void fresh.createObjectStore(RECORDS),
    blocking() {
      database.close();
      closed?.();
    },
    terminated: closed,
  });
  return database;
}

export const isOutdated = (error: unknown): boolean => error instanceof DOMException && error.name === "VersionError";
