import { computed, signal } from "@preact/signals";
import { api, type Hint } from "../api/client";
import { connection } from "../api/connection";
import type { Fixture, Listener, Motion, Table } from "../api/generated";
import { ApiError, AS_PLAYER, refusedWith, retrying } from "../api/http";
import { hideTable } from "../player/tables";
import { isLocal } from "../pocket/place";
import { messageOf } from "../ui/messages";
import { adoptSeats } from "./adoption";
import { forget, keysOf } from "./keyring";
import { withClearNames } from "./names";
import { delivered } from "./outbox";
import { Replica } from "./replica";
import { send, type Commands } from "./requests";
import { contribute, findSeats, type Tokens } from "./seating";
import { Session } from "./session";
import { keepSpare } from "./spares";
import { Talk } from "./talk";
import { teamOf } from "./teams";

const DAY_SECONDS = 86_400;
const MOVED_ON = "The game moved on before that arrived, so nothing was played. This is how it stands now.";

/**
 * A stored table, on the server or this device. What the person asks for goes out through the outbox, and the replica brings back what came
 * of it. A request names the version and the seat of the moment that it was made, so a second tap is only a repeat.
 */
export class LiveSession<T extends Table = Table> extends Session<T> {
  readonly practice = false;
  readonly id: string;
  /** The version that the table had when this page came to it. */
  readonly openedAt: number;
  readonly replica: Replica<T>;
  readonly talk = new Talk();
  readonly mySeats = computed(() => [...this.replica.tokens.value.keys()]);
  /** While a move is on its way on a game clock: the version that it answers, and what its seat had left. */
  readonly punched = signal<{ version: number; leftMs: number } | null>(null);

  /** With a `holder`, the table is seen as that seat sees it, whoever here is to act. */
  static async open(id: string, holder?: number): Promise<LiveSession> {
    // What was sent before a reload comes first, or the table shown would invite it again.
    await delivered(id);
    const tokens = await findSeats(id);
    const table = await api.read(id, tokens.get(holder ?? -1) ?? [...tokens.values()][0], 0);
    const session = new LiveSession(withClearNames(table), tokens, holder);
    await session.replica.receive(table);
    return session;
  }

  private constructor(table: T, tokens: Tokens, holder?: number) {
    super(table);
    this.id = table.id;
    this.openedAt = table.version;
    this.replica = new Replica(this.playback, tokens, holder);
  }

  /** It is kept on this device, and needs no connection. */
  get isLocal(): boolean {
    return isLocal(this.id);
  }

  get isHost(): boolean {
    return keysOf(this.id)?.host !== undefined;
  }

  /** Null unless an event made the table. */
  get fixture(): Fixture | null {
    return this.table.value.venue?.fixture ?? null;
  }

  /** The table has a clock of either kind. */
  get isTimed(): boolean {
    const { clock, game_clock } = this.table.value;
    return clock !== null || game_clock !== null;
  }

  /** The host starts a table, and any seat a rematch or a challenge. An event's starts by itself. */
  get mayStart(): boolean {
    if (this.fixture) return false;
    const byInvitation = keysOf(this.id)?.rematch ?? this.playback.log.value.some(({ action }) => action === "accept");
    return this.isHost || (byInvitation && this.mySeats.value.length > 0);
  }

  /** The seats whose players have yet to accept. */
  get invited(): number[] {
    const { seats, outcome } = this.table.value;
    return seats.flatMap(({ invited }, seat) => (invited && !outcome ? [seat] : []));
  }

  /** The player here has yet to accept. */
  get isInvited(): boolean {
    return this.invited.some((seat) => this.mySeats.value.includes(seat));
  }

  /** The names of those who turned their invitation down, while their seats stay open. */
  get declined(): string[] {
    return this.table.value.seats.flatMap(({ kind }, seat) => {
      const [first, ...later] = kind === "open" ? this.playback.log.value.filter((event) => event.seat === seat) : [];
      return first?.action === "leave" && later.length === 0 ? [first.text ?? ""] : [];
    });
  }

  /** Nobody should lose on time in a game that they haven't seen begin. */
  get mustWait(): boolean {
    const { clock, game_clock } = this.table.value;
    const shortest = Math.min(clock?.turn_seconds ?? Infinity, game_clock?.game_seconds ?? Infinity);
    return this.away.length > 0 && shortest < DAY_SECONDS;
  }

  /** More than this device is playing, or is expected to. */
  get hasGuests(): boolean {
    return this.table.value.seats.some(
      ({ kind, standing_in }, seat) => (kind !== "bot" || standing_in) && !this.mySeats.value.includes(seat),
    );
  }

  /** The seats whose people are elsewhere, and not connected. */
  get away(): number[] {
    return this.table.value.seats.flatMap(({ kind, connected }, seat) =>
      kind === "human" && !connected && !this.mySeats.value.includes(seat) ? [seat] : [],
    );
  }

  /** Whom a message from here is for. Until another choice is made, that is one's team if a person is in it. */
  get listener(): Listener | null {
    const table = this.table.value;
    const isPartner = (seat: number): boolean => seat !== table.seat && table.seats[seat]?.kind === "human";
    const usual = teamOf(table, table.seat ?? -1).some(isPartner) && !table.outcome ? "team" : null;
    return this.talk.to.value === undefined ? usual : this.talk.to.value;
  }

  say(text: string, at?: string): Promise<void> {
    return this.command("chat", { text, at, to: this.listener ?? undefined });
  }

  /** Follows the table until the returned function is called. */
  connect(): () => void {
    const stop = new AbortController();
    void this.replica.follow(stop.signal);
    if (this.hasGuests)
      for (const seat of this.mySeats.peek().filter((it) => it !== this.replica.followedSeat))
        void this.replica.attend(seat, stop.signal);
    void contribute(this.table.peek(), this.replica.tokens.peek());
    void adoptSeats();
    keepSpare(this, stop.signal);
    return () => stop.abort();
  }

  act(action: string, seat?: number): Promise<boolean> {
    return this.play("actions", { version: this.version, action }, seat);
  }

  /** Acts in turn, `spentMs` after the turn was shown. A game clock gives back some of the rest as lag. */
  async move(action: string, spentMs: number): Promise<void> {
    const { game_clock, version, seat } = this.table.peek();
    if (!game_clock || seat === null) {
      await this.act(action);
      return;
    }
    const token = this.tokenOf();
    const leftMs = (game_clock.left_ms[seat] ?? 0) - (Date.now() - this.replica.receivedAt);
    this.punched.value = { version, leftMs };
    await this.attempt(async () => {
      try {
        await this.request("actions", { version, action, spent_ms: Math.max(0, Math.round(spentMs)) }, token);
      } catch (error) {
        // A move that came too late broke no rule, and the ending says what happened.
        if (refusedWith(error, "against_the_rules")) await this.replica.refresh().catch(() => undefined);
        const now = this.table.peek();
        if (now.outcome?.code !== "time" && now.game_clock?.left_ms[seat] !== 0) throw error;
      } finally {
        this.punched.value = null;
      }
    });
  }

  /** The server takes all of them or none. */
  override actAll(actions: readonly string[], seat?: number): Promise<boolean> {
    if (actions.length < 2) return super.actAll(actions, seat);
    return this.play("batch", { version: this.version, actions: [...actions] }, seat);
  }

  finishSetup(): Promise<boolean> {
    return this.play("finish-setup", {});
  }

  redo(): Promise<boolean> {
    return this.busy.peek() ? Promise.resolve(false) : this.play("redo", { version: this.version });
  }

  vote(motion: Motion, proposer?: number): Promise<boolean> {
    const [{ version }, token] = [this, this.tokenOf(proposer)];
    return this.attempt(async () => {
      await this.request("votes", { version, motion, agree: true }, token);
      await this.castVotes(true);
    });
  }

  /** Answers the open vote for every seat here. With none open, it does nothing. */
  answer(agree: boolean): Promise<boolean> {
    return this.attempt(() => this.castVotes(agree));
  }

  /** Ends a vote that a seat here proposed. */
  withdraw(): Promise<boolean> {
    const { vote, version } = this.table.peek();
    if (!vote) return Promise.resolve(false);
    return this.play("votes", { version, motion: vote.motion, agree: false }, vote.proposer);
  }

  async hint(): Promise<Hint | null> {
    const { version } = this;
    try {
      const hint = await retrying(() => api.hint(this.id, this.tokenOf()));
      return version === this.version ? hint : null;
    } catch (error) {
      // The connection has a notice of its own, which goes when it is back.
      if (version === this.version && (this.isLocal || !connection.lost.peek())) this.refuse(messageOf(error));
      return null;
    }
  }

  /** For the lobby and the menu, which show refusals themselves: this one throws them. */
  command<Name extends keyof Commands>(name: Name, body: Commands[Name], as?: number | "host"): Promise<void> {
    return this.request(name, body, this.tokenOf(as));
  }

  /** Accepts a challenge or a rematch. The last to accept begins the game, unless a clock would run on someone away. */
  async accept(): Promise<void> {
    await this.request("accept", {}, AS_PLAYER);
    await contribute(this.table.peek(), this.replica.tokens.peek());
    const { status, seats } = this.table.peek();
    const allCame = seats.every(({ kind, invited }) => kind !== "open" && !invited);
    if (status === "lobby" && allCame && !this.mustWait && !this.fixture) await this.request("start", {}, AS_PLAYER);
  }

  /** Gives up this device's seats in the lobby, or declines an invitation, and forgets the table. */
  async leave(): Promise<void> {
    for (const token of this.replica.tokens.peek().values()) {
      // The token stops working as the seat goes, which is how a repeat is answered.
      await send.command(this.table.peek(), token, "leave", {}).catch((error: unknown) => {
        if (!refusedWith(error, "unauthorized", "forbidden")) throw error;
      });
    }
    // A host who gives up their seat is still the host.
    if (keysOf(this.id)?.host === AS_PLAYER) await hideTable(this.id);
    forget(this.id);
  }

  /** The token of a seat here (by default the one in view), or failing that the host's. */
  tokenOf(as?: number | "host"): string | undefined {
    const host = keysOf(this.id)?.host;
    if (as === "host" && host) return host;
    return this.replica.tokens.peek().get(typeof as === "number" ? as : (this.table.peek().seat ?? -1)) ?? host;
  }

  private get version(): number {
    return this.table.peek().version;
  }

  private play<Name extends keyof Commands>(name: Name, body: Commands[Name], seat?: number): Promise<boolean> {
    const token = this.tokenOf(seat);
    return this.attempt(() => this.request(name, body, token));
  }

  private async castVotes(agree: boolean): Promise<void> {
    for (const seat of this.mySeats.peek()) {
      const { vote, version } = this.table.peek();
      if (vote?.waiting_for.includes(seat))
        await this.request("votes", { version, motion: vote.motion, agree }, this.tokenOf(seat));
    }
  }

  private async request<Name extends keyof Commands>(name: Name, body: Commands[Name], token?: string): Promise<void> {
    const before = this.version;
    try {
      const { version } = await send.command(this.table.peek(), token, name, body);
      if (version < before) this.replica.ended.value = "rewound";
      await this.replica.reach(version);
    } catch (error) {
      if (refusedWith(error, "stale_version", "unauthorized", "not_your_turn", "not_found"))
        await this.replica.refresh().catch(() => undefined);
      throw refusedWith(error, "stale_version") ? new ApiError("stale_version", MOVED_ON) : error;
    }
  }
}

/** The session's live side, or null in a lesson. */
export function asLive<T extends Table>(session: Session<T>): LiveSession | null {
  return session instanceof LiveSession ? (session as LiveSession) : null;
}
