/** Ordered keys with their values, and writes that hold only if what they were based on still stands. */

import type { IDBPDatabase } from "idb";
import { openDatabase } from "../open";
import { RECORDS } from "../protocol";

export type Value = string | Uint8Array;

export interface Changes {
  /** How each key's text has to start. With no start, the key has to have nothing. */
  expected: [key: string, start?: string][];
  removed: [from: string, before: string][];
  put: [key: string, value: Value][];
}

export interface Store {
  read(from: string, before: string): Promise<[string, Value][]>;
  /** All of them, or none and false. */
  write(changes: Changes): Promise<boolean>;
}

const isAsExpected = (found: unknown, start?: string): boolean =>
  start === undefined ? found === undefined : typeof found === "string" && found.startsWith(start);

const span = (from: string, before: string): IDBKeyRange => IDBKeyRange.bound(from, before, false, true);

export class DiskStore implements Store {
  private database?: Promise<IDBPDatabase>;

  read(from: string, before: string): Promise<[string, Value][]> {
    return this.using(async (database) => {
      const [{ store }, range] = [database.transaction(RECORDS), span(from, before)];
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, at) => [key as string, values[at] as Value]);
    });
  }

  write({ expected, removed, put }: Changes): Promise<boolean> {
    return this.using(async (database) => {
      // Writers take turns across every tab, and a strict one ends only when it is on disk.
      const transaction = database.transaction(RECORDS, "readwrite", { durability: "strict" });
      const { store, done } = transaction;
      const change = async (): Promise<boolean> => {
        const found = await Promise.all(expected.map(([key]) => store.get(key) as Promise<unknown>));
        if (!expected.every(([, start], at) => isAsExpected(found[at], start))) return false;
        // A write that fails later fails the transaction, and is heard of there.
        const send = (write: Promise<unknown>): void => void write.catch(() => undefined);
        try {
          for (const [from, before] of removed) send(store.delete(span(from, before)));
          for (const [key, value] of put) send(store.put(value, key));
        } catch (error) {
          transaction.abort();
          throw error;
        }
        return true;
      };
      return (await Promise.all([change(), done]))[0];
    });
  }

  /** Safari drops the connection of a page that has slept, so after any failure the next use makes another. */
  private async using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const opening = (this.database ??= openDatabase(() => (this.database = undefined)));
    try {
      return await work(await opening);
    } catch (error) {
      this.database = undefined;
      opening.then((database) => database.close()).catch(() => undefined);
      throw error;
    }
  }
}

export class MemoryStore implements Store {
  private readonly values = new Map<string, Value>();

  read(from: string, before: string): Promise<[string, Value][]> {
    return Promise.resolve(this.within(from, before));
  }

  write({ expected, removed, put }: Changes): Promise<boolean> {
    if (!expected.every(([key, start]) => isAsExpected(this.values.get(key), start))) return Promise.resolve(false);
    for (const [key] of removed.flatMap(([from, before]) => this.within(from, before))) this.values.delete(key);
    for (const [key, value] of put) this.values.set(key, value);
    return Promise.resolve(true);
  }

  private within(from: string, before: string): [string, Value][] {
    return [...this.values].filter(([key]) => key >= from && key < before).sort(([a], [b]) => (a < b ? -1 : 1));
  }
}
