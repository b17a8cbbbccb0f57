import { computed, effect, signal, untracked } from "@preact/signals";
import type { RiskTable } from "../../api/client";
import type { Hint } from "../../api/client";
import type { RiskView } from "../../api/generated";
import type { Session } from "../../session/session";
import { play } from "../../ui/sound";
import type { Atlas } from "../atlas";
import { preferences } from "../preferences";
import { isPlacingInSecret } from "../setup/variants";
import { holdingOf, inSetUp } from "../story/scene";
import { armiesToMoveIn, enemiesOf, frontFirst } from "./advice";
import { Choices } from "./choices";
import { Staging } from "./staging";

export interface Selection {
  from?: string;
  to?: string;
  /** The armies to move, once the player has changed the suggestion. */
  amount?: number;
}

/** What the player is putting together, tap by tap, before it goes to the server as an action. */
export class Orders {
  readonly selection = signal<Selection>({});
  readonly staging: Staging;
  readonly hint = signal<Hint | null>(null);
  readonly choices = computed(() => new Choices(this.session.playback.shown.value.legal));

  constructor(
    private readonly session: Session<RiskTable>,
    private readonly atlas: Atlas,
  ) {
    const table = session.table.peek();
    // People who place in secret on one device each have their own.
    const key = isPlacingInSecret(table) ? `${table.id} ${table.seat ?? ""}` : table.id;
    this.staging = new Staging(session.playback.log, session.practice ? null : key);
  }

  /** Keeps the selection true as the game moves on, until the returned function is called. */
  watch(): () => void {
    let last: RiskTable | undefined;
    return effect(() => {
      const table = this.session.playback.shown.value;
      untracked(() => this.moveOn(table, last));
      last = table;
    });
  }

  /** A tap on a territory, on the map or in a list.  */
  async pick(id: string): Promise<void> {
    const { session } = this;
    const latest = session.table.peek();
    // Set-up is many quick turns, so a tap needn't wait for the others' to be shown.
    if (inSetUp(latest.view) && latest.legal.length > 0 && !session.busy.peek()) {
      session.playback.skip();
      await session.playback.settled();
    }
    // A tap cuts short one's own blitz, and the victory.
    if (
      latest.outcome ||
      (latest.legal.length > 0 && this.view.turn === latest.seat && this.view.turn === latest.view.turn)
    )
      session.playback.skip();
    if (!session.canAct.peek()) return;
    this.hint.value = session.refusal.value = null;
    const { phase } = this.view;
    if (phase === "claim" || phase === "capital") await this.act(`${phase} ${id}`);
    else if (phase === "deploy" && isPlacingInSecret(latest)) await this.pickToReinforce(id);
    else if (phase === "deploy") await this.act(`place ${id} 1`);
    else if (phase === "reinforce") await this.pickToReinforce(id);
    else if (phase === "attack") await this.pickToAttack(id);
    else if (phase === "maneuver") await this.pickToManeuver(id);
    else if (phase === "occupy" && (await this.moveIn()) && id !== this.selection.peek().from) await this.pick(id);
  }

  /** Lets go of the target, or else of the source. */
  back(): void {
    const { from, to } = this.selection.peek();
    this.hint.value = this.session.refusal.value = null;
    this.selection.value = to ? { from } : {};
  }

  setAmount(amount: number): void {
    this.selection.value = { ...this.selection.peek(), amount };
  }

  /** Resolves once the action has been shown. */
  async act(action: string): Promise<boolean> {
    this.hint.value = null;
    const accepted = await this.session.act(action);
    await this.session.playback.settled();
    return accepted;
  }

  async confirmPlacements(): Promise<void> {
    this.hint.value = null;
    const accepted = await this.session.actAll(this.staging.actions);
    // A lesson that turns the armies back gives another go with them.
    if (!accepted && this.session.practice) this.staging.clear();
  }

  /** Places what is staged, and leaves the rest of the starting armies to the computer. */
  async finishSetUp(): Promise<void> {
    const { session, staging } = this;
    const isAll = staging.total >= this.view.to_place;
    if ((await session.actAll(staging.actions)) && !isAll) await session.finishSetup();
  }

  /** How many armies the pending occupation would move. */
  get movingIn(): number {
    const range = this.choices.value.find("occupy");
    const { view } = this.session.playback.shown.value;
    if (!range || !view.battle) return 0;
    return this.selection.value.amount ?? armiesToMoveIn(view.battle, range, view, this.atlas);
  }

  moveIn(): Promise<boolean> {
    return this.act(`occupy ${this.movingIn}`);
  }

  async askForHint(): Promise<void> {
    this.session.refusal.value = null;
    this.hint.value = this.hint.peek() ? null : await this.session.hint();
  }

  async follow({ action }: Hint): Promise<void> {
    const [verb, from, to] = action.split(" ");
    if (verb === "place") this.staging.clear();
    if (verb === "attack" || verb === "blitz") this.selection.value = { from, to };
    await this.act(action);
  }

  private get view(): RiskView {
    return this.session.playback.shown.peek().view;
  }

  /** Sends an action that isn't on offer, so that the rules say why in their own words. */
  private async askWhyNot(action: string): Promise<void> {
    await this.session.act(action);
  }

  private select(selection: Selection): void {
    this.selection.value = selection;
  }

  private isMine(id: string): boolean {
    return holdingOf(this.view, id).owner === this.view.turn;
  }

  private async pickToReinforce(id: string): Promise<void> {
    const range = this.choices.peek().find("place", id);
    if (!range) return this.askWhyNot(`place ${id} 1`);
    if (this.staging.total >= range.max) {
      if (this.staging.on(id) === 0) return this.session.refuse("Every army is placed. Confirm, or undo to move some.");
    } else {
      this.staging.put(id, this.staging.on(id) + 1);
      play("place");
    }
    this.selection.value = { from: id };
  }

  private async pickToAttack(id: string): Promise<void> {
    const { view, atlas } = this;
    const choices = this.choices.peek();
    const { from } = this.selection.peek();
    if (choices.find("attack", id)) return this.select({ from: id });
    if (holdingOf(view, id).hidden)
      return this.session.refuse(`${atlas.name(id)} is in the fog: you can attack only a neighbour.`);
    if (this.isMine(id)) {
      const [enemy] = enemiesOf(id, view, atlas);
      if (enemy) return this.askWhyNot(`attack ${id} ${enemy} 1`);
      return this.session.refuse(`${atlas.name(id)} borders no enemy: you can attack only a neighbour.`);
    }
    // A tap straight on the target takes the strongest army beside it as the source.
    const able = frontFirst(choices.next("attack"), view, atlas).filter((source) => choices.find("attack", source, id));
    const source = from && able.includes(from) ? from : able[0];
    if (source) return this.select({ from: source, to: id });
    const tried = atlas.neighbours(id).find((other) => this.isMine(other)) ?? from;
    if (tried) await this.askWhyNot(`attack ${tried} ${id} 1`);
    else this.session.refuse(`None of your territories borders ${atlas.name(id)}: you can attack only a neighbour.`);
  }

  private async pickToManeuver(id: string): Promise<void> {
    const choices = this.choices.peek();
    const { from } = this.selection.peek();
    if (id === from) this.selection.value = {};
    else if (from && choices.find("maneuver", from, id)) this.selection.value = { from, to: id };
    else if (from) await this.askWhyNot(`maneuver ${from} ${id} 1`);
    else if (choices.find("maneuver", id)) this.selection.value = { from: id };
    else {
      const others = Object.keys(this.view.territories).filter((other) => other !== id);
      const tried = [...this.atlas.neighbours(id), ...others].find((other) => this.isMine(other));
      await this.askWhyNot(`maneuver ${id} ${tried ?? id} 1`);
    }
  }

  private moveOn(table: RiskTable, last?: RiskTable): void {
    const { view, legal } = table;
    const before = last?.view;
    const sameTurn = before?.round === view.round && (before.turn === view.turn || isPlacingInSecret(table));
    const moved = !sameTurn || before.phase !== view.phase;
    const choices = this.choices.peek();
    let { from, to } = this.selection.peek();
    if (moved || JSON.stringify(legal) !== JSON.stringify(last?.legal)) this.hint.value = null;

    if (!sameTurn || (moved && view.phase === "maneuver")) this.selection.value = {};
    else if (view.phase === "attack" && legal.length > 0) {
      // The attack goes on from the conquest if it can, and else from where it came.
      if (to && this.isMine(to) && choices.find("attack", to)) from = to;
      if (!choices.find("attack", from, to)) to = undefined;
      this.selection.value = choices.find("attack", from) ? { from, to } : {};
    }
    if (view.battle && moved) this.selection.value = { from: view.battle.from, to: view.battle.to };
    if (moved && choices.find("occupy") && preferences.peek().moveInAtOnce && !this.session.practice)
      void this.moveIn();
  }
}
