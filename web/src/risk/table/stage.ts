import { signal } from "@preact/signals";
import type { RiskTable } from "../../api/client";
import type { Event, RiskEvent, Roll } from "../../api/generated";
import type { Pace } from "../../session/playback";
import type { Session } from "../../session/session";
import { announce } from "../../ui/messages";
import { play, type Sound } from "../../ui/sound";
import type { Marks } from "../board/Board";
import type { Cast } from "../cast";
import { rollInWords } from "../pieces/Dice";
import { preferences } from "../preferences";
import { type Chronicle, type Fight, type Line, titleOf } from "../story/chronicle";
import { holdingOf, inSetUp, leftSetUp } from "../story/scene";

/** Milliseconds that another player's action stays on show, and its sound. */
const BEATS: Partial<Record<string, [ms: number, sound?: Sound]>> = {
  claim: [260, "place"],
  capital: [600, "crown"],
  place: [480, "place"],
  trade: [900, "card"],
  occupy: [420, "conquer"],
  maneuver: [800, "move"],
  "end-attack": [150],
  "end-turn": [350],
  resign: [900],
};
const SHARE_OF_TIME = { follow: 1, fast: 0.3, instant: 0 };

/** Plays each event out: what the map points at, the dice, the sounds, the words, and for how long. */
export class Stage {
  readonly marks = signal<Marks>({});
  readonly focus = signal<readonly string[]>([]);
  /** The last roll, for as long as its battle is the subject. */
  readonly dice = signal<{ key: number; roll: Roll; fight: Fight } | null>(null);

  private skipping = false;
  private readonly spoken = new WeakMap<object, string>();

  constructor(private readonly session: Session<RiskTable>) {}

  /** Rushes on until someone here has to act. */
  skip(): void {
    this.skipping = true;
    this.session.playback.skip();
  }

  async present(event: Event, pace: Pace, chronicle: Chronicle, cast: Cast): Promise<void> {
    const { session } = this;
    const { risk } = event;
    const last = session.playback.backlog === 0;
    const quiet = this.skipping || pace.hurried;
    const { to_act, seats } = session.table.peek();
    if (last && seats[to_act ?? -1]?.kind !== "bot") this.skipping = false;
    if (!risk || event.action.startsWith("defence")) return;

    const isHere = (seat: number): boolean => session.mySeats.peek().includes(seat) && seats[seat]?.kind === "human";
    const own = isHere(chronicle.before.turn);
    this.point(event, risk, chronicle);
    this.speak(event, chronicle, cast, last);
    if (last && risk.phase === "reinforce" && risk.turn !== chronicle.before.turn && isHere(risk.turn)) play("turn");
    if (quiet) return;

    const [ms, sound] = beatOf(event, risk, chronicle);
    const unattended =
      inSetUp(risk) && seats.every(({ kind }, seat) => kind === "bot" || leftSetUp(session.playback.log.peek(), seat));
    const share = SHARE_OF_TIME[preferences.peek().pace];
    if (sound && !unattended && (own || share > 0) && !(risk.roll && ms < 150)) play(sound);
    if (unattended) await pace.wait(event.version % 5 === 0 ? 70 * share : 0);
    else if (!own) await pace.wait(ms * share);
    else if (risk.roll && !last) await pace.wait(ms * 0.45 * share);
  }

  private point({ action, version }: Event, { battle, roll, changes }: RiskEvent, chronicle: Chronicle): void {
    const { before, scene, fight } = chronicle;
    const [verb, from = "", to = ""] = action.split(" ");
    const changed = Object.keys(changes).length > 3 ? [] : Object.keys(changes);
    const by = Object.fromEntries(
      changed.map((id) => [id, holdingOf(scene, id).armies - holdingOf(before, id).armies]),
    );
    const floating = { key: version, by: verb === "occupy" || verb === "claim" ? {} : by };
    if (battle) {
      const arrow = { from: battle.from, to: battle.to, kind: "attack" } as const;
      this.marks.value = { arrow, changes: changed.length > 0 ? floating : this.marks.peek().changes };
      this.focus.value = [battle.from, battle.to];
    } else if (verb !== "blitz") {
      const arrow = verb === "maneuver" ? ({ from, to, kind: "move" } as const) : undefined;
      this.marks.value = { arrow, noted: arrow ? [] : changed, changes: floating };
      this.focus.value = inSetUp(before) ? [] : changed;
    }
    if (roll && fight) this.dice.value = { key: version, roll, fight: { ...fight } };
    else if (fight?.line !== this.dice.peek()?.fight.line) this.dice.value = null;
  }

  /** Reads out each line of the log once it is settled, and the dice where play stops on them. */
  private speak({ risk, action, seat }: Event, chronicle: Chronicle, cast: Cast, last: boolean): void {
    const chapter = chronicle.chapters.at(-1);
    if (!chapter) return;
    if (inSetUp(chronicle.before)) {
      const [verb = "", id = ""] = action.split(" ");
      if (seat === null || !id || this.session.playback.backlog > 6) return;
      return announce(`${cast.nameOf(seat)} ${verb === "place" ? "placed on" : "chose"} ${chronicle.atlas.name(id)}.`);
    }
    const say = (about: Line | typeof chapter, text: string): void => {
      if (this.spoken.get(about) !== text) announce(text);
      this.spoken.set(about, text);
    };
    if (last && risk?.roll) announce(rollInWords(risk.roll));
    const previous = chronicle.chapters.at(-2);
    if (previous && this.spoken.has(previous)) for (const line of previous.lines) say(line, line.text);
    if (!this.spoken.has(chapter)) {
      // A turn that was under way when the page opened isn't told from its start.
      for (const line of chapter.lines.slice(0, -1)) this.spoken.set(line, line.text);
      say(chapter, `${titleOf(chapter, cast)}.`);
    }
    for (const line of chapter.lines) if (last || line !== chronicle.fight?.line) say(line, line.text);
  }
}

function beatOf({ action }: Event, { roll, phase }: RiskEvent, { fight, before }: Chronicle): [number, Sound?] {
  const [verb = ""] = action.split(" ");
  const rounds = fight?.rounds ?? 0;
  // A long battle gathers speed, so that none takes more than a few seconds.
  if (roll) return [phase === "occupy" ? 650 : rounds > 40 ? 0 : Math.max(25, 800 * 0.68 ** (rounds - 1)), "dice"];
  if (verb === "attack") return [rounds === 0 ? 380 : 0];
  if (verb === "place" && inSetUp(before)) return [200, "place"];
  return BEATS[verb] ?? [0];
}
