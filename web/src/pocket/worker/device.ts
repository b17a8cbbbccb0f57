/** What the module is lent. `crates/pocket/src/device.rs` is the other side, and has the words for each failure. */

import { isOutdated } from "../open";
import { CHANNEL } from "../protocol";
import type { Changes, Store, Value } from "./store";

/** Each supply's path, by its name. The build puts it in. */
declare const SUPPLIES: Record<string, string>;

const GZIP = [0x1f, 0x8b];

export async function unpacked(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!response.ok || GZIP.some((byte, at) => bytes[at] !== byte)) throw new Error(`${address} is missing.`);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The module knows a failure by a word. */
function failWith(word: string): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- text crosses into the module, and an Error doesn't
  throw word;
}

function storageFailed(error: unknown): never {
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  return failWith(isFull ? "full" : isOutdated(error) ? "outdated" : String(error));
}

export class Device {
  private readonly channel = new BroadcastChannel(CHANNEL);

  constructor(
    private readonly store: Store,
    private readonly root: string,
  ) {}

  async read(from: string, before: string): Promise<Value[]> {
    return (await this.store.read(from, before).catch(storageFailed)).flat();
  }

  begin(): Batch {
    return new Batch(this.store);
  }

  fetch(supply: string): Promise<Uint8Array> {
    return unpacked(this.root + (SUPPLIES[supply] ?? "")).catch(() => failWith("unfetched"));
  }

  announce(table: string): void {
    this.channel.postMessage(table);
  }

  now(): number {
    return Date.now();
  }

  randomise(bytes: Uint8Array<ArrayBuffer>): void {
    crypto.getRandomValues(bytes);
  }
}

class Batch {
  private readonly changes: Changes = { expected: [], removed: [], put: [] };

  constructor(private readonly store: Store) {}

  expect(key: string, start?: string): void {
    this.changes.expected.push([key, start]);
  }

  put(key: string, value: Value): void {
    this.changes.put.push([key, value]);
  }

  remove(from: string, before: string): void {
    this.changes.removed.push([from, before]);
  }

  commit(): Promise<boolean> {
    return this.store.write(this.changes).catch(storageFailed);
  }
}
