import { signal } from "@preact/signals";
import type { RiskTable } from "../../api/client";
import type { Event } from "../../api/generated";
import type { Pace } from "../../session/playback";
import type { Session } from "../../session/session";
import { reducedMotion } from "../../ui/settings";
import { play, type Sound, vibrate } from "../../ui/sound";
import type { Marks } from "../board/Board";
import type { Focus } from "../board/viewpoint";
import type { Cast } from "../cast";
import { preferences } from "../preferences";
import { goalOf } from "../setup/variants";
import type { Chronicle, Fight } from "../story/chronicle";
import { conquests, holdingOf, inSetUp, leftSetUp, standingOf } from "../story/scene";
import { drawOf, type Flourish, triumphOf, turnOf, victoryOf } from "./flourish";
import { Narrator } from "./narrator";
import { briefMs, briefStride, closeStride, COMPUTERS_MS, isOutOfSight, msOf, verbOf } from "./pacing";

const SOUNDS: Partial<Record<string, Sound>> = {
  claim: "place",
  capital: "crown",
  place: "place",
  trade: "card",
  defend: "dice",
  occupy: "move",
  maneuver: "move",
};
const FANFARES: Record<Flourish["kind"], Sound> = {
  turn: "turn",
  card: "card",
  continent: "triumph",
  capital: "triumph",
  elimination: "downfall",
  victory: "triumph",
};
const OWN_ROUND_MS = 340;
const FLOURISH_MS = 1900;
/** The map is seen in its final colours for this long before the ending covers it. */
const VICTORY_MS = 1600;
/** A set-up that nobody here takes part in goes by in leaps. */
const UNATTENDED = { stride: 5, ms: 70 };
/** How many events ahead the map looks, so that it moves less often. */
const FORESIGHT = 40;
/** More changes than this at once are a deal, which needs no pointing out. */
const MOST_POINTED_OUT = 8;

/** Plays each event out: what the map points at, the dice, the sounds, the words, and for how long. */
export class Stage {
  readonly marks = signal<Marks>({});
  readonly focus = signal<Focus>({});
  /** The last battle, for as long as it is the subject. */
  readonly fight = signal<Fight | null>(null);
  readonly flourish = signal<(Flourish & { key: number }) | null>(null);

  private skipping = false;
  /** When the computers' turns that are being shown in brief have to be over. */
  private deadline: number | null = null;
  private flourishes = 0;
  private readonly narrator = new Narrator();

  constructor(private readonly session: Session<RiskTable>) {}

  /** Rushes on until someone here has to act. */
  skip(): void {
    this.skipping = true;
    this.flourish.value = null;
    this.session.playback.skip();
  }

  /** Greets the player whose turn it is, unless they are already under way. */
  greet(chronicle: Chronicle, cast: Cast): void {
    const { scene, atlas, chapters } = chronicle;
    const untouched = chapters.at(-1)?.lines.length === 1 && scene.phase === "reinforce";
    if (this.session.practice || !untouched || !this.isHere(scene.turn)) return;
    const { view } = this.session.table.peek();
    // Unless the device is shared, the mission itself stands right above the banner.
    const goal = view.mission && this.session.mySeats.peek().length === 1 ? undefined : goalOf(view);
    this.celebrate(turnOf(scene, chronicle.lostBy(scene.turn), goal, atlas, cast), true);
  }

  /** How many of the waiting events make the next beat. */
  stride(waiting: readonly Event[], hurried: boolean, { scene, fight }: Chronicle): number {
    const manner = this.mannerOf(scene.turn);
    if (hurried || this.skipping || manner === "unseen" || this.timeLeft <= 0)
      return waiting.findLastIndex(({ risk }) => risk) + 1;
    if (inSetUp(scene)) return this.isUnattended() ? UNATTENDED.stride : 1;
    return manner === "brief" ? briefStride(waiting) : closeStride(waiting, fight?.rounds ?? 0);
  }

  async present(event: Event, pace: Pace, chronicle: Chronicle, cast: Cast): Promise<void> {
    const { earlier, scene } = chronicle;
    const { to_act, seats, outcome } = this.session.table.peek();
    const quiet = this.skipping || pace.hurried;
    const manner = this.mannerOf(earlier.turn);
    if (manner !== "brief" || !this.isPlaying(chronicle)) this.deadline = null;
    else if (!inSetUp(earlier)) this.deadline ??= performance.now() + COMPUTERS_MS;
    const { timeLeft } = this;
    const arrived = pace.upcoming.length === 0 && seats[to_act ?? -1]?.kind !== "bot";
    if (arrived) [this.skipping, this.deadline] = [false, null];
    this.narrator.tell(event, chronicle, cast, pace.upcoming.length);
    if (scene === earlier || verbOf(event) === "defence") return;

    this.point(event, chronicle, manner === "own", pace.upcoming);
    const seen =
      !quiet &&
      !(isOutOfSight(event) && conquests(earlier, scene).length === 0) &&
      manner !== "unseen" &&
      !(inSetUp(scene) && this.isUnattended());
    if (seen) this.accompany(event, chronicle, cast);
    if (scene.turn !== earlier.turn || scene.round !== earlier.round) this.greet(chronicle, cast);
    if (quiet) return;

    if (scene.phase === "over" && outcome && outcome.winner !== null) {
      this.celebrate(
        victoryOf(outcome.winner, cast),
        cast.teamOf(outcome.winner).some((seat) => this.isHere(seat)),
      );
      this.focus.value = { all: true };
      if (!reducedMotion.peek()) await pace.wait(VICTORY_MS);
    } else if (manner === "unseen") return;
    else if (!seen) await pace.wait(isOutOfSight(event) ? 0 : UNATTENDED.ms);
    else if (manner === "brief") await pace.wait(briefMs(event, pace.upcoming, timeLeft));
    else if (manner === "close") await pace.wait(msOf(event));
    else if (event.risk?.roll && pace.upcoming.length > 0) await pace.wait(OWN_ROUND_MS);
  }

  private get timeLeft(): number {
    return (this.deadline ?? Infinity) - performance.now();
  }

  private isHere(seat: number): boolean {
    return this.session.mySeats.peek().includes(seat) && this.session.table.peek().seats[seat]?.kind === "human";
  }

  /** Whether anyone here is waiting for a turn, rather than only watching. */
  private isPlaying({ scene }: Chronicle): boolean {
    return this.session.mySeats.peek().some((seat) => this.isHere(seat) && standingOf(scene, seat) === "playing");
  }

  private isUnattended(): boolean {
    const { table, playback } = this.session;
    return table.peek().seats.every(({ kind }, seat) => kind === "bot" || leftSetUp(playback.log.peek(), seat));
  }

  /** How a seat's turn is shown. */
  private mannerOf(seat: number): "own" | "close" | "brief" | "unseen" {
    const { pace } = preferences.peek();
    if (this.isHere(seat)) return "own";
    if (pace === "instant") return "unseen";
    return pace === "fast" && this.session.table.peek().seats[seat]?.kind === "bot" ? "brief" : "close";
  }

  private point({ action, version }: Event, chronicle: Chronicle, own: boolean, upcoming: readonly Event[]): void {
    const { earlier, scene, fight } = chronicle;
    const [verb, from = "", to = ""] = action.split(" ");
    // A rival's last roll stays to be read.
    if (verb === "end-attack" && !own) return;
    const gain = (id: string): number => holdingOf(scene, id).armies - holdingOf(earlier, id).armies;
    const altered = Object.keys(scene.territories).filter(
      (id) => gain(id) !== 0 && !holdingOf(scene, id).hidden && !holdingOf(earlier, id).hidden,
    );
    const changed = altered.length > MOST_POINTED_OUT ? [] : altered;
    const floats = verb === "occupy" || verb === "claim" ? [] : changed;
    const changes = { key: version, by: Object.fromEntries(floats.map((id) => [id, gain(id)])) };
    const ahead = upcoming.slice(0, FORESIGHT).flatMap(({ risk }) => risk?.battle?.to ?? []);
    if (fight) {
      const arrow = { from: fight.from, to: fight.to, kind: "attack" } as const;
      const taken = fight.taken ? { id: fight.to, from: fight.from } : undefined;
      this.marks.value = { arrow, taken, changes: changed.length > 0 ? changes : this.marks.peek().changes };
      this.focus.value = { must: [fight.from, fight.to], also: ahead, close: own };
    } else if (verb !== "blitz") {
      const arrow = verb === "maneuver" && to ? ({ from, to, kind: "move" } as const) : undefined;
      this.marks.value = { arrow, noted: arrow ? [] : verb === "capital" ? [from] : changed, changes };
      if (!inSetUp(earlier)) this.focus.value = { also: [...changed, ...ahead] };
    }
    this.fight.value = fight?.last ? { ...fight } : null;
  }

  /** The sound of a beat, and its flourish if it has one. */
  private accompany(event: Event, { earlier, scene, fight, atlas }: Chronicle, cast: Cast): void {
    const felt = !!fight && (this.isHere(fight.attacker) || this.isHere(fight.defender));
    const drawn = this.session.mySeats.peek().length === 1 ? event.secret?.cards[0] : undefined;
    const triumph = triumphOf(earlier, scene, atlas, cast);
    if (triumph) return this.celebrate(triumph, felt);
    if (drawn) return this.celebrate(drawOf(earlier.turn, drawn, atlas), false);
    const sound = conquests(earlier, scene).length > 0 ? "conquer" : SOUNDS[verbOf(event)];
    if (sound) sense(sound, felt);
  }

  private celebrate(flourish: Flourish, felt: boolean): void {
    const key = ++this.flourishes;
    this.flourish.value = { ...flourish, key };
    sense(FANFARES[flourish.kind], felt);
    setTimeout(() => this.flourish.peek()?.key === key && (this.flourish.value = null), FLOURISH_MS);
  }
}

/** Everyone hears it; those whom it concerns feel it too. */
function sense(sound: Sound, felt: boolean): void {
  play(sound);
  if (felt && preferences.peek().vibrate) vibrate(sound);
}
