import { batch, computed, signal, type Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Event, Table } from "../api/generated";
import { pause } from "../api/http";

export interface Pace {
  /** Waits, unless the player has skipped or the tab is hidden. */
  wait(ms: number): Promise<void>;
  /** Nobody is watching this event: leave out its sounds and flourishes. */
  readonly hurried: boolean;
}

/** Shows one event, and resolves when the next may follow. */
export type Presenter = (event: Event, pace: Pace) => Promise<void> | void;

/** The server answers at once; this lets a game show what happened one event at a time. */
export class Playback<T extends Table> {
  readonly latest: Signal<T>;
  /** The latest table whose events have all been shown. */
  readonly shown: Signal<T>;
  /** Every event since the table was made, up to the one being shown. */
  readonly log: Signal<readonly Event[]>;
  readonly caughtUp = computed(() => this.shown.value === this.latest.value);

  private readonly queue: { table: T; events: readonly Event[] }[] = [];
  private presenter: Presenter | null = null;
  private hurry = new AbortController();
  private running: Promise<void> | null = null;

  constructor(table: T) {
    this.latest = signal(table);
    this.shown = signal(table);
    this.log = signal(table.events ?? []);
  }

  /** How many events are still to be shown. */
  get backlog(): number {
    return this.latest.peek().version - (this.log.peek().at(-1)?.version ?? 0);
  }

  /** Takes a later table with the events that led to it. */
  push(table: T, events: readonly Event[]): void {
    batch(() => {
      this.latest.value = table;
      if (this.running || (this.presenter && events.length > 0)) {
        this.queue.push({ table, events });
        this.running ??= Promise.resolve().then(() => this.drain());
      } else {
        if (events.length > 0) this.log.value = [...this.log.peek(), ...events];
        this.shown.value = table;
      }
    });
  }

  /** Rushes through everything that is waiting. */
  skip(): void {
    if (this.running) this.hurry.abort();
  }

  /** Resolves once everything so far has been shown. */
  async settled(): Promise<void> {
    await this.running;
  }

  present(presenter: Presenter | null): void {
    this.presenter = presenter;
  }

  private async drain(): Promise<void> {
    const { signal: skipped } = this.hurry;
    const hurried = (): boolean => skipped.aborted || (typeof document !== "undefined" && document.hidden);
    const pace: Pace = {
      wait: (ms) => (hurried() || ms <= 0 ? Promise.resolve() : pause(ms, skipped)),
      get hurried() {
        return hurried();
      },
    };
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      for (const event of next.events) {
        this.log.value = [...this.log.peek(), event];
        try {
          await this.presenter?.(event, pace);
        } catch (error) {
          // A failed flourish must not freeze the table.
          console.error(error);
        }
      }
      this.shown.value = next.table;
    }
    this.hurry = new AbortController();
    this.running = null;
  }
}

/** Shows the events that arrive while the component is there. The newest `presenter` is always the one called. */
export function usePresenter<T extends Table>(playback: Playback<T>, presenter: Presenter): void {
  const newest = useRef(presenter);
  newest.current = presenter;
  useLayoutEffect(() => {
    playback.present((event, pace) => newest.current(event, pace));
    return () => playback.present(null);
  }, [playback]);
}
