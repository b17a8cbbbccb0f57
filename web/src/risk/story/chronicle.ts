import type { Event, Reinforcements, RiskEvent } from "../../api/generated";
import { count, listed } from "../../ui/words";
import type { Atlas } from "../atlas";
import { armies, type Cast, territories, whom } from "../cast";
import { holdingOf, inSetUp, lossesOf, type Scene, sceneAfter } from "./scene";

export interface Line {
  text: string;
  /** A conquest, an elimination or a resignation. */
  notable?: boolean;
}

/** The set-up, or one player's turn. */
export interface Chapter {
  /** Null for the set-up. */
  seat: number | null;
  round: number;
  lines: Line[];
}

/** The rounds fought in a row between two territories. */
export interface Fight {
  from: string;
  to: string;
  attacker: number;
  defender: number;
  rounds: number;
  lost: number;
  destroyed: number;
  line: Line;
}

const EMPTY: Scene = { phase: "claim", turn: 0, round: 0, to_place: 0, cards: [], territories: {} };

/** Where a turn's armies came from, as the terms of their sum. */
export function termsOf(sum: Reinforcements, atlas: Atlas): [armies: number, source: string][] {
  const terms: [number, string][] = [
    [sum.for_territories, territories(sum.territories_held)],
    ...Object.entries(sum.for_continents).map(([id, bonus]): [number, string] => [bonus, atlas.continentName(id)]),
    [sum.for_cards, "cards"],
  ];
  return terms.filter(([amount]) => amount > 0);
}

/** Tells a game's events in plain words, a battle to a line however many rounds it took. */
export class Chronicle {
  readonly chapters: Chapter[] = [];
  scene: Scene;
  /** The scene before the last event. */
  before = EMPTY;
  fight: Fight | null = null;

  private followed = 0;
  private readonly setUp = new Map<number, { claimed: string[]; placed: number; line: Line }>();

  constructor(
    readonly atlas: Atlas,
    private readonly cast: Cast,
    /** The armies on the board before the first event, which only a lesson has. */
    territories: Scene["territories"] = {},
  ) {
    this.scene = { ...EMPTY, territories };
  }

  /** Reads on in a log that only grows. */
  follow(log: readonly Event[]): this {
    for (const event of log.slice(this.followed)) this.read(event);
    this.followed = log.length;
    return this;
  }

  read(event: Event): this {
    [this.before, this.scene] = [this.scene, sceneAfter(this.scene, event)];
    if (event.risk) this.tell(event, event.risk);
    return this;
  }

  private write(text: string, notable = false): Line {
    if (this.chapters.length === 0) this.chapters.push({ seat: null, round: 0, lines: [] });
    const line = { text, notable };
    this.chapters.at(-1)?.lines.push(line);
    return line;
  }

  private tell({ action, seat: actor }: Event, risk: RiskEvent): void {
    const { atlas, cast, before } = this;
    const seat = actor ?? before.turn;
    const [verb = "", first = "", second = "", third = ""] = action.split(" ");
    if (!["attack", "blitz", "defend", "defence", "occupy"].includes(verb)) this.fight = null;

    if (risk.first_rolls) this.write(`${cast.nameOf(risk.turn)} rolled highest, to go first.`);
    if (verb === "resign") this.write(`${cast.nameOf(seat)} resigned.`, true);
    else if (verb === "capital") this.write(`${cast.nameOf(seat)} made ${atlas.name(first)} a capital.`);
    else if (verb === "claim" || (verb === "place" && inSetUp(before))) this.tellSetUp(seat, verb, first);
    else if (verb === "place") this.write(`Placed ${second} on ${atlas.name(first)}.`);
    else if (verb === "trade") this.tellTrade(risk);
    else if (verb === "maneuver") this.write(`Moved ${third} from ${atlas.name(first)} to ${atlas.name(second)}.`);
    else if (verb.startsWith("end-") && (risk.cards[seat] ?? 0) > (before.cards[seat] ?? 0)) this.write("Drew a card.");
    this.tellBattle(risk);

    const chapter = this.chapters.at(-1);
    if (risk.round > 0 && risk.phase !== "over" && (chapter?.seat !== risk.turn || chapter.round !== risk.round)) {
      this.chapters.push({ seat: risk.turn, round: risk.round, lines: [] });
      const terms = risk.reinforcements && risk.to_place > 0 ? termsOf(risk.reinforcements, atlas) : [];
      const sources = listed(terms.map(([amount, source]) => (terms.length > 1 ? `${amount} for ` : "for ") + source));
      if (sources) this.write(`Received ${armies(risk.to_place)}${terms.length > 1 ? ":" : ""} ${sources}.`);
    }
  }

  private tellSetUp(seat: number, verb: string, territory: string): void {
    const done = this.setUp.get(seat) ?? { claimed: [], placed: 0, line: this.write("") };
    this.setUp.set(seat, done);
    if (verb === "claim") done.claimed.push(this.atlas.name(territory));
    else done.placed += 1;
    const claimed = done.claimed.length > 0 && `claimed ${listed(done.claimed)}`;
    const placed = done.placed > 0 && `placed ${armies(done.placed)}`;
    done.line.text = `${this.cast.nameOf(seat)} ${[claimed, placed].filter(Boolean).join(", then ")}.`;
  }

  private tellTrade({ to_place, changes }: RiskEvent): void {
    const extra = Object.entries(changes).map(
      ([id, now]) => `, and ${now.armies - holdingOf(this.before, id).armies} more on ${this.atlas.name(id)}`,
    );
    this.write(`Traded a set for ${armies(to_place - this.before.to_place)}${extra.join("")}.`);
  }

  private tellBattle({ battle, roll, eliminated, cards }: RiskEvent): void {
    const { atlas, cast, before } = this;
    if (!battle) return;
    const { from, to } = battle;
    const [source, target] = [atlas.name(from), atlas.name(to)];
    if (this.fight?.from !== from || this.fight.to !== to) {
      const line = this.write(`Attacked ${target} from ${source}.`);
      const defender = holdingOf(before, to).owner ?? -1;
      this.fight = { from, to, attacker: before.turn, defender, rounds: 0, lost: 0, destroyed: 0, line };
    }
    if (!roll) return;
    const { fight } = this;
    fight.rounds += 1;
    fight.lost += lossesOf(roll).attacker;
    fight.destroyed += lossesOf(roll).defender;

    fight.line.notable = holdingOf(this.scene, to).owner === fight.attacker;
    fight.line.text = fight.line.notable
      ? `Took ${target} from ${whom(cast, fight.defender)}${fight.lost > 0 ? `, losing ${fight.lost}` : ""}.`
      : `Attacked ${target} from ${source}: lost ${fight.lost}, destroyed ${fight.destroyed}.`;
    if (eliminated === undefined) return;
    const taken = (cards[fight.attacker] ?? 0) - (before.cards[fight.attacker] ?? 0);
    this.write(`Eliminated ${whom(cast, eliminated)}${taken > 0 ? `, taking ${count(taken, "card")}` : ""}.`, true);
  }
}

export function titleOf({ seat }: Pick<Chapter, "seat">, cast: Cast): string {
  if (seat === null) return "Set-up";
  return cast.isYou(seat) ? "Your turn" : `${cast.nameOf(seat)}'s turn`;
}
