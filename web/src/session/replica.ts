import { effect, signal, type Signal } from "@preact/signals";
import { api } from "../api/client";
import { connection } from "../api/connection";
import { follow } from "../api/feed";
import type { Event, Table } from "../api/generated";
import { ApiError, pause, refusedWith, type Call } from "../api/http";
import { patienceAfter, pauseAfter } from "../api/insist";
import { followLocal } from "../api/localFeed";
import { listen } from "../api/socket";
import { refreshMe } from "../player/me";
import { isLocal } from "../pocket/place";
import { messageOf } from "../ui/messages";
import { keysOf } from "./keyring";
import { withClearNames } from "./names";
import type { Playback } from "./playback";
import { findSeats, type Tokens } from "./seating";

/** Keeps this device's copy of a table true: it passes on each event once and in order, however they arrive. */
export class Replica<T extends Table> {
  readonly tokens: Signal<Tokens>;
  /** What happened while this device was away, until it is dismissed. */
  readonly missed = signal<readonly Event[]>([]);
  /** A seat that this device held has gone to another. */
  readonly unseated = signal(false);
  /** The server's reason for not showing the table just now. */
  readonly problem = signal<string | null>(null);
  /** This copy is of no more use: the server has lost events that it holds, or the table itself. */
  readonly ended = signal<"rewound" | "removed" | null>(null);
  /** When the latest table arrived, which its clock counts from. */
  receivedAt = Date.now();

  private readonly id: string;
  private last: Event | undefined;
  /** The version on screen when the tab was hidden. */
  private hiddenAt: number | null = null;

  constructor(
    private readonly playback: Playback<T>,
    tokens: Tokens,
    /** The one seat to keep in view, where the seats here mustn't see each other's board. */
    readonly holder?: number,
  ) {
    const { id, events = [] } = this.table;
    const keys = keysOf(id);
    this.id = id;
    this.last = events.at(-1);
    this.tokens = signal(tokens);
    this.unseated.value = tokens.size === 0 && Boolean(keys?.tokens.length);
    if (keys?.seen) this.missed.value = events.filter(({ version }) => version > keys.seen);
  }

  private get table(): T {
    return this.playback.latest.peek();
  }

  /** The seat whose token listens. */
  get followedSeat(): number | undefined {
    const tokens = this.tokens.peek();
    return tokens.has(this.holder ?? -1) ? this.holder : [...tokens.keys()][0];
  }

  async follow(stop: AbortSignal): Promise<void> {
    const noteHiding = (): void => {
      if (document.hidden) this.hiddenAt ??= this.playback.shown.peek().version;
    };
    document.addEventListener("visibilitychange", noteHiding, { signal: stop });
    const follower = {
      id: this.id,
      hello: () => ({ token: this.tokens.peek().get(this.followedSeat ?? -1), after: this.table.version }),
      hasComputers: () => this.table.seats.some(({ kind }) => kind === "bot"),
      catchUp: (call: Call, afterAbsence: boolean) => (afterAbsence ? this.comeBack(call) : this.refresh(call)),
      receive: (table: Table) => this.receive(table),
      failed: (error: unknown) => this.failed(error),
    };
    await (isLocal(this.id) ? followLocal : follow)(follower, stop);
  }

  /** Holds a socket for a further seat here, only so that friends see it as connected. */
  async attend(seat: number, stop: AbortSignal): Promise<void> {
    while (!stop.aborted && this.tokens.peek().has(seat)) {
      await listen(this.id, { token: this.tokens.peek().get(seat) }, stop, () => Promise.resolve());
      await pause(10_000, stop);
    }
  }

  /** Resolves once the copy holds a version that the server has named, or never will. */
  reach(version: number): Promise<void> {
    return new Promise((resolve, reject) => {
      // The socket is often just behind an answer. Waiting out the read would ignore taps for another round trip.
      const stop = effect(() => {
        if (this.playback.latest.value.version >= version) resolve();
      });
      void this.readUpTo(version).then(resolve, reject).finally(stop);
    });
  }

  /** Reads the table afresh, as the seat that should be in view. */
  async refresh(call?: Call, asOf: Table = this.table): Promise<void> {
    const { last, table: held } = this;
    const seat = this.seatInView(asOf);
    let table: Table;
    try {
      // One event of overlap shows a history that was lost and then played on past this version.
      const since = Math.max(0, held.version - 1);
      table = await api.read(this.id, this.tokens.peek().get(seat ?? -1), since, call);
    } catch (error) {
      if (refusedWith(error, "not_found")) this.ended.value = "removed";
      if (!refusedWith(error, "unauthorized", "forbidden") || !(await this.recountSeats())) throw error;
      return this.refresh(call, asOf);
    }
    // A player who has lost their seat isn't refused, but answered as a spectator.
    if (table.seat !== seat) {
      await this.recountSeats();
      return this.refresh(call, asOf);
    }
    const [overlap] = table.events ?? [];
    const forked = last && table.seat === held.seat && (overlap?.action !== last.action || overlap.seat !== last.seat);
    await this.receive(table.version < held.version || forked ? { ...table, rewound: true } : table);
  }

  /** Takes a table from any source, in any order. */
  async receive(table: Table): Promise<void> {
    this.problem.value = null;
    if (table.rewound) this.ended.value = "rewound";
    const { version } = this.table;
    if (this.ended.peek() || table.version < version) return;
    const events = (table.events ?? []).filter((event) => event.version > version);
    if (table.seat !== this.seatInView(table) || events.length !== table.version - version)
      return this.refresh({ timeoutMs: patienceAfter(1) }, table);
    this.receivedAt = Date.now();
    this.last = events.at(-1) ?? this.last;
    this.playback.push(withClearNames(table) as T, events);
  }

  private async readUpTo(version: number): Promise<void> {
    for (let failures = 0; this.table.version < version && !this.ended.peek(); failures++) {
      try {
        return await this.refresh({ timeoutMs: patienceAfter(failures) });
      } catch (error) {
        if (!(error instanceof ApiError && error.passing)) return this.failed(error);
        await pause(pauseAfter(failures), connection.regained);
      }
    }
  }

  private failed(error: unknown): void {
    if (refusedWith(error, "not_found")) this.ended.value = "removed";
    else if (!refusedWith(error, "offline")) this.problem.value = messageOf(error);
  }

  private async comeBack(call: Call): Promise<void> {
    const since = this.hiddenAt ?? this.table.version;
    await this.refresh(call);
    // The token that listens may not be the one in view, and either may have been withdrawn.
    if (this.tokens.peek().size > 1 && (await this.recountSeats())) await this.refresh(call);
    if (!document.hidden) this.hiddenAt = null;
    if (this.table.version === since) return;
    this.playback.skip();
    await this.playback.settled();
    this.missed.value = this.playback.log.peek().filter(({ version }) => version > since);
  }

  /** Whether a seat turned out to be lost, or to be held in another way. */
  private async recountSeats(): Promise<boolean> {
    const before = [...this.tokens.peek()];
    let tokens = await findSeats(this.id);
    if (before.every(([seat, token]) => tokens.get(seat) === token)) return false;
    // If the device was signed out, it gives up its other seats here too, and is told so in other words.
    await refreshMe();
    if (!keysOf(this.id)) tokens = new Map();
    this.tokens.value = tokens;
    this.unseated.value = keysOf(this.id) !== undefined && before.some(([seat]) => !tokens.has(seat));
    return true;
  }

  private seatInView({ waiting_for }: Table): number | null {
    const here = (seat: number | null): boolean => seat !== null && this.tokens.peek().has(seat);
    return [this.holder ?? null, ...waiting_for, this.table.seat, ...this.tokens.peek().keys()].find(here) ?? null;
  }
}
