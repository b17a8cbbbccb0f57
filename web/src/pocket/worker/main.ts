/** A worker that runs the module. Its first message sets it up, and each later one is a question. */

import moduleAddress from "../module/pocket.bin?url";
import start, { Pocket } from "../module/pocket.js";
import type { Answer, Question, Setup } from "../protocol";
import { Device, unpacked } from "./device";
import { DiskStore, MemoryStore } from "./store";

declare const self: DedicatedWorkerGlobalScope;

/** A longer answer goes as a Blob, which crosses to the page without holding it up. */
const LONGEST_TEXT = 1 << 20;

let preparing: ReturnType<typeof setTimeout> | undefined;

self.onmessage = ({ data: setup }: MessageEvent<Setup>) => {
  const pocket = load(setup);
  self.onmessage = ({ data: question }: MessageEvent<Question>) => {
    clearTimeout(preparing);
    // The page hears only of an error that is thrown, and then ends this worker.
    pocket.then((loaded) => answer(loaded, question)).catch(reportError);
  };
};

async function load({ root, volatile }: Setup): Promise<Pocket> {
  await start({ module_or_path: await unpacked(moduleAddress) });
  self.postMessage("started");
  return new Pocket(new Device(volatile ? new MemoryStore() : new DiskStore(), root));
}

async function answer(pocket: Pocket, { method, path, token, body = "", askedAt }: Question): Promise<void> {
  const sent = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
  const answered = await pocket.answer(method, path, token, sent, askedAt);
  const { status } = answered;
  const bytes = answered.body() as Uint8Array<ArrayBuffer>;
  const isFile = bytes.length > LONGEST_TEXT || (status === 200 && path.startsWith("/page/pictures/"));
  self.postMessage({ status, body: isFile ? new Blob([bytes]) : new TextDecoder().decode(bytes) } satisfies Answer);
  const prepare = (): void => {
    if (pocket.prepare()) preparing = setTimeout(prepare);
  };
  preparing = setTimeout(prepare);
}
