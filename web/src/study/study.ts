import { batch, computed, signal } from "@preact/signals";
import type { StudyGame } from "../api/generated";
import { opposite, type Side } from "../checkers/board/notation";
import { announce, messageOf } from "../ui/messages";
import { play } from "../ui/sound";
import { count } from "../ui/words";
import { studyApi } from "./api";
import { flatten, graft, grow, lineAfter, pathTo, type Branch } from "./tree";
import { isError, markOf, named, reviewMark, turnOf } from "./words";

export type Panel = "review" | "lines";

/** One game being studied: its tree, the place in it, and its review. */
export class Study {
  readonly root: Branch;
  readonly at;
  readonly bottom;
  readonly panel = signal<Panel>("lines");
  /** Rises with every change to the tree, which is changed in place. */
  readonly revision = signal(0);
  /** The review under way, which aborting cancels. */
  readonly reviewing = signal<AbortController | null>(null);
  /** The move that the player is trying to better. */
  readonly retrying = signal<Branch | null>(null);
  readonly problem = signal<string | null>(null);
  /** It holds moves or notes of the player's own that haven't been exported. */
  unsaved = false;
  private readonly mainLineNow = computed(() => ({ revision: this.revision.value, line: lineAfter(this.root) }));

  constructor(
    private readonly game: StudyGame,
    /** The side that the person at this device played, if just one. */
    readonly own?: Side,
  ) {
    this.root = grow(game.nodes);
    this.at = signal(this.root);
    this.bottom = signal(own ?? turnOf(this.root.fen));
  }

  /** Reading it also subscribes a component to changes of the tree. */
  get mainLine(): Branch[] {
    return this.mainLineNow.value.line;
  }

  get result(): string {
    return this.game.result;
  }

  tag(...names: string[]): string | undefined {
    return this.game.tags.find(([name, value]) => names.includes(name) && /[\p{L}\p{N}]/u.test(value))?.[1];
  }

  /** With `marked`, the review's marks go on the moves that have none. */
  toGame(marked = false): StudyGame {
    const strengthOf = (move: Branch): string => move.strength || (marked ? reviewMark(move) : "");
    return { ...this.game, nodes: flatten(this.root, strengthOf) };
  }

  go(to: Branch | null | undefined): void {
    if (!to) return;
    const retried = this.retrying.peek()?.parent;
    batch(() => {
      if (to !== retried && to.parent !== retried) this.retrying.value = null;
      this.problem.value = null;
      this.at.value = to;
    });
  }

  /** As `go`, for a step that the player asked for, which is read out. */
  step(to: Branch | null | undefined): void {
    if (!to || to === this.at.peek()) return;
    this.go(to);
    announce(to.parent ? `${named(to)}${isError(to.verdict) ? `, a ${to.verdict?.judgement}` : markOf(to)}` : "Start");
  }

  flip(): void {
    this.bottom.value = opposite(this.bottom.peek());
  }

  edit(change: () => void): void {
    batch(() => {
      change();
      this.unsaved = true;
      this.revision.value++;
    });
  }

  /** Plays a move on the board, as a variation if the game went otherwise. */
  async move(action: string): Promise<void> {
    const from = this.at.peek();
    const known = from.children.find((child) => child.action === action);
    if (known) this.go(known);
    const made = known ?? (await this.follow(from, [action]));
    if (!made) return;
    play(made.crowned ? "crown" : made.captured.length > 0 ? "capture" : "move");
    if (this.retrying.peek()) await this.judge(made);
  }

  /** Adds a line, and goes to one of its moves. */
  async follow(from: Branch, actions: readonly string[], stopAt = 0): Promise<Branch | undefined> {
    const before = this.at.peek();
    const game = await this.attempt(() => studyApi.moves(from.fen, actions));
    let stop: Branch | undefined;
    if (!game) return undefined;
    this.edit(() => {
      stop = graft(from, game.nodes.slice(1))[stopAt];
      if (this.at.peek() === before) this.go(stop);
    });
    return stop;
  }

  retry(move: Branch): void {
    batch(() => {
      this.go(move.parent);
      this.retrying.value = move;
      this.bottom.value = opposite(turnOf(move.fen));
    });
  }

  /** Asks for the verdict on one move, such as a second try. */
  async judge(move: Branch): Promise<void> {
    if (!move.verdict) await this.attempt(() => this.fetchVerdicts(pathTo(move), move.ply - 1));
  }

  /** Judges the main line, from where any earlier review stopped. */
  async review(): Promise<void> {
    if (this.reviewing.peek()) return;
    const control = new AbortController();
    const [line, startedAt] = [lineAfter(this.root), this.at.peek()];
    const firstOpen = (): number => line.findIndex(({ verdict }) => !verdict);
    batch(() => {
      this.panel.value = "review";
      this.problem.value = null;
      this.reviewing.value = control;
    });
    await this.attempt(async () => {
      while (firstOpen() >= 0) await this.fetchVerdicts(line, firstOpen(), control.signal);
      const blunders = line.filter(({ verdict }) => verdict?.judgement === "blunder");
      announce(`The review is done: ${count(blunders.length, "move")} changed the result.`);
      const ownFirst = blunders.find(({ fen }) => turnOf(fen) !== this.own) ?? blunders[0];
      if (this.at.peek() === startedAt && !this.retrying.peek()) this.go(ownFirst);
    }, control.signal);
    if (this.reviewing.peek() === control) this.reviewing.value = null;
  }

  cancelReview(): void {
    this.reviewing.peek()?.abort();
    this.reviewing.value = null;
  }

  private async fetchVerdicts(line: readonly Branch[], from: number, signal?: AbortSignal): Promise<void> {
    const moves = line.map(({ action }) => action);
    const verdicts = await studyApi.review(this.root.fen, moves, from, signal);
    if (verdicts.length === 0) throw new Error("The computer couldn't judge that move. Try again.");
    for (const verdict of verdicts) {
      const move = line[verdict.ply - 1];
      if (move) move.verdict = verdict;
    }
    this.revision.value++;
  }

  private async attempt<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T | undefined> {
    try {
      return await task();
    } catch (error) {
      if (!signal?.aborted) this.problem.value = messageOf(error);
      return undefined;
    }
  }
}
