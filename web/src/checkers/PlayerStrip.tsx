import type { JSX } from "preact";
import type { CheckersTable } from "../api/client";
import type { Session } from "../session/session";
import { GameClock } from "../table/GameClock";
import { SeatStatus } from "../table/SeatStatus";
import { levelName } from "../games/levels";
import { classes } from "../ui/Button";
import { capitalised, count } from "../ui/words";
import type { Side } from "./board/notation";
import { Disc } from "./board/parts";
import type { Ply } from "./line";
import "./strip.css";

/** One player's name, clock and captures, on their side of the board. */
export function PlayerStrip({
  session,
  side,
  line,
}: {
  session: Session<CheckersTable>;
  side: Side;
  line: readonly Ply[];
}): JSX.Element {
  const seat = side === "black" ? 0 : 1;
  const { seats, to_act } = session.playback.shown.value;
  const level = seats[seat]?.level;
  const name = session.nameOf(seat);
  const captured = line.flatMap((ply) => ply.captured).filter((piece) => piece.side !== side);
  const about = [
    name.toLowerCase() !== side && side,
    level && !name.toLowerCase().includes(level) && levelName(level).toLowerCase(),
    to_act === seat && "to move",
  ];
  return (
    <div class={classes("strip", to_act === seat && "strip-turn")}>
      <span class="strip-disc">
        <Disc side={side} king={false} />
      </span>
      <p class="strip-name">
        <bdi>{name}</bdi>
        <span>{capitalised(about.filter(Boolean).join(" · "))}</span>
      </p>
      <SeatStatus session={session} seat={seat} />
      <span class="strip-captures" role="img" aria-label={`${count(captured.length, "piece")} captured`}>
        {captured.map((piece, index) => (
          <Disc key={index} {...piece} />
        ))}
        {captured.length > 0 && <b>{captured.length}</b>}
      </span>
      <GameClock session={session} seat={seat} />
    </div>
  );
}
