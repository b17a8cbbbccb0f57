import type { EndCode, PlayedGame, RatingChange, Score, Sitter, Tally } from "../api/generated";
import { levelName } from "../games/levels";
import { count, listed } from "../ui/words";

export const ENDINGS: Record<EndCode, string> = {
  resignation: "resignation",
  time: "out of time",
  stopped: "stopped",
  forfeit: "forfeit",
  deadline: "the round’s deadline",
  "called-off": "called off",
  "no-pieces": "no pieces left",
  "no-moves": "no move left",
  agreement: "agreed",
  repetition: "repetition",
  "forty-moves": "forty-move rule",
  conquest: "conquest",
  capitals: "capitals",
  mission: "mission",
  share: "share of the board",
  "most-territories": "most territories",
  "most-armies": "most armies",
  level: "level at the end",
  challenge: "daily challenge",
};

const PLACES = ["1st", "2nd", "3rd"];

export function opponentName({ opponent, level, name }: Tally): string {
  if (level) return levelName(level);
  return opponent === "guest" ? "Guests" : (name ?? "A player with no name");
}

/** "Ana", "the computer (Club)", "Ana and 2 computers (Casual, Club)". */
export function company({ seats, seat }: Pick<PlayedGame, "seats" | "seat">): string {
  const others = seats.filter((_, index) => index !== seat);
  const levelOf = ({ kind, level }: Sitter): string[] => (kind === "bot" && level ? [levelName(level)] : []);
  const people = others.filter((other) => levelOf(other).length === 0).map(({ name }) => name);
  const levels = others.flatMap(levelOf);
  const computers = levels.length === 1 ? "the computer" : count(levels.length, "computer");
  return listed(levels.length > 0 ? [...people, `${computers} (${[...new Set(levels)].join(", ")})`] : people);
}

/** Among several, a place says more than "Lost". */
export function resultOf({ fate, places, seat, code }: PlayedGame): string {
  if (code === "called-off") return "No result";
  const place = places[seat] ?? places.length;
  if (fate === "loss" && places.length > 2) return `${PLACES[place - 1] ?? `${place}th`} of ${places.length}`;
  return { win: "Won", draw: "Drew", loss: "Lost" }[fate];
}

export const gamesIn = ({ wins, draws, losses }: Score): number => wins + draws + losses;

export function scoreLine({ wins, draws, losses }: Score): string {
  return `${wins} won, ${draws} drawn, ${losses} lost`;
}

/** "+12", "−7" or "±0". */
export function gain({ before, after }: RatingChange): string {
  return `${after > before ? "+" : after < before ? "−" : "±"}${Math.abs(after - before)}`;
}

export function dayOf(time: string | null): string {
  return time ? new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" }) : "";
}
