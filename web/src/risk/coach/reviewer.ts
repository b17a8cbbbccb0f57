import { batch, computed, signal } from "@preact/signals";
import type { RiskReview, RiskReviewQuestion, TurnReview } from "../../api/generated";
import { request, retrying } from "../../api/http";
import { messageOf } from "../../ui/messages";

type Ask = (from: number, signal: AbortSignal) => Promise<RiskReview>;

/** Gathers a game's review, a few turns at a time. A failure keeps what has arrived. */
export class Reviewer {
  readonly turns = signal<readonly TurnReview[]>([]);
  /** How many turns the game has, once the server has said. */
  readonly total = signal<number | undefined>(undefined);
  readonly problem = signal<string | undefined>(undefined);
  readonly done = computed(() => this.turns.value.length >= (this.total.value ?? Infinity));

  private asking = new AbortController();

  constructor(private readonly ask: Ask) {}

  /** Goes on from the last turn that arrived. */
  async run(): Promise<void> {
    this.stop();
    const { signal } = (this.asking = new AbortController());
    this.problem.value = undefined;
    try {
      while (!this.done.peek()) {
        const known = this.turns.peek();
        const { turns, reviewed } = await this.ask(known.length, signal);
        if (signal.aborted) return;
        if (reviewed.length === 0 && known.length < turns)
          throw new Error("The computer couldn't review the next turn.");
        batch(() => {
          this.total.value = turns;
          this.turns.value = [...known, ...reviewed];
        });
      }
    } catch (error) {
      if (!signal.aborted) this.problem.value = messageOf(error);
    }
  }

  stop(): void {
    this.asking.abort();
  }
}

let latest: { record: string; reviewer: Reviewer } | undefined;

/** The last game's review is kept, for whoever comes back from its replay or from trying a turn again. */
export function reviewerOf(record: string): Reviewer {
  const ask: Ask = (from, signal) =>
    retrying(() => request("/page/review", { body: { record, from } satisfies RiskReviewQuestion, signal }));
  if (latest?.record !== record) latest = { record, reviewer: new Reviewer(ask) };
  return latest.reviewer;
}
