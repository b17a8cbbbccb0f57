import { batch, signal } from "@preact/signals";
import type { Attempt, Exercise, Judged, Ply } from "../../api/generated";
import { pause } from "../../api/http";
import { moveDuration } from "../../checkers/board/motion";
import { isJump, readFen, type Side } from "../../checkers/board/notation";
import { orNothing, parsed } from "../../study/storage";
import { announce, messageOf } from "../../ui/messages";
import { currentPath } from "../../ui/router";
import { play } from "../../ui/sound";
import { isRecord } from "../../ui/stored";
import { trainingApi } from "../api";

/** This tab's last exercise, which a reload takes up. */
const KEY = "crownfield.exercise.v1";
/** The rest between two moves that are played out. */
const BEAT_MS = 420;

export type Phase = "solving" | "refuted" | "solved" | "shown" | "lost";

export interface State {
  phase: Phase;
  /** Since the prelude: the moves that stand, and after them a wrong try with its refutation. */
  played: Ply[];
  aside: Ply[];
  sentence: string;
  /** At any time since the exercise was first opened. */
  missed: boolean;
  helped: boolean;
  /** The hint for the move in hand, and whether more than its piece is shown. */
  hint: { action: string; whole: boolean } | null;
  seed: number;
}

/** Hears of the first slip or hint, and of each time that the exercise is solved. */
export type Listener = (what: "missed" | "helped" | "solved", before: State) => void;

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** One exercise being solved. Its known line is followed here, and any other move is the server's to judge. */
export class Solver {
  readonly state;
  /** The ply on the board, which lags while moves are played out, or while the player looks back. */
  readonly at;
  readonly waiting = signal(false);
  readonly problem = signal("");
  private showing = new AbortController();

  constructor(
    readonly exercise: Exercise,
    private readonly hear: Listener,
  ) {
    const found = parsed(orNothing(() => sessionStorage.getItem(KEY)));
    const resumed = isRecord(found) && found.name === this.name ? (found.state as State) : undefined;
    this.state = signal<State>(resumed ?? { ...fresh(), missed: false, helped: false });
    this.at = signal(resumed ? this.last : 0);
  }

  get plies(): Ply[] {
    const { played, aside } = this.state.value;
    return [...this.exercise.prelude, ...played, ...aside];
  }

  get last(): number {
    return this.plies.length - 1;
  }

  get start(): string {
    return this.exercise.prelude.at(-1)?.fen ?? "";
  }

  get side(): Side {
    return readFen(this.start).turn;
  }

  /** It is the player's move, on the board as it stands. */
  get isTurn(): boolean {
    return this.state.value.phase === "solving" && this.at.value === this.last && !this.waiting.value;
  }

  /** What is left of the known line: nothing, once play has left it. */
  get ahead(): Ply[] {
    const [{ played }, { line }] = [this.state.value, this.exercise];
    return played.every(({ action }, ply) => action === line[ply]?.action) ? line.slice(played.length) : [];
  }

  /** Plays the prelude out. Gives the way to stop. */
  show(): () => void {
    void this.playOut(BEAT_MS);
    return () => this.showing.abort();
  }

  look(at: number): void {
    this.showing.abort();
    this.at.value = Math.max(0, Math.min(at, this.last));
  }

  async move(action: string): Promise<void> {
    if (!this.isTurn) return;
    const { played } = this.state.value;
    const [own, reply, ...rest] = this.ahead;
    if (own?.action === action) {
      const plies = reply ? [own, reply] : [own];
      return this.take({ finding: rest.length > 0 ? "keeps" : "solved", sentence: "", plies });
    }
    // A puzzle's wrong move counts at once, whether or not its refutation arrives.
    if (this.exercise.manner === "puzzle" && this.plies.at(-1)?.legal.includes(action)) this.note("missed");
    const judged = await this.ask(trainingApi.judge, [...played.map((ply) => ply.action), action]);
    if (!judged) return;
    if (own && judged.finding === "unclear") {
      // Play leaves the line only where the computer can vouch for the move.
      const sentence = judged.plies.length > 1 ? "No fault found, but the author plays otherwise." : judged.sentence;
      return this.change({ sentence });
    }
    this.take(judged);
  }

  /** Takes back a wrong try. */
  retry(): void {
    this.showing.abort();
    batch(() => {
      this.change({ phase: "solving", aside: [], sentence: "" });
      this.at.value = this.last;
    });
  }

  restart(): void {
    if (this.waiting.value) return;
    this.showing.abort();
    batch(() => {
      this.change(fresh());
      this.at.value = this.last;
    });
  }

  /** Of a known line, first the piece and then the move. */
  async hint(): Promise<void> {
    if (this.state.value.phase === "refuted") this.retry();
    this.look(this.last);
    if (!this.isTurn) return;
    const [{ hint, played }, [known]] = [this.state.value, this.ahead];
    const moves = played.map((ply) => ply.action);
    const found = known ? undefined : await this.ask(trainingApi.hint, moves);
    const action = known?.action ?? found?.action;
    if (action === undefined) return;
    this.note("helped");
    const told = hint ? `Play ${action}.` : `Move the piece on ${parseInt(action)}.`;
    this.change({ hint: { action, whole: Boolean(found ?? hint) }, sentence: found?.sentence ?? told });
  }

  /** Plays the known line out, from where the player left it. */
  reveal(): void {
    if (this.waiting.value) return;
    const { line, prelude } = this.exercise;
    const same = this.state.value.played.findIndex(({ action }, ply) => action !== line[ply]?.action);
    const from = prelude.length - 1 + (same < 0 ? this.state.value.played.length : same);
    this.note("missed");
    batch(() => {
      this.at.value = from;
      this.change({ phase: "shown", played: line, aside: [], hint: null, sentence: "" });
    });
    void this.playOut(BEAT_MS);
  }

  private get name(): string {
    return `${currentPath()} ${this.exercise.id} ${this.start}`;
  }

  private take({ finding, sentence, plies }: Judged): void {
    const { played } = this.state.value;
    const phase = ({ keeps: "solving", unclear: "solving", fails: "refuted", solved: "solved", lost: "lost" } as const)[
      finding
    ];
    if (phase === "refuted" || phase === "lost") this.note("missed");
    if (phase === "solved") this.hear("solved", this.state.value);
    batch(() => {
      const moves = phase === "refuted" ? { aside: plies } : { played: [...played, ...plies], hint: null };
      this.change({ phase, sentence, ...moves });
      this.step();
    });
    if (phase !== "solving") play(phase === "solved" ? "win" : "refuse");
    void this.playOut(phase === "refuted" ? 2 * BEAT_MS : BEAT_MS);
  }

  private note(what: "missed" | "helped"): void {
    const before = this.state.value;
    this.change({ [what]: true });
    if (!before.missed && !before.helped) this.hear(what, before);
  }

  private change(changes: Partial<State>): void {
    this.state.value = { ...this.state.value, ...changes };
    this.problem.value = "";
    orNothing(() => sessionStorage.setItem(KEY, JSON.stringify({ name: this.name, state: this.state.value })));
  }

  private async ask<T>(route: (attempt: Attempt) => Promise<T>, moves: string[]): Promise<T | undefined> {
    const { goal, manner } = this.exercise;
    this.waiting.value = true;
    try {
      return await route({ fen: this.start, moves, goal, manner, seed: this.state.value.seed });
    } catch (error) {
      this.problem.value = messageOf(error);
      return undefined;
    } finally {
      this.waiting.value = false;
    }
  }

  private step(): void {
    const ply = this.plies[++this.at.value];
    if (!ply) return;
    play(ply.crowned ? "crown" : isJump(ply.action) ? "capture" : "move");
    if (readFen(ply.fen).turn === this.side) announce(`Your opponent plays ${ply.action}.`);
  }

  private async playOut(firstMs: number): Promise<void> {
    this.showing.abort();
    const { signal } = (this.showing = new AbortController());
    for (let ms = firstMs; this.at.value < this.last;) {
      await pause(ms, signal);
      if (signal.aborted) return;
      this.step();
      ms = BEAT_MS + moveDuration(this.plies[this.at.value]?.action ?? "");
    }
  }
}

function fresh(): Omit<State, "missed" | "helped"> {
  return { phase: "solving", played: [], aside: [], sentence: "", hint: null, seed: newSeed() };
}
