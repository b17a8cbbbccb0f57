import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { RatingChange } from "../profile/RatingChange";
import { winnersOf } from "../session/teams";
import { Button, classes, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Emblem } from "../ui/Emblem";
import { Crest } from "../ui/Frame";
import { play } from "../ui/sound";

import { endingOpen, OnwardButton } from "./AfterGame";
import { DiceCheck } from "./DiceCheck";
import { nextGame } from "./fixture";
import { howItEnded, verdict } from "./Guidance";
import { NextLevel } from "./NextLevel";
import { useOwnClub } from "./ownClub";
import type { TableProps } from "./props";
import { clubAddress, eventAddress } from "./venue";
import "./ending.css";

const LEAVES = [0, 1, 2, 3, 4, 5, 6];

/** Who won and how, once the last move has been shown. */
export function Ending({ session, game }: TableProps): JSX.Element | null {
  const { outcome, seats, venue, challenge } = session.playback.shown.value;
  const club = useOwnClub(session.table.value);
  const over = outcome !== null;
  const winners = winnersOf(session.playback.shown.value);
  const drawn = winners.length === 0 && !challenge;
  const mine = session.mySeats.value;
  const lost = !drawn && mine.length > 0 && !mine.some((seat) => winners.includes(seat));
  const watchedItEnd = useRef(false);
  useEffect(() => {
    endingOpen.value = over;
    if (over && watchedItEnd.current) play(lost || drawn ? "lose" : "win");
    watchedItEnd.current = !over;
    return () => {
      endingOpen.value = false;
    };
  }, [over]);

  if (!outcome || !endingOpen.value) return null;
  const close = (): unknown => (endingOpen.value = false);
  const Summary = challenge ? game.ChallengeEnding : game.Ending;
  let away = { href: "/", words: "Home" };
  if (nextGame.value && venue?.event) away = { href: eventAddress(venue.event), words: "Back to the event" };
  else if (club && !venue?.fixture) away = { href: clubAddress(club.id), words: "Back to the club" };
  else if (challenge) away = { href: "/challenge", words: "Today’s scores" };
  return (
    <Dialog title={challenge ? "Daily challenge" : "Game over"} onClose={close}>
      <div class={classes("lid ending", lost && "ending-lost", drawn && "ending-drawn")}>
        <div class="ending-medal" hidden={!!challenge}>
          <Laurels />
          {!drawn && <Crest size={38} />}
          <div class="row">
            {seats.map(
              ({ colour }, seat) =>
                (drawn || winners.includes(seat)) && (
                  <Emblem key={seat} colour={colour} size={winners.length === 1 ? 52 : 36} />
                ),
            )}
          </div>
        </div>
        <h3>{verdict(session)}</h3>
        <p>{game.howItEnded?.(session.playback.shown.value) ?? howItEnded(outcome)}</p>
        {session.table.value.rated && mine.length > 0 && <RatingChange table={session.id} />}
      </div>
      {Summary && <Summary session={session} />}
      {game.rolls && <DiceCheck session={session} rolls={game.rolls} />}
      <div class="dialog-actions">
        <OnwardButton session={session} />
        <NextLevel session={session} />
        <Button onClick={close}>See the board</Button>
        <LinkButton href={away.href}>{away.words}</LinkButton>
      </div>
    </Dialog>
  );
}

function Laurels(): JSX.Element {
  const branch = LEAVES.map((leaf) => (
    <path
      key={leaf}
      transform={`rotate(${18 + leaf * 17}) translate(0 54)`}
      d="M0 0C-3-8-10-11-18-11-16-4-9 1 0 0ZM0 1C-6 7-14 7-21 3-14-2-7-2 0 1Z"
    />
  ));
  return (
    <svg class="ending-laurels" viewBox="-70 -70 140 140" aria-hidden="true">
      <g>{branch}</g>
      <g transform="scale(-1 1)">{branch}</g>
    </svg>
  );
}
