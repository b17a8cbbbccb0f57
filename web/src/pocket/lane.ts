import type { Problem } from "../api/generated";
import type { Answer, Question, Setup } from "./protocol";

const UNFETCHED: Problem = {
  error: "unavailable",
  message: "Part of Crownfield hasn't arrived yet. Check your connection.",
};
const FAULT: Problem = {
  error: "damaged",
  message: "Crownfield stumbled over that, or ran out of memory. Nothing that was saved is lost.",
};

/** One worker, which takes one question at a time. If it fails, the next question gets a new one. */
export class Lane {
  private worker?: Worker;
  private hasStarted = false;
  private queue: Promise<unknown> = Promise.resolve();
  private running?: AbortSignal;

  constructor(private readonly setup: Setup) {}

  /** It is still working on something that nobody waits for. */
  get isHeldUp(): boolean {
    return this.running?.aborted ?? false;
  }

  /** A question whose signal aborts before its turn is never put. */
  ask(question: Question, signal?: AbortSignal): Promise<Answer> {
    const answer = this.queue.then(() => {
      signal?.throwIfAborted();
      this.running = signal;
      return this.put(question).finally(() => (this.running = undefined));
    });
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private put(question: Question): Promise<Answer> {
    return new Promise((resolve) => {
      const worker = (this.worker ??= this.start());
      worker.onmessage = ({ data }: MessageEvent<Answer | "started">) =>
        data === "started" ? (this.hasStarted = true) : resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        this.worker = undefined;
        resolve({ status: 500, body: JSON.stringify(this.hasStarted ? FAULT : UNFETCHED) });
      };
      worker.postMessage(question);
    });
  }

  private start(): Worker {
    this.hasStarted = false;
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    worker.postMessage(this.setup);
    return worker;
  }
}
